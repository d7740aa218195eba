package dev.specgate.cli;

import dev.specgate.engine.config.Project;
import dev.specgate.engine.config.Target;
import dev.specgate.engine.design.verify.Verify;
import dev.specgate.engine.git.Change;
import dev.specgate.engine.lint.Contract;
import dev.specgate.engine.lock.LockStore;
import dev.specgate.engine.result.Result;
import dev.specgate.engine.review.Acceptances;
import dev.specgate.engine.review.Accepted;
import dev.specgate.engine.review.MismatchRule;
import dev.specgate.engine.run.Check;
import dev.specgate.reporter.crop.Cropper;
import dev.specgate.reporter.folder.Draft;
import dev.specgate.reporter.folder.Recorder;
import dev.specgate.reporter.host.Build;
import dev.specgate.reporter.run.Crops;
import dev.specgate.reporter.run.Report;
import dev.specgate.reporter.run.Run;
import dev.specgate.reporter.run.Shard;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Measures one shard of a build. */
final class CiRun {
  private final Wiring wiring;
  private final Project project;
  private final Build build;
  private final Shard shard;
  private final CiPlan plan;

  CiRun(Wiring wiring, Build build, Shard shard) {
    this.wiring = wiring;
    this.project = wiring.project();
    this.build = build;
    this.shard = shard;
    this.plan = CiPlan.of(wiring, build, shard);
    plan.scope().warnings().forEach(warning -> Output.warn(wiring, warning));
  }

  /** {@code excuse} comes before the crops are cut, so that they go to the findings that count. */
  Report report(Draft draft, UnaryOperator<Report> excuse) {
    if (!plan.targets().isEmpty()) {
      // It comes up while the changed locks are read.
      wiring.probe().start();
    }
    Optional<Change.Known> change = plan.known();
    Accepted accepted =
        change.map(known -> Acceptances.in(project, known)).orElse(Accepted.NOTHING);
    Run run =
        Run.of(
            Hosts.origin(wiring, build, change.map(Change.Known::base).orElse(null)),
            shard,
            plan.scope(),
            accepted);
    Crops relocked = change.map(known -> crops(accepted, known)).orElse(Crops.NONE);
    if (plan.targets().isEmpty()) {
      return new Report(Result.of(List.of()), run, relocked);
    }
    Contract contract = project.config().ci().lint() ? new Linting(wiring).contract() : null;
    Recording recording = new Recording(wiring, draft, plan.targets(), LockStore.of(project));
    Result measured = recording.run(checks(recording, contract));
    Result judged =
        plan.change() == null
            ? measured
            : new MismatchRule(project, plan.change()).applyTo(measured);
    Report report = excuse.apply(new Report(judged, run.withContract(contract), relocked));
    return report.with(recording.crops(report.result()).and(relocked));
  }

  private List<Check> checks(Recording recording, @Nullable Contract contract) {
    List<Check> checks = new ArrayList<>(List.of(recording.guard()));
    if (project.config().ci().verify() && plan.targets().stream().anyMatch(Verify::covers)) {
      checks.add(recording.showing(new Designing(wiring).verify(plan.targets(), false, true)));
    }
    if (contract != null) {
      checks.add(new Linting(wiring).check(contract, project.config().lint()));
    }
    return checks;
  }

  /** The reference pictures as they were at the base, against the ones that replace them. */
  private Crops crops(Accepted accepted, Change.Known change) {
    if (accepted.locks().isEmpty()) {
      return Crops.NONE;
    }
    Map<String, Path> pictures =
        project.targets().stream()
            .collect(Collectors.toMap(Target::name, LockStore.of(project)::pictureFile));
    return Cropper.of(
        accepted,
        (name, side) ->
            Optional.ofNullable(pictures.get(name))
                .flatMap(side == Crops.Side.WANT ? change::before : Recorder::bytes));
  }
}
