/** The use cases that open pages. */
@NullMarked
package dev.specgate.engine.run;

import org.jspecify.annotations.NullMarked;
