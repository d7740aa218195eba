package dev.specgate.probe.page;

import dev.specgate.engine.config.Capture;
import dev.specgate.probe.browser.Session;
import java.util.HashMap;
import java.util.Map;

/** Brings a page to a standstill, by events and its own clock; nothing here sleeps. */
final class Settling {
  /** How long, in the page's time, script-driven motion may run before it counts as endless. */
  private static final int MOTION_AT_LOAD = 20_000;

  /** After a step or a scroll: long enough for a debounce, too short for a toast to leave. */
  private static final int AFTER_INPUT = 1500;

  private static final int MOTION_AFTER_INPUT = 5000;

  /** Content that a scroll brought in gets scrolled through too, but an endless feed has no end. */
  private static final int SWEEPS = 3;

  /** In rounds; half a minute of the page's time. */
  private static final int LONGEST_WAIT = 20;

  private static final int REFUSALS = 3;
  private static final int REDIRECTS = 20;

  private final Tab tab;
  private final Map<String, Integer> refusals = new HashMap<>();
  private int spans;

  Settling(Tab tab) {
    this.tab = tab;
  }

  void afterLoad(Capture capture) {
    settle(capture.timerHorizon(), MOTION_AT_LOAD);
    for (int i = 0; i < SWEEPS && inPage("sweep"); i++) {
      afterInput();
    }
  }

  void beforeInput() {
    inPage("endSweep");
  }

  void afterInput() {
    settle(AFTER_INPUT, MOTION_AFTER_INPUT);
  }

  /**
   * Reaches further into the page's timers each round, for a step whose element is not there yet.
   */
  void waitLonger(int round) {
    settle(AFTER_INPUT * Math.min(round, LONGEST_WAIT), MOTION_AFTER_INPUT);
  }

  /** Lets no more of the page's time pass. */
  void again() {
    settle(0, 0);
  }

  private boolean inPage(String function) {
    try {
      return tab.main().call(function).asBoolean(false);
    } catch (Session.Refused navigated) {
      tab.forgetWorlds();
      return true;
    }
  }

  private void settle(int ahead, int motion) {
    Map<String, Integer> span = Map.of("id", spans++, "ahead", ahead, "motion", motion);
    boolean still = false;
    while (!still) {
      tab.session.until(tab::isIdle);
      int requests = tab.traffic.started();
      try {
        still = tab.main().call("settle", span).asBoolean(false);
      } catch (Session.Refused navigated) {
        tab.forgetWorlds();
        if (refusals.merge("", 1, Integer::sum) > REDIRECTS) {
          throw navigated;
        }
        continue;
      }
      for (String frame : tab.childFrames()) {
        still &= settleChild(frame, span);
      }
      still &= requests == tab.traffic.started() && tab.isIdle();
    }
  }

  private boolean settleChild(String frame, Map<String, Integer> span) {
    try {
      return tab.frame(frame).call("settle", span).asBoolean(false);
    } catch (Session.Refused replaced) {
      tab.forgetWorlds();
      // A frame in another process refuses every time, and is listed as unseen.
      return refusals.merge(frame, 1, Integer::sum) > REFUSALS;
    }
  }
}
