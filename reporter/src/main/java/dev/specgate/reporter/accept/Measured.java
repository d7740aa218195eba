package dev.specgate.reporter.accept;

import dev.specgate.engine.Fault;
import dev.specgate.engine.lock.LockStore;
import dev.specgate.engine.result.Finding;
import dev.specgate.engine.result.Outcome;
import dev.specgate.engine.result.Result;
import dev.specgate.engine.result.ScreenResult;
import dev.specgate.engine.review.Accepted;
import dev.specgate.reporter.folder.Candidate;
import dev.specgate.reporter.folder.ResultFolder;
import dev.specgate.reporter.folder.Shards;
import dev.specgate.reporter.run.Crops;
import dev.specgate.reporter.run.Origin;
import dev.specgate.reporter.run.Report;
import dev.specgate.reporter.run.Run;
import dev.specgate.reporter.summary.Summary;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** One project's result folder, read. */
public record Measured(Report report, List<Candidate> candidates) {
  private static final Pattern LEAVES_THE_TREE =
      Pattern.compile("(?i)^/|/$|//|(^|/)(\\.\\.?|\\.git|\\.github)(/|$)");

  /** Throws a {@link Fault} when it holds no result, or one of a run that measured nothing. */
  public static Measured read(Path path) {
    List<ResultFolder> folders = Shards.find(List.of(path));
    Report report = Shards.merge(folders, null, () -> Origin.LOCAL);
    ScreenResult.Problem problem = report.result().error();
    if (problem != null && report.result().screens().isEmpty()) {
      throw new Fault(problem.kind(), problem.message(), null);
    }
    return new Measured(
        report,
        folders.stream()
            .filter(ResultFolder::hasResult)
            .flatMap(folder -> Candidate.in(folder, report).stream())
            .toList());
  }

  public Origin origin() {
    return report.run().origin();
  }

  /** A path of the project, from the repository's root. */
  String path(String file) {
    String root = origin().root();
    if (LEAVES_THE_TREE.matcher(root).find()) {
      throw Fault.input(
          "The result names \""
              + root
              + "\" as its project's folder, which cannot be one. Run the job again.");
    }
    return root.isEmpty() ? file : root + "/" + file;
  }

  LockFiles files(Candidate candidate) {
    return new LockFiles(path(LockStore.PATH + "/" + candidate.stem()));
  }

  /** The report that a run would give once the candidates are committed, each with its reason. */
  Report after(Map<String, String> reasonByName) {
    List<ScreenResult> screens = new ArrayList<>();
    List<Accepted.Relock> locks = new ArrayList<>(report.run().accepted().locks());
    Map<String, byte[]> crops = new HashMap<>();
    for (ScreenResult screen : report.result().screens()) {
      String reason = reasonByName.get(screen.name());
      screens.add(
          reason == null ? screen : with(screen, kind -> kind != Finding.Kind.GUARD, List.of()));
      if (reason != null) {
        ScreenResult change = with(screen, kind -> kind == Finding.Kind.GUARD, screen.mismatch());
        locks.add(new Accepted.Relock(reason, Summary.isNew(screen), change));
        change.findings().forEach(finding -> keepCrops(screen, finding, crops));
      }
    }
    Run run = report.run();
    Accepted accepted = new Accepted(locks, run.accepted().settings());
    return new Report(
        Result.of(screens).stoppedBy(report.result().error()),
        Run.of(run.origin(), run.shard(), run.scope(), accepted).withOnMain(run.onMain()),
        new Crops(crops).and(report.crops()));
  }

  private void keepCrops(ScreenResult screen, Finding finding, Map<String, byte[]> into) {
    for (Crops.Side side : Crops.Side.values()) {
      report
          .crops()
          .path(screen, finding, side)
          .map(report.crops().files()::get)
          .ifPresent(png -> into.put(Crops.name(screen, Crops.accepted(finding), side), png));
    }
  }

  private static ScreenResult with(
      ScreenResult screen, Predicate<Finding.Kind> kinds, List<ScreenResult.Mismatch> mismatch) {
    List<Finding> findings = screen.findings().stream().filter(f -> kinds.test(f.kind())).toList();
    ScreenResult.Problem error = screen.error();
    boolean cured =
        error == null || error.kind() == Fault.Kind.NEW_SCREEN || error.kind() == Fault.Kind.LOCK;
    Outcome outcome = ScreenResult.verdictOn(findings);
    return new ScreenResult(
        screen.screen(),
        screen.viewport(),
        screen.state(),
        cured ? outcome : Outcome.ERROR,
        findings,
        cured ? null : error,
        mismatch,
        screen.unseen(),
        List.of(),
        screen.approved(),
        screen.stale());
  }
}
