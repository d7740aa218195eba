package dev.specgate.engine.port;

import dev.specgate.engine.config.Target;
import dev.specgate.engine.lock.Lock;
import java.util.function.Supplier;

/** Takes what a failing, neutral or new capture looked like, from any thread. */
public interface Evidence {
  Evidence DISCARD = (_, _, _) -> {};

  /**
   * Keeps one capture.
   *
   * @param candidate makes the lock that accepting this capture would write, less its reason
   * @param picture makes the PNG that would lie beside it
   */
  void keep(Target target, Supplier<Lock> candidate, Supplier<byte[]> picture);
}
