/** The rules that hold the modules apart. */
@NullMarked
package dev.specgate.testbed.architecture;

import org.jspecify.annotations.NullMarked;
