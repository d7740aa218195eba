package dev.specgate.engine.cause;

import java.util.Arrays;
import java.util.OptionalDouble;

/** Whether the nodes of a subtree agree that it moved as one. */
public final class OffsetConsensus {
  private static final int MIN_NODES = 4;
  private static final double MIN_OFFSET = 1;
  private static final double MIN_SHARE = 0.6;

  private OffsetConsensus() {}

  /** The offset that the nodes share on one axis, if they do. */
  public static OptionalDouble of(double... offsets) {
    if (offsets.length < MIN_NODES) {
      return OptionalDouble.empty();
    }
    double[] sorted = Arrays.stream(offsets).sorted().toArray();
    double median = (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
    long agreeing = Arrays.stream(sorted).filter(offset -> agrees(offset, median)).count();
    return Math.abs(median) >= MIN_OFFSET && agreeing >= MIN_SHARE * sorted.length
        ? OptionalDouble.of(median)
        : OptionalDouble.empty();
  }

  public static boolean agrees(double offset, double consensus) {
    return Math.abs(offset - consensus) <= 1;
  }
}
