package dev.specgate.probe.page;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;

/** Whether a glance is worth taking first: it saves a third of a measurement, or wastes two. */
final class Glances {
  private static final int WASTED = 3;

  private final AtomicInteger credit = new AtomicInteger();
  private final Set<String> changed = ConcurrentHashMap.newKeySet();

  void allow() {
    credit.set(4 * WASTED);
  }

  /** A screen that differs at one viewport is likely to at the next. */
  boolean take(String screen) {
    return !changed.contains(screen) && credit.getAndUpdate(left -> left > 0 ? left + 1 : left) > 0;
  }

  void wasted(String screen) {
    changed.add(screen);
    credit.addAndGet(-WASTED);
  }
}
