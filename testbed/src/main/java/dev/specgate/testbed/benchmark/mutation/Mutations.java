package dev.specgate.testbed.benchmark.mutation;

import dev.specgate.engine.Fault;
import dev.specgate.testbed.benchmark.Workspace;
import dev.specgate.testbed.sites.Exec;
import dev.specgate.testbed.sites.Folders;
import dev.specgate.testbed.sites.Site;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.node.ObjectNode;

/** Accepts each site, then makes one change at a time and scores what guard says of it. */
@Command(
    name = "mutations",
    description = "Scores guard on labelled defects and invisible refactors.")
public final class Mutations implements Callable<Integer> {
  @Parameters(
      paramLabel = "NAME",
      description = "A site, a case, site/case, tuning or held-out. All when left out.")
  List<String> names = new ArrayList<>();

  @Option(names = "--missed", description = "Only the cases that were missed when last run.")
  boolean onlyMissed;

  @Option(names = "--labels", description = "Only confirm the labels by comparing pixels.")
  boolean onlyLabels;

  @Option(names = "--verbose", description = "Print the findings of right answers too.")
  boolean verbose;

  private final Totals totals = new Totals();
  private boolean labelsHold = true;

  @Override
  public Integer call() throws IOException {
    boolean any = false;
    try (Camera camera = new Camera()) {
      for (Site site : Site.values()) {
        Cases cases = Cases.of(site);
        List<Case> chosen =
            Stream.concat(cases.tuning().stream(), cases.heldOut().stream())
                .filter(change -> wanted(site, change, setOf(cases, change)))
                .toList();
        if (!chosen.isEmpty()) {
          any = true;
          run(site, cases, chosen, camera);
        }
      }
    }
    if (!any) {
      throw Fault.input("No case matches " + names + (onlyMissed ? " and was missed." : "."));
    }
    return totals.print() && labelsHold ? 0 : 1;
  }

  private void run(Site site, Cases cases, List<Case> chosen, Camera camera) throws IOException {
    Workspace workspace = Workspace.create("mutations/" + site.label());
    site.install(workspace.root());
    workspace.save(config(site, chosen));
    workspace.commit("Install the site");
    Labels labels = new Labels(site, workspace, camera);
    List<Case> confirmed = new ArrayList<>();
    for (Case change : chosen) {
      if (labels.confirm(cases, change)) {
        confirmed.add(change);
      }
    }
    labelsHold &= confirmed.size() == chosen.size();
    if (onlyLabels) {
      return;
    }
    site.build(workspace.root());
    workspace.specgate("accept", "--reason", "The site as published").orFail();
    workspace.commit("Accept the site");
    for (Case change : confirmed) {
      workspace.reset();
      List<Edit.Expected> expected = cases.apply(change, workspace.root());
      site.build(workspace.root());
      Exec guard = workspace.specgate("guard", change.page(), change.viewport(), "--json");
      Score score = new Score(expected, guard.exit(), Workspace.JSON.readTree(guard.out()));
      totals.add(setOf(cases, change), score);
      report(site, change, score);
    }
    System.out.println("The last change is still in place in " + workspace.root());
  }

  private void report(Site site, Case change, Score score) throws IOException {
    String name = site.label() + "/" + change.name();
    List<String> misses = score.misses();
    if (misses.isEmpty()) {
      System.out.println("ok   " + name + (verbose ? "\n" + score.inFull() : ""));
      Files.deleteIfExists(missFile(site, change));
    } else {
      String view = change.page() + " " + change.viewport();
      System.out.println(
          "MISS " + name + " (" + view + "): " + String.join(", ", misses) + "\n" + score.inFull());
      Folders.write(missFile(site, change), score.result().toPrettyString());
    }
  }

  private boolean wanted(Site site, Case change, String set) {
    List<String> answersTo =
        List.of(site.label(), set, change.name(), site.label() + "/" + change.name());
    return (names.isEmpty() || !Collections.disjoint(names, answersTo))
        && (!onlyMissed || Files.exists(missFile(site, change)));
  }

  private static String setOf(Cases cases, Case change) {
    return cases.heldOut().contains(change) ? "held-out" : "tuning";
  }

  private static Path missFile(Site site, Case change) {
    return Workspace.home().resolve("missed/" + site.label() + "." + change.name() + ".json");
  }

  /** Only the captures that the cases look at. */
  private static ObjectNode config(Site site, List<Case> chosen) {
    Map<String, String> paths = new TreeMap<>();
    chosen.forEach(change -> paths.put(change.page(), site.path(change.page())));
    ObjectNode config = Workspace.config(paths);
    chosen.forEach(change ->
        config.withObject("/screens/" + change.page() + "/viewports/" + change.viewport()));
    return config;
  }
}
