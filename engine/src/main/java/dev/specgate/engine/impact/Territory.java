package dev.specgate.engine.impact;

import dev.specgate.engine.config.App;
import dev.specgate.engine.config.Project;
import dev.specgate.engine.impact.graph.ImportGraph;
import dev.specgate.engine.impact.graph.Listing;
import dev.specgate.engine.impact.graph.Packages;
import dev.specgate.engine.impact.graph.Slashed;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Which screens a file might reach when no import says so. The repository is divided into areas:
 * its packages, and the folders that belong to one of several servers.
 */
final class Territory {
  private static final Pattern FRONT_END =
      Pattern.compile(
          "index\\.html|angular\\.json|(next|nuxt|astro|remix)\\.config\\..*|\\.specgate/.*");

  private final Listing files;
  private final Set<String> areas = new HashSet<>(Set.of(""));
  private final Map<String, Set<String>> needs = new HashMap<>();
  private final Map<String, Set<String>> neededBy = new HashMap<>();
  private final Map<String, Set<String>> homes = new HashMap<>();
  private final Map<String, Set<String>> used = new HashMap<>();
  private final Set<String> usedByAny = new HashSet<>();
  private final Map<String, String> areaByFolder = new HashMap<>();
  private final Map<String, Boolean> frontEnds = new HashMap<>();

  Territory(Listing files, Packages packages, ImportGraph graph, Sources sources) {
    this.files = files;
    areas.addAll(packages.folders());
    areas.addAll(serverFolders(sources));
    for (String area : packages.folders()) {
      packages.dependenciesOf(area).stream()
          .flatMap(name -> packages.named(name).stream())
          .forEach(other -> link(area, other));
    }
    for (String file : areas.size() > 1 ? files.all() : List.<String>of()) {
      if (!sources.inert().is(file) || !sources.screensOf(file).isEmpty()) {
        graph.usesBy(file).stream()
            .filter(ImportGraph.Use::certain)
            .forEach(use -> link(areaOf(file), areaOf(use.used())));
      }
    }
    Map<Set<String>, Set<String>> closures = new HashMap<>();
    for (String screen : sources.screens()) {
      Set<String> own = new HashSet<>();
      sources.filesOf(screen).stream()
          .filter(file -> !file.contains(Project.FOLDER + "/"))
          .forEach(file -> own.add(areaOf(file)));
      sources.served(screen).ifPresent(served -> own.add(areaOf(served + "/index.html")));
      homes.put(screen, own);
      used.put(screen, closures.computeIfAbsent(own, this::withHostsAndNeeds));
    }
    closures.values().forEach(usedByAny::addAll);
  }

  /** Whether the file is part of the screen's app: in or above it, or in something that it uses. */
  boolean inApp(String file, String screen) {
    String area = areaOf(file);
    return used.getOrDefault(screen, Set.of()).stream().anyMatch(own -> Slashed.within(area, own));
  }

  /** False only for a file that belongs to another app. A back end may shape any page. */
  boolean mightReach(String file, String screen) {
    String area = areaOf(file);
    return inApp(file, screen)
        || homes.getOrDefault(screen, Set.of()).stream().anyMatch(own -> Slashed.within(own, area))
        || !(usedByAny.contains(area) || isFrontEnd(area));
  }

  /** Whether no screen is known to use the file's package at all. */
  boolean isUncharted(String file) {
    return !usedByAny.contains(areaOf(file));
  }

  /** Sources that lie only in libraries are shown by one of the apps that use those. */
  private Set<String> withHostsAndNeeds(Set<String> own) {
    boolean hosted = own.stream().anyMatch(area -> isFrontEnd(area) || !neededBy.containsKey(area));
    return closure(hosted ? own : closure(own, neededBy), needs);
  }

  private static Set<String> closure(Set<String> start, Map<String, Set<String>> links) {
    Set<String> all = new HashSet<>(start);
    for (Deque<String> open = new ArrayDeque<>(start); !open.isEmpty(); ) {
      links.getOrDefault(open.pop(), Set.of()).stream().filter(all::add).forEach(open::add);
    }
    return all;
  }

  private void link(String user, String usedArea) {
    if (!user.equals(usedArea)) {
      needs.computeIfAbsent(user, _ -> new HashSet<>()).add(usedArea);
      // A monorepo's root lists and scripts its apps without hosting them.
      if (!user.isEmpty() || isFrontEnd(user) || !isFrontEnd(usedArea)) {
        neededBy.computeIfAbsent(usedArea, _ -> new HashSet<>()).add(user);
      }
    }
  }

  private boolean isFrontEnd(String area) {
    String prefix = area.isEmpty() ? "" : area + "/";
    return frontEnds.computeIfAbsent(
        area,
        _ ->
            files.startingWith(prefix).stream()
                .anyMatch(file ->
                    FRONT_END.matcher(file).region(prefix.length(), file.length()).matches()));
  }

  private String areaOf(String file) {
    return areaByFolder.computeIfAbsent(
        Slashed.folder(file),
        folder -> Slashed.upwards(folder).stream().filter(areas::contains).findFirst().orElse(""));
  }

  /** The highest folders that hold the sources of only one server's screens. */
  private static Set<String> serverFolders(Sources sources) {
    Map<String, Set<String>> serversByFolder = new HashMap<>();
    for (String screen : sources.screens()) {
      App app = sources.app(screen);
      String server = sources.served(screen).orElse(String.valueOf(app.address().getAuthority()));
      sources.filesOf(screen).stream()
          .map(Slashed::folder)
          .distinct()
          .flatMap(folder -> Slashed.upwards(folder).stream())
          .forEach(up -> serversByFolder.computeIfAbsent(up, _ -> new HashSet<>()).add(server));
    }
    Set<String> folders = new HashSet<>();
    serversByFolder.forEach((folder, servers) -> {
      int above = serversByFolder.getOrDefault(Slashed.folder(folder), servers).size();
      if (servers.size() == 1 && above > 1) {
        folders.add(folder);
      }
    });
    return folders;
  }
}
