package dev.specgate.cli.agent;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.specgate.cli.ExitCode;
import dev.specgate.cli.Wiring;
import dev.specgate.engine.config.Target;
import dev.specgate.engine.result.Result;
import dev.specgate.engine.store.UserJson;
import dev.specgate.engine.supplied.Measurements;
import dev.specgate.engine.supplied.Verdict;
import dev.specgate.reporter.Json;
import dev.specgate.reporter.agent.SuppliedText;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/**
 * The {@code --measurements} option, which answers as the {@code verify_measurements} tool does.
 */
public final class MeasurementsOption {
  /** What {@code --json} prints. */
  record Document(@JsonUnwrapped Result result, int matched, int unmatched, boolean truncated) {}

  @Option(
      names = "--measurements",
      paramLabel = "FILE",
      description = "Compare the boxes, styles and text in this file, with no browser.")
  @Nullable Path file;

  public boolean isGiven() {
    return file != null;
  }

  public int run(Wiring wiring, List<Target> targets, boolean offline, boolean json) {
    Path path = requireNonNull(file);
    Measurements measurements =
        UserJson.read(wiring.folder().resolve(path), path.toString(), Measurements.class);
    Verdict verdict =
        new Frames(new Session(wiring, Task.fresh(), offline)).compare(targets, measurements);
    Result result = Result.of(List.of(verdict.screen()));
    Document document =
        new Document(result, verdict.matched(), verdict.unmatched(), verdict.truncated());
    wiring.out().print(json ? Json.of(document) : SuppliedText.of(verdict));
    return ExitCode.of(result.outcome());
  }
}
