/** One result becomes text, files, a pull request's comment and a check. */
@NullMarked
package dev.specgate.reporter;

import org.jspecify.annotations.NullMarked;
