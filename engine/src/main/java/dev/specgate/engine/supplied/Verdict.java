package dev.specgate.engine.supplied;

import dev.specgate.engine.result.ScreenResult;

/**
 * The outcome of comparing supplied measurements.
 *
 * @param matched how many elements led to a layer
 * @param truncated whether there were more than {@link #MOST} findings; the gravest are kept
 */
public record Verdict(ScreenResult screen, int matched, int unmatched, boolean truncated) {
  public static final int MOST = 150;
}
