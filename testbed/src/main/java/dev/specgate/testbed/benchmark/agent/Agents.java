package dev.specgate.testbed.benchmark.agent;

import dev.specgate.engine.Fault;
import dev.specgate.testbed.benchmark.Table;
import dev.specgate.testbed.benchmark.Workspace;
import dev.specgate.testbed.sites.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Times a round of the checkout on a warm server and from a cold start, turn about. */
@Command(name = "agent", description = "Times a warm verify_ui against a cold verify.")
public final class Agents implements Callable<Integer> {
  private static final double TARGET = 1.0 / 3;

  @Option(names = "--rounds", description = "Rounds of each (default 7).")
  int rounds = 7;

  @Override
  public Integer call() throws IOException {
    Workspace workspace = Workspace.create("agent");
    Folders.copy(Workspace.checkout().resolve("testbed/src/main/checkout"), workspace.root());
    workspace.commit("Start the project");
    Path css = workspace.root().resolve("site/checkout.css");
    String faithful = Files.readString(css);
    Map<String, String> environment = new HashMap<>(System.getenv());
    environment.keySet().removeIf(name -> name.startsWith("FIGMA_"));
    environment.put("SPECGATE_BROWSER", Workspace.browser().toString());

    Table table = new Table("Page", "Cold verify s", "Warm verify_ui s", "Share");
    boolean met = true;
    try (McpClient client = new McpClient(Workspace.command(), workspace.root(), environment)) {
      round(client, "PASS");
      for (boolean defect : List.of(true, false)) {
        List<Double> cold = new ArrayList<>();
        List<Double> warm = new ArrayList<>();
        for (int round = 0; round < rounds; round++) {
          // Each round has an edit of its own, so that a stale answer would show.
          int margin = 40 + round;
          Files.writeString(
              css,
              faithful
                  + (defect ? ".summary { margin-top: " + margin + "px }" : "/* " + round + " */"));
          warm.add(round(client, defect ? "got " + margin + "px" : "PASS"));
          cold.add(
              workspace
                  .specgate("verify", "checkout", "mobile")
                  .expecting(defect ? 1 : 0)
                  .seconds());
        }
        double share = median(warm) / median(cold);
        met &= share < TARGET;
        table.add(
            defect ? "One defect" : "Faithful",
            Table.decimal(median(cold)),
            Table.decimal(median(warm)),
            Table.decimal(share));
      }
    }
    table.print();
    return met ? 0 : 1;
  }

  private static double round(McpClient client, String expected) {
    long start = System.nanoTime();
    String text =
        client.call("verify_ui", Map.of("screen", "checkout", "viewport", "mobile")).text();
    if (!text.contains(expected)) {
      throw Fault.infrastructure("verify_ui did not say \"" + expected + "\":\n" + text);
    }
    return (System.nanoTime() - start) / 1e9;
  }

  private static double median(List<Double> seconds) {
    return seconds.stream().sorted().toList().get(seconds.size() / 2);
  }
}
