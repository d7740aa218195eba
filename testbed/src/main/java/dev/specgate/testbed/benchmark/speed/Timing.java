package dev.specgate.testbed.benchmark.speed;

import java.util.List;
import java.util.Set;

/**
 * One timed check.
 *
 * @param failed the names of the shots that it did not pass
 */
record Timing(double seconds, Memory.Peak peak, Set<String> failed) {
  static double median(List<Timing> rounds) {
    return middle(rounds.stream().map(Timing::seconds).toList());
  }

  static double middle(List<Double> values) {
    List<Double> sorted = values.stream().sorted().toList();
    return (sorted.get((sorted.size() - 1) / 2) + sorted.get(sorted.size() / 2)) / 2;
  }
}
