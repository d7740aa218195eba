package dev.specgate.engine.tree;

/** Threads for trees, which are walked by recursion and may nest as deeply as the probe allows. */
public final class Walkers {
  private static final long STACK_BYTES = 64L << 20;

  private Walkers() {}

  public static Thread thread(Runnable task) {
    return new Thread(null, task, "walker", STACK_BYTES);
  }
}
