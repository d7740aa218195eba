/** What a coding agent waits for. */
@NullMarked
package dev.specgate.testbed.benchmark.agent;

import org.jspecify.annotations.NullMarked;
