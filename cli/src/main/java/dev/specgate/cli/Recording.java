package dev.specgate.cli;

import dev.specgate.engine.config.Target;
import dev.specgate.engine.lock.LockStore;
import dev.specgate.engine.result.Result;
import dev.specgate.engine.run.Check;
import dev.specgate.reporter.folder.Draft;
import dev.specgate.reporter.folder.Recorder;
import dev.specgate.reporter.run.Crops;
import java.util.List;

/** Runs checks so that a draft of the result folder gets the evidence of whatever fails. */
final class Recording {
  private final Wiring wiring;
  private final List<Target> targets;
  private final LockStore locks;
  private final Recorder recorder;

  Recording(Wiring wiring, Draft draft, List<Target> targets, LockStore locks) {
    this.wiring = wiring;
    this.targets = targets;
    this.locks = locks;
    this.recorder =
        new Recorder(
            draft, wiring.project().config().pictures(), text -> Output.warn(wiring, text));
  }

  /** A guard that leaves candidate locks. */
  Check guard() {
    return wiring.guard(locks, recorder);
  }

  Result run(List<Check> checks) {
    return wiring.visits().check(targets, checks.stream().map(recorder::watching).toList());
  }

  Crops crops(Result result) {
    return recorder.crops(result, targets, locks);
  }
}
