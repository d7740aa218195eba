package dev.specgate.cli;

import dev.specgate.reporter.folder.Draft;
import dev.specgate.reporter.folder.ResultFolder;
import dev.specgate.reporter.folder.Shards;
import dev.specgate.reporter.host.Host;
import dev.specgate.reporter.run.Report;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "publish",
    description = "Merges result folders into one comment and one check.",
    footer = {"Example:", "  specgate publish shard-1 shard-2 --out merged"})
final class PublishCommand implements Callable<Integer> {
  private final Wiring wiring;

  @Parameters(
      arity = "1..*",
      paramLabel = "DIR",
      description = "A folder that ci wrote, or one that holds several.")
  List<Path> folders = new ArrayList<>();

  @Option(names = "--out", paramLabel = "DIR", description = "Writes the merged folder there.")
  @Nullable Path out;

  @Mixin Output output = new Output();

  PublishCommand(Wiring wiring) {
    this.wiring = wiring;
  }

  @Override
  public Integer call() {
    Host host = Hosts.detect(wiring);
    Publication publication = new Publication(wiring, host, output, Publication.Reach.POST);
    List<ResultFolder> shards =
        Shards.find(folders.stream().map(wiring.folder()::resolve).toList());
    Report report =
        publication.excuse(
            Shards.merge(
                shards, host.build().head(), () -> Hosts.origin(wiring, host.build(), null)));
    if (out == null) {
      return publication.finish(report, null);
    }
    ResultFolder merged = new ResultFolder(wiring.folder().resolve(out).normalize());
    merged.requireUsable();
    try (Draft draft = new Draft(merged)) {
      // Folders that do not make one whole run must not be accepted as one.
      if (report.result().error() == null) {
        shards.forEach(draft::copyCandidates);
      }
      return publication.finish(report, draft);
    }
  }
}
