/** Puts a report on GitHub. Nothing that goes wrong here changes a verdict. */
@NullMarked
package dev.specgate.reporter.github;

import org.jspecify.annotations.NullMarked;
