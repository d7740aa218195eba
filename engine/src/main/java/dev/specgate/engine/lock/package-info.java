/** The committed baseline of each capture. */
@NullMarked
package dev.specgate.engine.lock;

import org.jspecify.annotations.NullMarked;
