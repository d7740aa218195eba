package dev.specgate.testbed.benchmark.speed;

import dev.specgate.engine.config.Project;
import dev.specgate.engine.store.UserJson;
import dev.specgate.testbed.benchmark.Table;
import dev.specgate.testbed.benchmark.Workspace;
import dev.specgate.testbed.sites.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Times the other commands on the checkout testbed, repeated to make a small and a large project.
 */
@Command(
    name = "commands",
    description = "Times accept, verify, audit, impact and publish, small and large.")
public final class Commands implements Callable<Integer> {
  private static final int MODULES_A_SCREEN = 200;
  private static final String MODULE = "src/screen%d/module%d.ts";

  @Option(
      names = "--screens",
      split = ",",
      description = "The sizes of project, at two viewports a screen (default 1,50).")
  List<Integer> sizes = List.of(1, 50);

  @Option(names = "--rounds", description = "Runs of each command (default 3).")
  int rounds = 3;

  private final Table table =
      new Table("Command", "Captures", "Source files", "Median s", "Peak MB");

  @Override
  public Integer call() throws IOException {
    for (int screens : sizes) {
      Workspace workspace = project(screens);
      time(workspace, screens, 0, "accept", "--reason", "Benchmark", "--offline");
      workspace.commit("Accept the screens");
      time(workspace, screens, 0, "verify", "--offline");
      time(workspace, screens, 0, "audit", "--offline");

      workspace.git("checkout", "-q", "-b", "change");
      Folders.write(
          workspace.root().resolve(MODULE.formatted(0, MODULES_A_SCREEN - 1)),
          "export const edited = 1;\n");
      time(workspace, screens, 0, "impact", "--base", "main");

      Path page = workspace.root().resolve("site/index.html");
      Files.writeString(
          page,
          Files.readString(page)
              .replace("</head>", "<style>body { padding-top: 24px }</style></head>"));
      for (String shard : List.of("1", "2")) {
        workspace
            .specgate("ci", "--shard", shard + "/2", "--out", ".git/shards/" + shard)
            .expecting(0, 1);
      }
      time(workspace, screens, 1, "publish", ".git/shards/1", ".git/shards/2");
    }
    table.print();
    return 0;
  }

  private void time(Workspace workspace, int screens, int exit, String... arguments)
      throws IOException {
    List<Timing> timings = new ArrayList<>();
    for (int round = 0; round < rounds; round++) {
      if (arguments[0].equals("accept")) {
        // Accepting an unchanged screen writes nothing.
        Folders.delete(workspace.locks());
      }
      Launch.Ended ended = new SpecgateTool(workspace).launch(Map.of(), arguments).run(round == 0);
      timings.add(new Timing(ended.exec().expecting(exit).seconds(), ended.peak(), Set.of()));
    }
    table.add(
        arguments[0],
        screens * 2,
        screens * MODULES_A_SCREEN,
        Table.decimal(Timing.median(timings)),
        timings.getFirst().peak().all());
  }

  /**
   * Each screen is the checkout page, and has a tree of modules of its own for impact to follow.
   */
  private static Workspace project(int screens) throws IOException {
    Workspace workspace = Workspace.create("commands/" + screens);
    Folders.copy(Workspace.checkout().resolve("testbed/src/main/checkout"), workspace.root());
    ObjectNode config = UserJson.read(workspace.root().resolve(Project.CONFIG), ObjectNode.class);
    JsonNode checkout = config.withObject("/screens").remove("checkout");
    for (int screen = 0; screen < screens; screen++) {
      ObjectNode copy = checkout.asObject().deepCopy();
      copy.withArray("/sources").add(MODULE.formatted(screen, 0));
      config.withObject("/screens").set("checkout-" + screen, copy);
      for (int module = 0; module < MODULES_A_SCREEN; module++) {
        Folders.write(
            workspace.root().resolve(MODULE.formatted(screen, module)), source(screen, module));
      }
    }
    workspace.save(config);
    workspace.commit("Start the project");
    return workspace;
  }

  private static String source(int screen, int module) {
    Stream<String> imports =
        IntStream.of(2 * module + 1, 2 * module + 2)
            .filter(child -> child < MODULES_A_SCREEN)
            .mapToObj("import './module%d';\n"::formatted);
    Stream<String> body =
        IntStream.range(0, 80)
            .mapToObj(line ->
                "export const value%d = 'screen %d, module %d';\n".formatted(line, screen, module));
    return Stream.concat(imports, body).collect(Collectors.joining());
  }
}
