/** A result together with what it was a result of, and its pictures. */
@NullMarked
package dev.specgate.reporter.run;

import org.jspecify.annotations.NullMarked;
