package dev.specgate.testbed.benchmark.speed;

import dev.specgate.testbed.benchmark.Median;
import java.util.List;
import java.util.Set;

/**
 * One timed check.
 *
 * @param failed the names of the shots that it did not pass
 */
record Timing(double seconds, Memory.Peak peak, Set<String> failed) {
  Timing with(Memory.Peak weighed) {
    return new Timing(seconds, weighed, failed);
  }

  static double median(List<Timing> rounds) {
    return Median.of(rounds.stream().map(Timing::seconds).toList());
  }
}
