package dev.specgate.cli;

import dev.specgate.engine.Fault;
import dev.specgate.engine.config.Project;
import dev.specgate.engine.result.Result;
import dev.specgate.engine.review.Accepted;
import dev.specgate.reporter.folder.Draft;
import dev.specgate.reporter.folder.ResultFolder;
import dev.specgate.reporter.host.Build;
import dev.specgate.reporter.host.Host;
import dev.specgate.reporter.run.Crops;
import dev.specgate.reporter.run.Report;
import dev.specgate.reporter.run.Run;
import dev.specgate.reporter.run.Scope;
import dev.specgate.reporter.run.Shard;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description = "Guards the screens that a pull request affects, and reports in it.",
    footer = {"Examples:", "  specgate ci", "  specgate ci --shard 2/4 --out results/2"})
final class CiCommand implements Callable<Integer> {
  private final Wiring wiring;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "The result folder; " + ResultFolder.DEFAULT + " by default.")
  @Nullable Path out;

  @Option(
      names = "--shard",
      paramLabel = "I/N",
      description = "Check one of N equal parts, and leave the posting to publish.")
  @Nullable String part;

  @Option(names = "--no-publish", description = "Make no call to GitHub's API.")
  boolean noPublish;

  @Mixin Output output = new Output();

  CiCommand(Wiring wiring) {
    this.wiring = wiring;
  }

  @Override
  public Integer call() {
    Shard shard = part == null ? Shard.WHOLE : Shard.parse(part);
    Host host = Hosts.detect(wiring);
    Publication publication = new Publication(wiring, host, output, reach());
    ResultFolder folder = folder();
    folder.requireUsable();
    try (Draft draft = new Draft(folder)) {
      Report report = report(host.build(), shard, draft, publication);
      // On a laptop, a run that never began has nobody to leave a folder for.
      boolean wanted = out != null || !host.equals(Host.NONE) || report.result().error() == null;
      return publication.finish(report, wanted ? draft : null);
    }
  }

  /** Whatever stops the run is its result, or a required check would wait for ever. */
  private Report report(Build build, Shard shard, Draft draft, Publication publication) {
    try {
      return new CiRun(wiring, build, shard).report(draft, publication::excuse);
    } catch (RuntimeException e) {
      Run run =
          Run.of(Hosts.origin(wiring, build, null), shard, Scope.of(List.of()), Accepted.NOTHING);
      return new Report(
          Result.failed(e instanceof Fault fault ? fault : Fault.unexpected(e)), run, Crops.NONE);
    }
  }

  private ResultFolder folder() {
    return out == null
        ? ResultFolder.of(Project.rootAbove(wiring.folder()).orElse(wiring.folder()))
        : new ResultFolder(wiring.folder().resolve(out).normalize());
  }

  private Publication.Reach reach() {
    if (noPublish) {
      return Publication.Reach.NOTHING;
    }
    return part == null ? Publication.Reach.POST : Publication.Reach.READ;
  }
}
