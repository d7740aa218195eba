package dev.specgate.testbed.benchmark.lint;

import dev.specgate.engine.Fault;
import dev.specgate.testbed.benchmark.Table;
import dev.specgate.testbed.benchmark.Workspace;
import dev.specgate.testbed.sites.Exec;
import dev.specgate.testbed.sites.Site;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Learns each site's contract, then scores what lint says of one changed page for each scenario.
 */
@Command(name = "lint", description = "Scores lint on labelled violations and legitimate changes.")
public final class Scenarios implements Callable<Integer> {
  private static final double TARGET = 0.95;

  @Parameters(
      paramLabel = "NAME",
      description = "A site, a scenario, tuning or held-out. All when left out.")
  List<String> names = new ArrayList<>();

  /** {@code extra} counts failing findings that the label does not call for. */
  private record Answer(String set, boolean violation, boolean named, int extra) {
    /** Failing for the wrong reason is a false alarm as well as a miss. */
    boolean falseAlarm() {
      return !named && extra > 0;
    }
  }

  private final List<Answer> answers = new ArrayList<>();

  @Override
  public Integer call() throws IOException {
    for (Site site : Site.values()) {
      Scenario.Corpus corpus = Scenario.Corpus.of(site);
      List<Scenario> chosen =
          corpus.all().stream()
              .filter(s ->
                  names.isEmpty()
                      || !Collections.disjoint(
                          names, List.of(site.label(), s.name(), setOf(corpus, s))))
              .toList();
      if (!chosen.isEmpty()) {
        run(site, corpus, chosen);
      }
    }
    if (answers.isEmpty()) {
      throw Fault.input("No scenario matches " + names + ".");
    }
    Table table =
        new Table(
            "Set",
            "Violations",
            "Legitimate",
            "Found",
            "False alarms",
            "Extra findings",
            "Precision",
            "Recall");
    for (String set : answers.stream().map(Answer::set).distinct().toList()) {
      score(set, answers.stream().filter(answer -> answer.set.equals(set)).toList(), table);
    }
    boolean met = score("all", answers, table);
    table.print();
    return met ? 0 : 1;
  }

  private void run(Site site, Scenario.Corpus corpus, List<Scenario> chosen) throws IOException {
    Workspace workspace = Workspace.create("lint/" + site.label());
    site.install(workspace.root());
    Map<String, String> paths = new LinkedHashMap<>(site.paths());
    paths.keySet().retainAll(corpus.pages());
    workspace.save(Workspace.config(paths));
    workspace.specgate("accept", "--reason", "The site as published").orFail();
    for (Scenario scenario : chosen) {
      paths.put(scenario.name(), site.path(scenario.name()));
      scenario.copyPage(site, workspace);
    }
    ObjectNode config = Workspace.config(paths);
    chosen.forEach(
        s -> config.withObject("/screens/" + s.name() + "/viewports").putObject(s.viewport()));
    workspace.save(config);
    workspace.commit("Accept the site");
    for (Scenario scenario : chosen) {
      scenario.apply(workspace.root().resolve(site.file(scenario.name())), corpus.slot());
    }
    Exec lint = workspace.specgate("lint", "--fail-on", "new", "--json").expecting(0, 1);
    for (JsonNode screen : Workspace.JSON.readTree(lint.out()).path("screens")) {
      chosen.stream()
          .filter(scenario -> scenario.name().equals(screen.path("screen").asString()))
          .forEach(scenario -> judge(site, setOf(corpus, scenario), scenario, screen));
    }
  }

  private void judge(Site site, String set, Scenario scenario, JsonNode screen) {
    List<JsonNode> failing =
        screen
            .path("findings")
            .valueStream()
            .filter(finding -> !finding.path("severity").asString().equals("low"))
            .toList();
    int named = (int) failing.stream().filter(scenario::isNamedBy).count();
    Answer answer =
        new Answer(set, scenario.breaks() != null, named > 0, failing.size() - Math.min(1, named));
    answers.add(answer);
    boolean right = answer.violation ? answer.named : answer.extra == 0;
    System.out.println((right ? "ok   " : "MISS ") + site.label() + "/" + scenario.name());
    for (JsonNode f : failing) {
      System.out.printf(
          "       %s %s: %s, want %s%n",
          f.path("key").asString(),
          f.path("property").asString(),
          f.path("got").asString(),
          f.path("want").asString());
    }
  }

  private static boolean score(String set, List<Answer> answers, Table table) {
    long violations = answers.stream().filter(Answer::violation).count();
    long found = answers.stream().filter(Answer::named).count();
    long alarms = answers.stream().filter(Answer::falseAlarm).count();
    double precision = alarms == 0 ? 1 : (double) found / (found + alarms);
    double recall = violations == 0 ? 1 : (double) found / violations;
    table.add(
        set,
        violations,
        answers.size() - violations,
        found,
        alarms,
        answers.stream().mapToInt(Answer::extra).sum(),
        Table.decimal(100 * precision) + "%",
        Table.decimal(100 * recall) + "%");
    return precision >= TARGET && recall >= TARGET;
  }

  private static String setOf(Scenario.Corpus corpus, Scenario scenario) {
    return corpus.heldOut().contains(scenario) ? "held-out" : "tuning";
  }
}
