/** Precision and recall of lint, on labelled changes to real sites. */
@NullMarked
package dev.specgate.testbed.benchmark.lint;

import org.jspecify.annotations.NullMarked;
