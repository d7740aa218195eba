/** The command line as a whole: start-up and bad input. */
@NullMarked
package dev.specgate.testbed.cli;

import org.jspecify.annotations.NullMarked;
