package dev.specgate.probe.page;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.function.DoubleSupplier;

/** How many tabs to use: enough to keep the cores busy, which takes more when the app is slow. */
final class Pace {
  /** Beyond this, memory grows and the pipe, not the cores, sets the pace. */
  private static final int MAX_TABS = 8;

  /** Above this load, a new tab's cold start costs more than it gains. */
  private static final double BUSY = 0.8;

  /** A lower load counts as this, so that one look at most doubles the tabs. */
  private static final double LEAST = 0.5;

  /** How much one look counts against those before it: tabs that wait in step leave short lulls. */
  private static final double WEIGHT = 0.2;

  private static final Duration SLOW = Duration.ofMillis(100);

  private final DoubleSupplier load;
  private volatile int tabs;
  private int opened;
  private boolean slowApp;
  private boolean watching;
  private double usual = -1;

  Pace() {
    this(
        Runtime.getRuntime().availableProcessors(),
        () -> ((OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean()).getCpuLoad());
  }

  /** {@code load} gives the share of the cores used since it was last asked; below 0 if unknown. */
  Pace(int cores, DoubleSupplier load) {
    this.load = load;
    this.tabs = Math.min(MAX_TABS, cores + 1);
  }

  int tabs() {
    return tabs;
  }

  synchronized void opened() {
    opened++;
  }

  /** How long the app took to answer for a page. */
  synchronized void answered(Duration wait) {
    slowApp |= wait.compareTo(SLOW) > 0;
  }

  /** Until every tab is at work, idle cores mean that the browser or the app is still starting. */
  synchronized int review() {
    if (opened >= tabs && tabs < MAX_TABS) {
      double used = load.getAsDouble();
      if (watching && used >= 0) {
        usual = usual < 0 ? used : usual + WEIGHT * (used - usual);
      }
      // A tab's first page also waits for the disk, and more tabs would only wait with it.
      boolean telling = slowApp || opened >= 2 * tabs;
      watching = usual < 0 || usual >= BUSY || !telling;
      if (!watching) {
        tabs = (int) Math.min(MAX_TABS, Math.ceil(tabs / Math.max(usual, LEAST)));
        usual = -1;
      }
    }
    return tabs;
  }
}
