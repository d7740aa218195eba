/** The pull request's comment, which is also the check's and the job's summary. */
@NullMarked
package dev.specgate.reporter.comment;

import org.jspecify.annotations.NullMarked;
