/** Commits the locks that CI measured to their pull request, through GitHub's API alone. */
@NullMarked
package dev.specgate.reporter.accept;

import org.jspecify.annotations.NullMarked;
