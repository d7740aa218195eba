/** Seeded random edits to real sites, labelled by screenshots, and guard's score on them. */
@NullMarked
package dev.specgate.testbed.benchmark.edits;

import org.jspecify.annotations.NullMarked;
