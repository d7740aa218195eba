package dev.specgate.engine.run;

import dev.specgate.engine.config.Target;
import dev.specgate.engine.port.LivePage;
import dev.specgate.engine.result.ScreenResult;

/** One question asked of an open page, from any thread. Several checks can share a capture. */
public interface Check {
  ScreenResult on(Target target, LivePage page);

  /** Throws a {@link Fault} when the check cannot succeed, which spares starting the app. */
  default void require(Target target) {}
}
