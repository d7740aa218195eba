/** Which screens a change can affect, and why. */
@NullMarked
package dev.specgate.engine.impact;

import org.jspecify.annotations.NullMarked;
