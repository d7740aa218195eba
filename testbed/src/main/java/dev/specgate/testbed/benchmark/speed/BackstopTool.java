package dev.specgate.testbed.benchmark.speed;

import dev.specgate.testbed.benchmark.Workspace;
import dev.specgate.testbed.sites.Exec;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** BackstopJS on its Playwright engine: the default one starts a browser for every shot. */
final class BackstopTool extends Peer {
  private static final String REPORTS = "backstop_data/json_report";
  private static final String REPORT = REPORTS + "/jsonReport.json";

  BackstopTool(Path folder) throws IOException {
    super(folder, Runtime.getRuntime().availableProcessors() + 1);
  }

  @Override
  public String name() {
    return "BackstopJS";
  }

  @Override
  public Launch check(List<Shot> shots) throws IOException {
    configure(shots);
    Files.deleteIfExists(folder.resolve(REPORT));
    return launch("backstop", "test");
  }

  @Override
  public void baseline(List<Shot> shots) throws IOException {
    configure(shots);
    launch("backstop", "reference").run(false).exec().orFail();
  }

  @Override
  public Map<String, Boolean> verdicts(Exec check) throws IOException {
    check.expecting(0, 1);
    Map<String, Boolean> verdicts = new HashMap<>();
    for (JsonNode test : Workspace.JSON.readTree(folder.resolve(REPORT).toFile()).path("tests")) {
      verdicts.put(
          test.at("/pair/label").asString() + "." + test.at("/pair/viewportLabel").asString(),
          !test.path("status").asString().equals("pass"));
    }
    return verdicts;
  }

  private void configure(List<Shot> shots) throws IOException {
    ObjectNode config =
        Workspace.JSON
            .createObjectNode()
            .put("id", "benchmark")
            .put("engine", "playwright")
            .put("asyncCaptureLimit", concurrency)
            .put("asyncCompareLimit", concurrency);
    config
        .putObject("engineOptions")
        .put("browser", "chromium")
        .put("executablePath", Workspace.browser().toString());
    config.putArray("report").add("json");
    config.putObject("paths").put("json_report", REPORTS);
    config.putArray("viewports");
    ArrayNode scenarios = config.putArray("scenarios");
    for (Shot shot : shots) {
      ObjectNode scenario = scenarios.addObject().put("label", shot.page()).put("url", shot.url());
      scenario.putArray("selectors").add("document");
      scenario
          .putArray("viewports")
          .addObject()
          .put("label", shot.viewport())
          .put("width", shot.width())
          .put("height", shot.height());
    }
    Files.writeString(folder.resolve("backstop.json"), config.toPrettyString());
  }
}
