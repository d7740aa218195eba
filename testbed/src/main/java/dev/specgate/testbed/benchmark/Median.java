package dev.specgate.testbed.benchmark;

import java.util.List;

/** The figure that a few disturbed rounds cannot move. */
public final class Median {
  private Median() {}

  public static double of(List<Double> values) {
    List<Double> sorted = values.stream().sorted().toList();
    return (sorted.get((sorted.size() - 1) / 2) + sorted.get(sorted.size() / 2)) / 2;
  }
}
