/** Whole-process timings of specgate, alone and in turns with its peers. */
@NullMarked
package dev.specgate.testbed.benchmark.speed;

import org.jspecify.annotations.NullMarked;
