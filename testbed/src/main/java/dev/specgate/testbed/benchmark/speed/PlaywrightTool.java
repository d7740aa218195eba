package dev.specgate.testbed.benchmark.speed;

import dev.specgate.testbed.benchmark.Workspace;
import dev.specgate.testbed.sites.Exec;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Playwright Test, with one {@code toHaveScreenshot} of the whole page for each shot. */
final class PlaywrightTool extends Peer {
  PlaywrightTool(Path folder) throws IOException {
    super(folder, Runtime.getRuntime().availableProcessors());
    for (String file : List.of("playwright.config.mjs", "screens.spec.mjs")) {
      try (InputStream in = PlaywrightTool.class.getResourceAsStream(file)) {
        Files.copy(in, folder.resolve(file));
      }
    }
  }

  @Override
  public String name() {
    return "Playwright";
  }

  @Override
  public Launch check(List<Shot> shots) throws IOException {
    return test(shots, "--update-snapshots=none");
  }

  @Override
  public void baseline(List<Shot> shots) throws IOException {
    // A page with a chart may not stand still in time while many others load.
    test(shots, "--update-snapshots=all", "--workers=2", "--retries=2").run(false).exec().orFail();
  }

  @Override
  public Map<String, Boolean> verdicts(Exec check) throws IOException {
    Map<String, Boolean> verdicts = new HashMap<>();
    for (JsonNode spec :
        Workspace.JSON.readTree(check.expecting(0, 1).out()).at("/suites/0/specs")) {
      verdicts.put(spec.path("title").asString(), !spec.path("ok").asBoolean());
    }
    return verdicts;
  }

  private Launch test(List<Shot> shots, String... options) throws IOException {
    Workspace.JSON.writeValue(
        folder.resolve("run.json").toFile(),
        Map.of("browser", Workspace.browser().toString(), "workers", concurrency, "shots", shots));
    return launch(
        "playwright", Stream.concat(Stream.of("test"), Stream.of(options)).toArray(String[]::new));
  }
}
