package dev.specgate.testbed.benchmark.speed;

import dev.specgate.engine.config.Project;
import dev.specgate.engine.store.UserJson;
import dev.specgate.testbed.benchmark.Median;
import dev.specgate.testbed.benchmark.Table;
import dev.specgate.testbed.benchmark.Workspace;
import dev.specgate.testbed.sites.Exec;
import dev.specgate.testbed.sites.Folders;
import dev.specgate.testbed.sites.SiteServer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** What comparing with a design costs, next to comparing with a lock. */
@Command(name = "design", description = "Times verify against guard, on a small and a large frame.")
public final class DesignSpeed implements Callable<Integer> {
  private static final double TARGET = 1.5;

  @Option(names = "--rounds", description = "Runs of each command (default 21).")
  int rounds = 21;

  @Option(names = "--rows", description = "Rows of the large frame's table (default 300).")
  int rows = 300;

  private final Table table = new Table("Screen", "Design", "guard s", "verify s", "Ratio");

  @Override
  public Integer call() throws IOException {
    Workspace workspace = Workspace.create("design");
    Folders.copy(Workspace.checkout().resolve("testbed/src/main/checkout"), workspace.root());
    ObjectNode config = UserJson.read(workspace.root().resolve(Project.CONFIG), ObjectNode.class);
    config.withObject("/screens/checkout/viewports").remove("desktop");
    LongFrame.add(workspace, config, rows);
    workspace.save(config);
    workspace.specgate("accept", "--reason", "Benchmark", "--offline").orFail();
    workspace.commit("Accept the screens");

    double ratio;
    try (SiteServer figma = new SiteServer(unchangedFile(workspace))) {
      ratio =
          race(
              workspace,
              "checkout",
              "version checked",
              Map.of("FIGMA_API_URL", figma.url(), "FIGMA_TOKEN", "figd_benchmark"));
    }
    race(workspace, "table", rows * LongFrame.COLUMNS + " texts, saved", Map.of());
    table.print();
    return ratio <= TARGET ? 0 : 1;
  }

  /** A folder that answers as Figma does when the snapshot is current. */
  private static Path unchangedFile(Workspace workspace) throws IOException {
    JsonNode saved =
        Workspace.JSON.readTree(
            workspace.root().resolve(".specgate/design/FernhillCheckout/1-1.json").toFile());
    ObjectNode meta = Workspace.JSON.createObjectNode();
    meta.putObject("file")
        .put("version", saved.path("version").asString())
        .put("last_touched_at", saved.path("touched").asString());
    Path folder = workspace.root().resolve(".git/figma");
    Folders.write(folder.resolve("v1/files/FernhillCheckout/meta"), meta.toString());
    return folder;
  }

  private double race(
      Workspace workspace, String screen, String design, Map<String, String> variables)
      throws IOException {
    List<Double> guard = new ArrayList<>();
    List<Double> verify = new ArrayList<>();
    for (int round = 0; round < rounds; round++) {
      guard.add(seconds(workspace, variables, "guard", screen));
      verify.add(seconds(workspace, variables, "verify", screen));
    }
    double ratio = Median.of(verify) / Median.of(guard);
    table.add(
        screen,
        design,
        Table.decimal(Median.of(guard)),
        Table.decimal(Median.of(verify)),
        Table.decimal(ratio));
    return ratio;
  }

  private static double seconds(
      Workspace workspace, Map<String, String> variables, String... arguments) throws IOException {
    return Exec.in(workspace.root(), Workspace.command(arguments), variables, process -> {})
        .orFail()
        .seconds();
  }
}
