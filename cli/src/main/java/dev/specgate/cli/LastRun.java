package dev.specgate.cli;

import dev.specgate.engine.Fault;
import dev.specgate.reporter.folder.ResultFolder;
import dev.specgate.reporter.run.Report;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code --from} option of commands that read a result folder. */
final class LastRun {
  @Option(
      names = "--from",
      paramLabel = "DIR",
      description = "A result folder, such as a CI artifact; the last run's by default.")
  @Nullable Path from;

  ResultFolder folder(Wiring wiring) {
    return from == null
        ? ResultFolder.of(wiring.project().root())
        : new ResultFolder(wiring.folder().resolve(from));
  }

  Report read(Wiring wiring) {
    ResultFolder folder = folder(wiring);
    if (from == null && !folder.hasResult()) {
      throw Fault.input(
          "There is no result in "
              + ResultFolder.DEFAULT
              + ". Run specgate lint, verify or ci first; guard leaves one only when it finds something.");
    }
    return folder.read();
  }
}
