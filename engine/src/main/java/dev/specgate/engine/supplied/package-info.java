/** Measurements that a caller collected, against a design, with no browser. */
@NullMarked
package dev.specgate.engine.supplied;

import org.jspecify.annotations.NullMarked;
