/** The gates and measurements that take too long for a test. */
@NullMarked
package dev.specgate.testbed.benchmark;

import org.jspecify.annotations.NullMarked;
