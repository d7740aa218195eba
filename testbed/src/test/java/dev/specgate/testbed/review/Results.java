package dev.specgate.testbed.review;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.specgate.engine.result.Delta;
import dev.specgate.engine.result.Finding;
import dev.specgate.engine.result.Outcome;
import dev.specgate.engine.result.Result;
import dev.specgate.engine.result.ScreenResult;
import dev.specgate.engine.result.Severity;
import dev.specgate.engine.result.Source;
import dev.specgate.engine.review.Accepted;
import dev.specgate.engine.store.Digest;
import dev.specgate.reporter.folder.ResultFolder;
import dev.specgate.reporter.run.Crops;
import dev.specgate.reporter.run.Origin;
import dev.specgate.reporter.run.Report;
import dev.specgate.reporter.run.Run;
import dev.specgate.reporter.run.Scope;
import dev.specgate.reporter.run.Shard;
import dev.specgate.testbed.harness.Io;
import java.io.ByteArrayOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Result folders made by hand, which let publishing be tested with no browser. */
record Results(Path parent) {
  private static final byte[] PNG_SIGNATURE = {(byte) 0x89, 'P', 'N', 'G', '\r', '\n', 0x1A, '\n'};

  static Finding finding(String key, String got) {
    return new Finding(
        Digest.of(key),
        Finding.Kind.GUARD,
        Severity.HIGH,
        key,
        "#x",
        "margin-top",
        "16px",
        got,
        Delta.px(40),
        3,
        new Source("src/" + Digest.of(key) + ".css", 12),
        null,
        null,
        null,
        null,
        null);
  }

  static ScreenResult screen(String name, Finding... findings) {
    Outcome outcome = findings.length == 0 ? Outcome.CLEAN : Outcome.DRIFT;
    return new ScreenResult(
        name, "mobile", null, outcome, List.of(findings), null, List.of(), List.of(), List.of());
  }

  String write(String head, ScreenResult... screens) {
    return write("", head, Shard.WHOLE, screens);
  }

  /** Each screen's first finding gets crops, whose bytes differ from commit to commit. */
  String write(String project, String head, Shard shard, ScreenResult... screens) {
    Map<String, byte[]> crops = new HashMap<>();
    for (ScreenResult screen : screens) {
      for (Crops.Side side :
          screen.findings().isEmpty() ? new Crops.Side[0] : Crops.Side.values()) {
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        png.writeBytes(PNG_SIGNATURE);
        png.writeBytes((head + side + screen.name()).getBytes(UTF_8));
        crops.put(Crops.name(screen, screen.findings().getFirst().id(), side), png.toByteArray());
      }
    }
    Scope scope = Scope.of(Stream.of(screens).map(ScreenResult::name).toList());
    Run run = Run.of(new Origin(project, "", head, null, null), shard, scope, Accepted.NOTHING);
    Path folder =
        Io.get(() -> Files.createTempDirectory(Files.createDirectories(parent), "result"));
    new ResultFolder(folder).write(new Report(Result.of(List.of(screens)), run, new Crops(crops)));
    return folder.toString();
  }
}
