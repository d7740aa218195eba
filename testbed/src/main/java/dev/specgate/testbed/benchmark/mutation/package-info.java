/** Labelled changes to real sites, and how guard's answers to them are scored. */
@NullMarked
package dev.specgate.testbed.benchmark.mutation;

import org.jspecify.annotations.NullMarked;
