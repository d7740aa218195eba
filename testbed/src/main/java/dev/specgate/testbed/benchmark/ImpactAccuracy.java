package dev.specgate.testbed.benchmark;

import dev.specgate.engine.Fault;
import dev.specgate.engine.config.Project;
import dev.specgate.engine.git.Base;
import dev.specgate.engine.git.Change;
import dev.specgate.engine.git.Checkout;
import dev.specgate.engine.impact.Impact;
import dev.specgate.engine.impact.graph.Glob;
import dev.specgate.testbed.sites.Exec;
import dev.specgate.testbed.sites.Folders;
import dev.specgate.testbed.sites.Npm;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.JsonNode;

/**
 * Changes each source file of a code base in turn, and holds the selection against a peer's graph.
 */
@Command(
    name = "impact-accuracy",
    description =
        "Compares impact with dependency-cruiser on a front-end code base of your choice.")
final class ImpactAccuracy implements Callable<Integer> {
  private static final Pattern TEST =
      Pattern.compile(
          "\\.(test|spec|stories|d)\\.|(^|/)(__tests__|__mocks__|tests?|e2e|\\.storybook)/|[sS]etup-?[tT]ests");
  private static final int THROUGH_THE_COMMAND = 10;

  @Parameters(paramLabel = "FOLDER", description = "Its tsconfig.json is used. It is copied first.")
  Path folder = Path.of("");

  @Option(names = "--screens", required = true, description = "A glob; each match is one screen.")
  String screenGlob = "";

  @Option(names = "--verbose", description = "Prints the reason of each needless selection.")
  boolean verbose;

  private final Map<String, Set<String>> importers = new TreeMap<>();

  @Override
  public Integer call() throws IOException {
    Workspace workspace = Workspace.create("impact/" + folder.toAbsolutePath().getFileName());
    Folders.copy(folder, workspace.root());
    Set<String> pages = configure(workspace);
    Project project = Project.find(workspace.root());
    Change.Known clean;
    try (Checkout checkout = Checkout.around(workspace.root()).orElseThrow()) {
      clean = (Change.Known) checkout.changeSince(new Base.Local("HEAD"));
    }
    cruise(workspace.root(), clean.files());
    int[] totals = new int[5];
    int count = 0;
    for (String file : importers.keySet()) {
      Impact impact =
          Impact.of(
              project,
              new Change.Known(
                  clean.root(),
                  clean.base(),
                  new TreeSet<>(Set.of(file)),
                  clean.files(),
                  clean.contents()));
      if (count++ % Math.max(1, importers.size() / THROUGH_THE_COMMAND) == 0) {
        confirm(workspace, file, impact);
      }
      score(file, impact, pages, totals);
    }
    Table table =
        new Table(
            "Files",
            "Screens",
            "Implied",
            "Missed",
            "Selected",
            "Through an entry",
            "Needless",
            "Share");
    table.add(
        importers.size(),
        pages.size(),
        totals[0],
        totals[1],
        totals[2],
        totals[3],
        totals[4],
        Table.decimal(100.0 * totals[4] / totals[2]) + "%");
    table.print();
    return totals[1] == 0 ? 0 : 1;
  }

  /** Adds to: implied, missed, selected, selected through an entry, needless. */
  private void score(String file, Impact impact, Set<String> pages, int[] totals) {
    Set<String> implied = new HashSet<>(above(file, Set.of()));
    implied.retainAll(pages);
    Set<String> selected = new HashSet<>();
    boolean entry =
        above(file, pages).stream().anyMatch(user -> !pages.contains(user) && isEntry(user));
    boolean told = !verbose;
    for (Impact.Selected screen : impact.screens()) {
      String page = screen.screen().replace('+', '/');
      selected.add(page);
      if (!implied.contains(page)) {
        totals[entry ? 3 : 4]++;
        if (!entry && !told) {
          told = true;
          System.out.println("needless: " + screen.reason());
        }
      }
    }
    Set<String> due = entry ? pages : implied;
    List<String> missed = implied.stream().filter(page -> !selected.contains(page)).toList();
    missed.forEach(page -> System.out.println("MISSED: " + file + " reaches " + page));
    if (verbose && !selected.containsAll(due)) {
      System.out.println("only some screens, though an entry imports it: " + file);
    }
    totals[0] += implied.size();
    totals[1] += missed.size();
    totals[2] += selected.size();
  }

  private boolean isEntry(String file) {
    return !TEST.matcher(file).find() && importers.getOrDefault(file, Set.of()).isEmpty();
  }

  /** The file and all that imports it, going no further than {@code stops}. */
  private Set<String> above(String file, Set<String> stops) {
    Set<String> all = new HashSet<>(Set.of(file));
    for (Deque<String> open = new ArrayDeque<>(all); !open.isEmpty(); ) {
      String next = open.pop();
      if (!stops.contains(next)) {
        importers.getOrDefault(next, Set.of()).stream().filter(all::add).forEach(open::add);
      }
    }
    return all;
  }

  private Set<String> configure(Workspace workspace) throws IOException {
    Glob glob = Glob.of("", screenGlob);
    var config = Workspace.config(Map.of());
    config.putObject("app").put("url", "http://localhost:5173");
    Set<String> pages = new TreeSet<>();
    for (Path file : Folders.files(workspace.root())) {
      String path = workspace.root().relativize(file).toString();
      if (glob.matches(path) && !TEST.matcher(path).find()) {
        pages.add(path);
        config
            .withObject("screens")
            .putObject(path.replace('/', '+'))
            .putArray("sources")
            .add(path);
      }
    }
    workspace.save(config);
    workspace.commit("Add the code base");
    return pages;
  }

  private void cruise(Path root, Set<String> files) throws IOException {
    Path tools = Npm.install("dependency-cruiser@16.10.4", "typescript@5.9.3");
    String command = tools.resolve(".bin/depcruise") + " --no-config --ts-config tsconfig.json";
    String graph =
        Exec.in(root, List.of((command + " --ts-pre-compilation-deps -T json .").split(" ", 0)))
            .orFail()
            .out();
    for (JsonNode module : Workspace.JSON.readTree(graph).path("modules")) {
      String user = module.path("source").asString();
      if (files.contains(user)) {
        importers.computeIfAbsent(user, _ -> new HashSet<>());
        module.path("dependencies").findValuesAsString("resolved").stream()
            .filter(files::contains)
            .forEach(used -> importers.computeIfAbsent(used, _ -> new HashSet<>()).add(user));
      }
    }
  }

  /** Running the command for every file would take too long; a sample shows that it agrees. */
  private static void confirm(Workspace workspace, String file, Impact expected)
      throws IOException {
    Files.writeString(workspace.root().resolve(file), "\n", StandardOpenOption.APPEND);
    String json = workspace.specgate("impact", "--json").orFail().out();
    workspace.reset();
    if (!Workspace.JSON
        .readTree(json)
        .path("screens")
        .equals(Workspace.JSON.valueToTree(expected.screens()))) {
      throw Fault.infrastructure("The command selects other screens for " + file + ":\n" + json);
    }
  }
}
