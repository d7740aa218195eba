package dev.specgate.probe.page;

import java.util.concurrent.atomic.AtomicInteger;

/** Whether a glance is worth taking first: it saves a third of a measurement, or wastes two. */
final class Glances {
  private static final int WASTED = 3;

  private final AtomicInteger credit = new AtomicInteger();

  void allow() {
    credit.set(4 * WASTED);
  }

  boolean take() {
    return credit.getAndUpdate(left -> left > 0 ? left + 1 : left) > 0;
  }

  void wasted() {
    credit.addAndGet(-WASTED);
  }
}
