package dev.specgate.testbed.harness;

import java.util.concurrent.Callable;

/** Spares tests from declaring the checked exceptions of files and processes. */
public final class Io {
  private Io() {}

  public static <T> T get(Callable<T> work) {
    try {
      return work.call();
    } catch (RuntimeException e) {
      throw e;
    } catch (Exception e) {
      throw new IllegalStateException(e);
    }
  }
}
