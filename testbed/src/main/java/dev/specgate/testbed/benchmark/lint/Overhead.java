package dev.specgate.testbed.benchmark.lint;

import dev.specgate.testbed.benchmark.Median;
import dev.specgate.testbed.benchmark.Table;
import dev.specgate.testbed.benchmark.Workspace;
import dev.specgate.testbed.sites.Site;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import tools.jackson.databind.node.ObjectNode;

/** What lint adds to a whole {@code ci} process that guards every page of a site. */
@Command(name = "lint-overhead", description = "Times ci with and without lint, in turns.")
public final class Overhead implements Callable<Integer> {
  private static final double TARGET = 0.10;

  @Option(names = "--rounds", description = "Runs of each; 5 by default.")
  int rounds = 5;

  @Override
  public Integer call() throws IOException {
    Workspace workspace = Workspace.create("lint-overhead");
    Site.SB_ADMIN.install(workspace.root());
    ObjectNode config = Workspace.config(Site.SB_ADMIN.paths());
    config.putObject("lint").put("failOn", "new");
    workspace.save(config);
    workspace.specgate("accept", "--reason", "The site as published").orFail();
    workspace.commit("Accept the site");
    List<Double> without = new ArrayList<>();
    List<Double> with = new ArrayList<>();
    for (int run = 0; run < 2 * rounds; run++) {
      // Without, with, with, without: a machine that slows down does so for both alike.
      boolean lint = (run + 1) / 2 % 2 == 1;
      config.putObject("ci").put("lint", lint);
      workspace.save(config);
      (lint ? with : without).add(workspace.specgate("ci").orFail().seconds());
    }
    Table table = new Table("ci runs", "Median seconds", "Each run");
    table.add("guard", Table.decimal(Median.of(without)), each(without));
    table.add("guard and lint", Table.decimal(Median.of(with)), each(with));
    table.print();
    double added = Median.of(with) / Median.of(without) - 1;
    System.out.println("\nlint adds " + Table.decimal(100 * added) + "%");
    return added < TARGET ? 0 : 1;
  }

  private static List<String> each(List<Double> seconds) {
    return seconds.stream().map(Table::decimal).toList();
  }
}
