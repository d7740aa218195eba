package dev.specgate.cli;

import dev.specgate.engine.Fault;
import dev.specgate.engine.config.Project;
import dev.specgate.engine.design.Designs;
import dev.specgate.engine.design.audit.Audit;
import dev.specgate.engine.result.Finding;
import dev.specgate.engine.result.Result;
import dev.specgate.engine.review.Accepted;
import dev.specgate.figma.Library;
import dev.specgate.reporter.folder.ResultFolder;
import dev.specgate.reporter.github.TrackingIssue;
import dev.specgate.reporter.host.Build;
import dev.specgate.reporter.run.Crops;
import dev.specgate.reporter.run.Report;
import dev.specgate.reporter.run.Run;
import dev.specgate.reporter.run.Shard;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description = "Finds locks that today's Figma, config or environment has left behind.",
    footer = {"Example:", "  specgate audit"})
final class AuditCommand implements Callable<Integer> {
  private final Wiring wiring;

  @Mixin Selection selection = new Selection();
  @Mixin Output output = new Output();

  @Option(names = "--offline", description = "Leave Figma out.")
  boolean offline;

  @Option(names = "--out", paramLabel = "DIR", description = "Writes a result folder there.")
  @Nullable Path out;

  @Option(
      names = "--issue",
      description = "In CI: keep one issue on GitHub open while any lock is stale.")
  boolean issue;

  AuditCommand(Wiring wiring) {
    this.wiring = wiring;
  }

  @Override
  public Integer call() {
    if (issue && selection.screen != null) {
      throw Fault.input("The issue tracks every screen. Leave out the screen's name, or --issue.");
    }
    Result result = audit();
    if (issue) {
      track(result);
    }
    if (out != null) {
      new ResultFolder(wiring.folder().resolve(out).normalize()).write(Report.of(result));
    }
    return output.show(
        wiring,
        result,
        summary -> summary.failsBy(Finding.Kind.AUDIT) ? List.of(remedy(result)) : List.of());
  }

  private static String remedy(Result result) {
    return result.screens().stream()
            .flatMap(screen -> screen.findings().stream())
            .allMatch(finding -> finding.property().equals("environment"))
        ? "Where CI measures, run: specgate accept --new-environment --reason \"<why>\""
        : "Bring each page up to its design with specgate verify, then run: specgate accept --reason \"<why>\"";
  }

  private void track(Result result) {
    Build build = Hosts.detect(wiring).build();
    Run run =
        Run.of(
            Hosts.origin(wiring, build, null),
            Shard.WHOLE,
            Report.of(result).run().scope(),
            Accepted.NOTHING);
    String token = wiring.environment().getOrDefault("GITHUB_TOKEN", "");
    Output.warn(wiring, TrackingIssue.update(build, token, new Report(result, run, Crops.NONE)));
  }

  private Result audit() {
    try {
      Project project = wiring.project();
      Designs designs =
          offline
              ? null
              : new Designing(wiring)
                  .library(false, Library.Renders.NONE, Library.Freshness.REQUIRED);
      return new Audit(project, designs, () -> wiring.probe().environment())
          .run(selection.of(project));
    } catch (Fault fault) {
      return Result.failed(fault);
    }
  }
}
