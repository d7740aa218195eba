package dev.specgate.testbed.benchmark.speed;

import dev.specgate.testbed.benchmark.Workspace;
import dev.specgate.testbed.sites.Exec;
import java.io.IOException;
import java.net.URI;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The shipped command, at its default settings. */
record SpecgateTool(Workspace workspace) implements Tool {
  @Override
  public String name() {
    return "specgate";
  }

  @Override
  public Launch check(List<Shot> shots) throws IOException {
    configure(shots);
    return launch(Map.of(), "guard", "--json");
  }

  @Override
  public void baseline(List<Shot> shots) throws IOException {
    configure(shots);
    workspace.specgate("accept", "--reason", "Benchmark").orFail();
    workspace.commit("Accept the site");
  }

  @Override
  public Map<String, Boolean> verdicts(Exec check) throws IOException {
    Map<String, Boolean> verdicts = new HashMap<>();
    for (JsonNode screen : Workspace.JSON.readTree(check.expecting(0, 1).out()).path("screens")) {
      verdicts.put(
          screen.path("screen").asString() + "." + screen.path("viewport").asString(),
          !screen.path("outcome").asString().equals("clean"));
    }
    return verdicts;
  }

  Launch launch(Map<String, String> variables, String... arguments) {
    Map<String, String> all = new HashMap<>(variables);
    all.put("SPECGATE_BROWSER", Workspace.browser().toString());
    return new Launch(workspace.root(), Workspace.command(arguments), all);
  }

  void configure(List<Shot> shots) throws IOException {
    Map<String, String> paths = new LinkedHashMap<>();
    shots.forEach(shot -> paths.put(shot.page(), URI.create(shot.url()).getPath()));
    ObjectNode config = Workspace.config(paths);
    config.putObject("app").put("url", URI.create(shots.getFirst().url()).resolve("/").toString());
    shots.forEach(
        shot -> config.withObject("/screens/" + shot.page() + "/viewports/" + shot.viewport()));
    workspace.save(config);
  }
}
