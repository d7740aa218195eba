/** How far two values are apart, and how much that matters. */
@NullMarked
package dev.specgate.engine.tolerance;

import org.jspecify.annotations.NullMarked;
