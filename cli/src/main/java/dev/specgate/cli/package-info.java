/** The commands, and the wiring between the modules. */
@NullMarked
package dev.specgate.cli;

import org.jspecify.annotations.NullMarked;
