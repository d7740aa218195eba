package dev.specgate.engine.impact;

import static java.util.Objects.requireNonNull;

import dev.specgate.engine.config.ImpactSettings;
import dev.specgate.engine.config.Project;
import dev.specgate.engine.git.Change;
import dev.specgate.engine.impact.graph.Glob;
import dev.specgate.engine.impact.graph.ImportGraph;
import dev.specgate.engine.impact.graph.Listing;
import dev.specgate.engine.impact.graph.Packages;
import dev.specgate.engine.impact.graph.Slashed;
import dev.specgate.engine.lock.LockStore;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Applies the rules of selection to one change. A screen keeps the first reason that it gets. */
final class Selector {
  private static final int GAPS_WARNED = 5;

  private final Project project;
  private final Change.Known change;
  private final String folder;
  private final Listing files;
  private final Packages packages;
  private final Sources sources;
  private final Inert inert;
  private final Map<String, String> reasons = new HashMap<>();
  private final Map<String, String> ignored = new TreeMap<>();
  private final List<String> warnings;

  /** Changed files for the graph to explain, and those of them that the config ignores. */
  private final List<String> traced = new ArrayList<>();

  private final Map<String, String> muted = new HashMap<>();

  Selector(Project project, Change.Known change) {
    this.project = project;
    this.change = change;
    this.folder = change.pathOf(project.root());
    this.files = new Listing(change.root(), change.files(), change.paths());
    this.packages = new Packages(files);
    this.sources = new Sources(project, folder, files, packages);
    this.inert = sources.inert();
    this.warnings = new ArrayList<>(sources.warnings());
  }

  Impact select() {
    reasons.putAll(sources.unbounded());
    sort();
    if (!traced.isEmpty() && !allSelected()) {
      trace();
    }
    return new Impact(
        sources.screens().stream()
            .filter(reasons::containsKey)
            .map(screen -> new Impact.Selected(screen, requireNonNull(reasons.get(screen))))
            .toList(),
        sources.screens().stream().filter(screen -> !reasons.containsKey(screen)).toList(),
        change.base(),
        ignored.entrySet().stream()
            .map(e -> new Impact.Ignored(shown(e.getKey()), e.getValue()))
            .toList(),
        warnings);
  }

  /** Settles the changed files that need no graph. */
  private void sort() {
    ImpactSettings settings = project.config().impact();
    Patterns always = Patterns.of(settings.always(), folder, files);
    settings.always().stream()
        .filter(glob -> glob.startsWith("**"))
        .forEach(anywhere -> always.included().add(Glob.of("", anywhere)));
    Patterns ignore = Patterns.of(settings.ignore(), folder, files);
    Map<String, String> screensByStem = new HashMap<>();
    project.targets().forEach(target -> screensByStem.put(target.stem(), target.screen()));
    for (String path : change.paths()) {
      Glob forced = always.match(path).orElse(null);
      Glob waived = ignore.match(path).orElse(null);
      boolean own = Slashed.within(Slashed.join(folder, Project.FOLDER), path);
      if (forced != null
          && (own
              || waived == null
              || Patterns.specificity(forced) >= Patterns.specificity(waived))) {
        selectAll(shown(path) + " matches " + deciding("always", forced, "ignore", waived));
      } else if (own) {
        sortOwn(path, screensByStem);
      } else if (waived != null) {
        muted.put(path, "matches " + deciding("ignore", waived, "always", forced));
        traced.add(path);
      } else if (path.startsWith(".github/workflows/") && files.text(path).contains("specgate")) {
        selectAll(shown(path) + " sets up how specgate runs");
      } else {
        traced.add(path);
      }
    }
  }

  private static String deciding(String key, Glob glob, String otherKey, @Nullable Glob other) {
    return "impact.%s \"%s\"".formatted(key, glob.text())
        + (other == null
            ? ""
            : ", which outranks impact.%s \"%s\"".formatted(otherKey, other.text()));
  }

  private void sortOwn(String path, Map<String, String> screensByStem) {
    String own = shown(path);
    if (own.equals(Project.CONFIG)) {
      Map<String, String> edited = ConfigChange.of(project, change);
      edited.forEach(reasons::putIfAbsent);
      if (edited.isEmpty()) {
        ignored.put(path, "changed for no screen");
      }
    } else if (Slashed.within(LockStore.PATH, own)) {
      String screen = screensByStem.get(Slashed.name(path).replaceFirst("\\.\\w+$", ""));
      if (screen == null) {
        ignored.put(path, "is the lock of no screen");
      } else {
        reasons.putIfAbsent(screen, "its lock " + own + " changed");
      }
    } else if (!sources.screensOf(path).isEmpty()) {
      sources.screensOf(path).forEach(screen -> reasons.putIfAbsent(screen, own));
    } else if (!own.matches("[^/]+/(out|cache|report)/.*|.*/\\.gitignore")) {
      selectAll(own + " applies to every screen");
    }
  }

  private void trace() {
    ImportGraph graph = new ImportGraph(files, packages, scanned());
    if (traced.stream().anyMatch(files.deleted()::contains)) {
      traced.forEach(path -> graph.recall(path, () -> change.contents().apply(path)));
    }
    Reach reach = new Reach(graph, files, packages, sources, this::shown);
    // An ignored file in a screen's own folder counts only if something there imports it.
    reach.byImports(traced, muted.keySet(), reasons);
    List<String> heeded = traced.stream().filter(path -> !muted.containsKey(path)).toList();
    reach.byRoots(heeded, reasons);
    List<String> potent = heeded.stream().filter(path -> !inert.is(path)).toList();
    warn(reach.byGaps(potent, reasons));
    for (String path : traced) {
      String rule = muted.get(path);
      if (rule == null) {
        reach.whyHarmless(path).ifPresent(why -> ignored.put(path, why));
      } else if (!reach.isImported(path)) {
        ignored.put(path, rule);
      }
    }
  }

  /** As if a file in each screen's app had changed. */
  List<String> flaws() {
    if (sources.unbounded().size() < sources.screens().size()) {
      ImportGraph graph = new ImportGraph(files, packages, scanned());
      Reach reach = new Reach(graph, files, packages, sources, this::shown);
      warn(reach.byGaps(List.copyOf(sources.files()), new HashMap<>(sources.unbounded())));
    }
    return warnings;
  }

  private void warn(Set<ImportGraph.Gap> gaps) {
    gaps.stream()
        .limit(GAPS_WARNED)
        .map(gap ->
            shown(gap.file()) + " " + gap.what() + ", so screens that use it cannot be skipped.")
        .forEach(warnings::add);
  }

  private Collection<String> scanned() {
    List<String> scan = project.config().impact().scan();
    if (scan.isEmpty()) {
      return files.all();
    }
    Patterns patterns = Patterns.of(scan, folder, files);
    Set<String> start = new LinkedHashSet<>(sources.files());
    files.all().stream().filter(path -> patterns.match(path).isPresent()).forEach(start::add);
    return start;
  }

  private void selectAll(String reason) {
    sources.screens().forEach(screen -> reasons.putIfAbsent(screen, reason));
  }

  private boolean allSelected() {
    return reasons.size() == sources.screens().size();
  }

  /** From the project's folder, as globs are written. */
  private String shown(String path) {
    String up = "";
    String at = folder;
    for (; !Slashed.within(at, path); at = Slashed.folder(at)) {
      up += "../";
    }
    return up + path.substring(Math.min(path.length(), at.isEmpty() ? 0 : at.length() + 1));
  }
}
