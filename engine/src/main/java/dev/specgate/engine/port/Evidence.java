package dev.specgate.engine.port;

import dev.specgate.engine.config.Target;
import dev.specgate.engine.lock.Lock;

/** Takes what a failing, neutral or new capture looked like, from any thread. */
public interface Evidence {
  Evidence DISCARD = (target, candidate, page) -> {};

  /** {@code candidate} is the lock that accepting this capture would write, less its reason. */
  void keep(Target target, Lock candidate, LivePage page);
}
