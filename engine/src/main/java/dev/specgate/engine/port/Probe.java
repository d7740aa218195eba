package dev.specgate.engine.port;

import dev.specgate.engine.config.Target;
import dev.specgate.engine.lock.Environment;
import java.net.URI;

/** A browser. Safe for use by several threads at once. */
public interface Probe extends AutoCloseable {
  /** This machine, under the default drift profile. */
  Environment environment();

  /** Loads the page, runs the target's steps, waits until it is still and measures it. */
  LivePage open(Target target, URI url);

  /** How many pages are best open at once. Asked now and then during a run, it may rise. */
  int concurrency();

  @Override
  void close();

  /** The browser died. The next {@link #open} starts another, so the capture is worth a retry. */
  final class Crash extends RuntimeException {
    public Crash(String message) {
      super(message);
    }
  }
}
