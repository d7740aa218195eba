package dev.specgate.cli;

import dev.specgate.engine.Fault;
import dev.specgate.engine.config.Target;
import dev.specgate.engine.design.verify.Verify;
import dev.specgate.engine.lint.Contract;
import dev.specgate.engine.lock.LockStore;
import dev.specgate.engine.result.Result;
import dev.specgate.engine.run.Check;
import dev.specgate.reporter.crop.Renders;
import dev.specgate.reporter.folder.Draft;
import dev.specgate.reporter.folder.Recorder;
import dev.specgate.reporter.folder.ResultFolder;
import dev.specgate.reporter.host.Build;
import dev.specgate.reporter.run.Crops;
import dev.specgate.reporter.run.Report;
import dev.specgate.reporter.run.Run;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Runs checks so that a draft of the result folder gets the evidence of whatever fails. */
final class Recording {
  private final Wiring wiring;
  private final List<Target> targets;
  private final LockStore locks;
  private final Recorder recorder;
  private @Nullable Verify verify;

  Recording(Wiring wiring, Draft draft, List<Target> targets, LockStore locks) {
    this.wiring = wiring;
    this.targets = targets;
    this.locks = locks;
    this.recorder =
        new Recorder(
            draft, wiring.project().config().pictures(), text -> Output.warn(wiring, text));
  }

  /**
   * Runs one check, and leaves what there is to show for {@code report}, {@code approve} and {@code
   * accept --from}. The verdict stands even where the folder cannot be written.
   */
  static Result of(
      Wiring wiring,
      List<Target> targets,
      LockStore locks,
      Function<Recording, Check> check,
      @Nullable Contract shown) {
    try (Draft draft = new Draft(ResultFolder.of(wiring.project().root()))) {
      Recording recording = new Recording(wiring, draft, targets, locks);
      Result result = recording.run(List.of(check.apply(recording)));
      boolean bare =
          result.screens().stream().allMatch(s -> s.findings().isEmpty() && s.stale().isEmpty());
      try {
        if (bare && shown == null && draft.isEmpty()) {
          draft.folder().discard();
        } else {
          Run run = Report.of(result).run().withContract(shown);
          draft.commit(new Report(result, run, recording.crops(result)), Build.LOCAL);
        }
      } catch (Fault fault) {
        Output.warn(wiring, fault.getMessage());
      }
      return result;
    }
  }

  /** A guard that leaves candidate locks. */
  Check guard() {
    return wiring.guard(locks, recorder);
  }

  /** The same check, whose designs will give the "want" crops. */
  Check showing(Verify check) {
    verify = check;
    return check;
  }

  Result run(List<Check> checks) {
    return wiring.visits().check(targets, checks.stream().map(recorder::watching).toList());
  }

  Crops crops(Result result) {
    return recorder.crops(
        result,
        targets,
        locks,
        target ->
            verify == null
                ? Optional.empty()
                : verify.design(target).flatMap(Renders::atPageScale));
  }
}
