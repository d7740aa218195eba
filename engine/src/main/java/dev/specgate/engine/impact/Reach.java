package dev.specgate.engine.impact;

import static java.util.Objects.requireNonNull;

import dev.specgate.engine.impact.graph.ImportGraph;
import dev.specgate.engine.impact.graph.ImportGraph.Gap;
import dev.specgate.engine.impact.graph.Listing;
import dev.specgate.engine.impact.graph.Packages;
import dev.specgate.engine.impact.graph.Slashed;
import java.io.File;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Follows changed files to screens. Each method adds to a map from screen to reason. */
final class Reach {
  /** Build scripts load files by computed paths, and no page runs them. */
  private static final Pattern TOOLING = Pattern.compile("(^|/)(scripts?|tools|bin|config)/[^/]*$");

  private final ImportGraph graph;
  private final Listing files;
  private final Sources sources;
  private final Inert inert;
  private final Roots roots;
  private final Territory territory;
  private final UnaryOperator<String> shown;

  Reach(
      ImportGraph graph,
      Listing files,
      Packages packages,
      Sources sources,
      UnaryOperator<String> shown) {
    this.graph = graph;
    this.files = files;
    this.sources = sources;
    this.inert = sources.inert();
    this.roots = new Roots(files, packages, graph, sources);
    this.territory = new Territory(files, packages, graph, sources);
    this.shown = shown;
  }

  /** The screens whose sources are or import a changed file. A muted one has to be imported. */
  void byImports(List<String> changed, Set<String> muted, Map<String, String> reasons) {
    Trail trail = new Trail(graph, changed, inert::counts);
    for (String file : trail.files()) {
      if (!muted.contains(file)) {
        sources.screensOf(file).forEach(s -> reasons.computeIfAbsent(s, _ -> chain(trail, file)));
      }
    }
    // A layout that one screen lists as its own still wraps the others below it.
    for (String file : trail.files()) {
      if (!muted.contains(file) && !sources.screensOf(file).isEmpty() && Roots.isLayout(file)) {
        String folder = Slashed.folder(file);
        select(
            s -> sources.filesOf(s).stream().anyMatch(own -> Slashed.within(folder, own)),
            () -> chain(trail, file) + ", a layout above it",
            reasons);
      }
    }
  }

  /** The screens that a changed file reaches from above, or in ways that no import shows. */
  void byRoots(List<String> changed, Map<String, String> reasons) {
    for (String file : changed) {
      Role role = inert.role(file);
      if (role == Role.LOCK_FILE || role == Role.BUILD_CONFIG) {
        select(
            s -> territory.mightReach(file, s),
            () -> shown.apply(file) + " is " + role.noun,
            reasons);
      } else if (role == Role.OTHER && (roots.has(file) || territory.isUncharted(file))) {
        select(
            s -> territory.mightReach(file, s) && (roots.has(file) || roots.isLive(file)),
            () -> shown.apply(file) + " is in no screen's sources, and no screen imports it",
            reasons);
      }
    }
    Trail trail = towardsRoots(changed);
    for (String file : trail.files()) {
      if (roots.has(file)) {
        select(
            screen -> isRootOf(file, screen),
            () -> chain(trail, file) + ", an entry or layout outside every screen's sources",
            reasons);
      }
    }
  }

  /** The screens behind an import that may name a changed file. Returns the gaps that decided. */
  Set<Gap> byGaps(List<String> changed, Map<String, String> reasons) {
    Map<String, Gap> gaps = new LinkedHashMap<>();
    graph.gaps().stream()
        .filter(gap -> inert.role(gap.file()) != Role.BUILD_CONFIG)
        .filter(gap -> !TOOLING.matcher(gap.file()).find() || isImported(gap.file()))
        .forEach(gap -> gaps.putIfAbsent(gap.file(), gap));
    Map<String, List<String>> chains = behind(gaps.keySet());
    Set<Gap> decisive = new LinkedHashSet<>();
    chains.forEach((screen, chain) -> {
      Optional<String> cause =
          changed.stream().filter(file -> territory.mightReach(file, screen)).findFirst();
      if (cause.isPresent() && !reasons.containsKey(screen)) {
        Gap gap = requireNonNull(gaps.get(chain.getFirst()));
        decisive.add(gap);
        reasons.put(
            screen,
            "%s changed, and %s %s%s"
                .formatted(
                    shown.apply(cause.get()),
                    shown.apply(gap.file()),
                    gap.what(),
                    chain.size() > 1 ? ": " + arrows(chain) : ""));
      }
    });
    return decisive;
  }

  /** For each screen that one of the files reaches, the chain from that file. */
  private Map<String, List<String>> behind(Set<String> start) {
    Map<String, List<String>> chains = new LinkedHashMap<>();
    Trail imported = new Trail(graph, start, inert::counts);
    for (String file : imported.files()) {
      sources.screensOf(file).forEach(s -> chains.computeIfAbsent(s, _ -> imported.chain(file)));
    }
    Trail above = towardsRoots(start);
    for (String file : above.files()) {
      if (roots.has(file) && isCheckedOut(file)) {
        sources.screens().stream()
            .filter(screen -> !chains.containsKey(screen) && isRootOf(file, screen))
            .forEach(screen -> chains.put(screen, above.chain(file)));
      }
    }
    return chains;
  }

  /** Whether some screen's sources import the file. */
  boolean isImported(String file) {
    return new Trail(graph, List.of(file), inert::counts)
        .files().stream().skip(1).anyMatch(user -> !sources.screensOf(user).isEmpty());
  }

  Optional<String> whyHarmless(String file) {
    if (!roots.isLive(file)) {
      return Optional.of(inert.is(file) ? "is " + inert.role(file).noun : "is used by tests alone");
    }
    return sources.screens().stream().anyMatch(screen -> territory.mightReach(file, screen))
        ? Optional.empty()
        : Optional.of("belongs to another app");
  }

  private Trail towardsRoots(Collection<String> start) {
    return new Trail(graph, start, use -> roots.leadsOn(use) && inert.counts(use));
  }

  /** What a sparse checkout leaves out is not part of the running app. */
  private boolean isCheckedOut(String file) {
    return new File(files.root().toFile(), file).exists();
  }

  private boolean isRootOf(String root, String screen) {
    if (sources.isStory(screen)) {
      // Storybook renders a story with its own config, and never through the app's entry.
      return inert.role(root) == Role.BUILD_CONFIG && territory.inApp(root, screen);
    }
    Optional<String> page = sources.page(screen);
    if (page.isPresent() && root.equals(page.get())) {
      return true;
    }
    boolean otherPage =
        page.isPresent()
            && Slashed.within(sources.served(screen).orElseThrow(), root)
            && Slashed.extension(root).startsWith("htm")
            && files.text(root).toLowerCase(Locale.ROOT).matches("(?s).*<(!doctype|html)\\b.*");
    return !otherPage && territory.inApp(root, screen);
  }

  private void select(
      Predicate<String> which, Supplier<String> reason, Map<String, String> reasons) {
    for (String screen : sources.screens()) {
      if (!reasons.containsKey(screen) && which.test(screen)) {
        reasons.put(screen, reason.get());
      }
    }
  }

  private String chain(Trail trail, String file) {
    return arrows(trail.chain(file));
  }

  private String arrows(List<String> chain) {
    return chain.stream().map(shown).collect(Collectors.joining(" ← "));
  }
}
