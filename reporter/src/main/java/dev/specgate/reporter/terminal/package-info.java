/** Text for a person at a terminal, or for a build log. */
@NullMarked
package dev.specgate.reporter.terminal;

import org.jspecify.annotations.NullMarked;
