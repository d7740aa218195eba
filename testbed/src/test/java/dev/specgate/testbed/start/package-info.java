/** {@code init} and {@code doctor} against servers of the tests' own. */
@NullMarked
package dev.specgate.testbed.start;

import org.jspecify.annotations.NullMarked;
