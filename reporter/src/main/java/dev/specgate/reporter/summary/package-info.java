/** A result arranged for reading: causes merged, screens grouped, and the words for both. */
@NullMarked
package dev.specgate.reporter.summary;

import org.jspecify.annotations.NullMarked;
