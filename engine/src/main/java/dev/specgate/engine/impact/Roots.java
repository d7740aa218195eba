package dev.specgate.engine.impact;

import dev.specgate.engine.impact.graph.ImportGraph;
import dev.specgate.engine.impact.graph.ImportGraph.Use;
import dev.specgate.engine.impact.graph.Listing;
import dev.specgate.engine.impact.graph.Packages;
import dev.specgate.engine.impact.graph.Slashed;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The files that something other than an import brings into an app: entries, layouts, configs. */
final class Roots {
  /** Frameworks load these by their place, even if some file imports them too. */
  private static final Pattern LOADED_BY_NAME =
      Pattern.compile(
          "(^|/)(app/(.*/)?(layout|template)|app/root|pages/_(app|document)|\\+layout[^/]*)\\.\\w+$");

  private static final Pattern AUTO_IMPORTED =
      Pattern.compile("(^|/)(components|composables|layouts|plugins|stores|utils)/");
  private static final Set<String> AUTO_IMPORTERS =
      Set.of("nuxt", "unplugin-vue-components", "unplugin-auto-import");

  /** A script that only tests import is a helper of theirs, unless it is named like an entry. */
  private static final Pattern ENTRY =
      Pattern.compile(
          "(?i)(^|/)(pages|routes|controllers)/|(^|/)(_?app|main|index|root|entry|client|server|bootstrap|middleware|hooks|page|route"
              + "|loading|error|not-found|\\+\\w+)\\b[^/]*$|layout|(?<!\\.[jt]s|\\.[jt]sx|\\.[cm][jt]s)$");

  private static final Pattern ROUTER =
      Pattern.compile("(?i)rout|(^|/)(_?app|main|index|root|entry|pages?|screens|views)\\b[^/]*$");
  private static final Pattern PAGE =
      Pattern.compile("(?i)page|screen|view|route|^(index|main)\\.");
  private static final Pattern SCRIPT = Pattern.compile("\\.([cm]?[jt]sx?|vue|svelte|astro)$");

  private final ImportGraph graph;
  private final Sources sources;
  private final Inert inert;
  private final Set<String> sharedPages = new HashSet<>();
  private final Set<String> roots = new HashSet<>();
  private final Set<String> live = new HashSet<>();

  Roots(Listing files, Packages packages, ImportGraph graph, Sources sources) {
    this.graph = graph;
    this.sources = sources;
    this.inert = sources.inert();
    sources.screens().forEach(screen -> sources.page(screen).ifPresent(sharedPages::add));
    sharedPages.removeAll(sources.files());
    roots.addAll(sharedPages);
    List<String> others =
        files.all().stream().filter(file -> !inert.is(file) && !isSource(file)).toList();
    Set<String> tested = new HashSet<>();
    Set<String> apps = sources.files().stream().map(packages::owner).collect(Collectors.toSet());
    for (String file : others) {
      // Another package's import says nothing of how an app loads its own files.
      String owner = packages.owner(file);
      Predicate<Use> explains =
          use ->
              use.certain()
                  && (!apps.contains(owner)
                      || (!use.wholesale() && packages.owner(use.user()).equals(owner)));
      if (isLoadedByName(file, packages) || graph.usesOf(file).stream().noneMatch(explains)) {
        roots.add(file);
      }
    }
    spread(sources.files(), live);
    spread(roots, live);
    // What is left is used by tests alone, or by a circle of files that nothing else imports.
    spread(files.all().stream().filter(inert::is).toList(), tested);
    for (String file : others) {
      if (!live.contains(file) && (!tested.contains(file) || ENTRY.matcher(file).find())) {
        roots.add(file);
        spread(List.of(file), live);
      }
    }
  }

  boolean has(String file) {
    return roots.contains(file);
  }

  /** Whether a screen's sources or a root lead to the file. */
  boolean isLive(String file) {
    return live.contains(file);
  }

  /**
   * Whether a use leads on towards a root. It ends at a screen's sources, so that a router does not
   * tie all screens together; but a header that shows the cart's badge takes it to every page.
   */
  boolean leadsOn(Use use) {
    if (!isSource(use.used()) || sharedPages.contains(use.user())) {
      return true;
    }
    return use.certain()
        && !isSource(use.user())
        && SCRIPT.matcher(use.user()).find()
        && !ROUTER.matcher(use.user()).find()
        && sources.screensOf(use.used()).stream().noneMatch(screen -> isPage(use.used(), screen));
  }

  private boolean isPage(String file, String screen) {
    String name = Slashed.name(file);
    return PAGE.matcher(name).find()
        || sources.filesOf(screen).size() == 1
        || letters(name.split("\\.", 2)[0]).equals(letters(screen))
        || letters(name.split("\\.", 2)[0]).equals(letters(Slashed.name(Slashed.folder(file))));
  }

  private static String letters(String name) {
    return name.toLowerCase(Locale.ROOT).replaceAll("[\\W_]", "");
  }

  /** Whether a framework wraps the file around every page in and below its folder. */
  static boolean isLayout(String file) {
    return (file.contains("app") || file.contains("/_") || file.contains("+"))
        && LOADED_BY_NAME.matcher(file).find();
  }

  private boolean isLoadedByName(String file, Packages packages) {
    return inert.role(file) != Role.OTHER
        || isLayout(file)
        || (!Collections.disjoint(packages.dependenciesOf(packages.owner(file)), AUTO_IMPORTERS)
            && AUTO_IMPORTED.matcher(file).find());
  }

  private boolean isSource(String file) {
    return !sources.screensOf(file).isEmpty();
  }

  private void spread(Collection<String> start, Set<String> reached) {
    Deque<String> open = new ArrayDeque<>();
    start.stream().filter(reached::add).forEach(open::add);
    while (!open.isEmpty()) {
      for (Use use : graph.usesBy(open.pop())) {
        if (inert.counts(use) && reached.add(use.used())) {
          open.add(use.used());
        }
      }
    }
  }
}
