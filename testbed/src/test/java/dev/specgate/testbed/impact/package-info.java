/** Selection on real repositories, cloned as CI hosts clone them. */
@NullMarked
package dev.specgate.testbed.impact;

import org.jspecify.annotations.NullMarked;
