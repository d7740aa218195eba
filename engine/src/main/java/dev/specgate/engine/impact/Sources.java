package dev.specgate.engine.impact;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.specgate.engine.config.App;
import dev.specgate.engine.config.Capture;
import dev.specgate.engine.config.Project;
import dev.specgate.engine.config.Target;
import dev.specgate.engine.impact.graph.Glob;
import dev.specgate.engine.impact.graph.Listing;
import dev.specgate.engine.impact.graph.Packages;
import dev.specgate.engine.impact.graph.Slashed;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The files that each screen is known to be made of. */
final class Sources {
  private final Map<String, Set<String>> screensByFile = new LinkedHashMap<>();
  private final Map<String, Set<String>> filesByScreen = new HashMap<>();
  private final Map<String, String> pages = new HashMap<>();
  private final Map<String, String> unbounded = new LinkedHashMap<>();
  private final List<String> warnings = new ArrayList<>();
  private final Map<String, App> apps = new LinkedHashMap<>();
  private final String folder;
  private final Listing files;
  private final Inert inert;

  /** {@code folder} is the project's, from the repository's root. */
  Sources(Project project, String folder, Listing files, Packages packages) {
    this.folder = folder;
    this.files = files;
    project.targets().forEach(target -> apps.putIfAbsent(target.screen(), target.app()));
    Map<String, Patterns> patterns = new LinkedHashMap<>();
    project
        .config()
        .screens()
        .forEach(
            (name, screen) -> patterns.put(name, Patterns.of(screen.sources(), folder, files)));
    List<String> named = new ArrayList<>();
    for (String screen : patterns.keySet()) {
      patterns.get(screen).included().forEach(glob -> named.add(sample(glob)));
      served(screen).ifPresent(named::add);
    }
    inert = new Inert(packages, folder, named, screens().stream().anyMatch(this::isStory));
    patterns.forEach(this::match);
    findPages();
    for (Target target : project.targets()) {
      Capture capture = target.capture();
      Stream.concat(
              Stream.of(capture.har(), capture.storageState()),
              capture.stubs().stream().map(Capture.Stub::file))
          .filter(Objects::nonNull)
          .forEach(file -> add(target.screen(), Slashed.join(folder, file)));
    }
  }

  Inert inert() {
    return inert;
  }

  /** In the config's order. */
  Set<String> screens() {
    return apps.keySet();
  }

  Set<String> files() {
    return screensByFile.keySet();
  }

  Set<String> filesOf(String screen) {
    return filesByScreen.getOrDefault(screen, Set.of());
  }

  Set<String> screensOf(String file) {
    return screensByFile.getOrDefault(file, Set.of());
  }

  /** The screens of which nothing is known, each with the reason. */
  Map<String, String> unbounded() {
    return unbounded;
  }

  List<String> warnings() {
    return warnings;
  }

  App app(String screen) {
    return requireNonNull(apps.get(screen));
  }

  /** The folder of {@code app.static}. */
  Optional<String> served(String screen) {
    return Optional.ofNullable(app(screen).folder())
        .map(served -> Slashed.join(folder, served.replace('\\', '/')));
  }

  /** The HTML file of a screen in a static folder that git holds. */
  Optional<String> page(String screen) {
    return Optional.ofNullable(pages.get(screen));
  }

  boolean isStory(String screen) {
    return String.valueOf(app(screen).url()).matches(".*/iframe(\\.html)?\\?.*\\bid=.*");
  }

  private void match(String screen, Patterns patterns) {
    for (Glob glob : patterns.included()) {
      List<String> matches = files.matching(glob);
      if (files.deleted().containsAll(matches)) {
        warnings.add(
            "\"%s\" in the sources of \"%s\" matches no file that git knows. Globs start at the folder that holds %s."
                .formatted(glob.text(), screen, Project.FOLDER));
      }
      boolean meansInert = inert.is(sample(glob));
      for (String file : matches) {
        if (!patterns.excludes(file) && (meansInert || !inert.besideSources(file))) {
          add(screen, file);
        }
      }
    }
    if (filesOf(screen).isEmpty()) {
      unbounded.put(
          screen,
          patterns.included().isEmpty()
              ? "the config lists no sources for it, so every change counts"
              : "its sources match no file");
    }
  }

  /** A page that several screens share is their entry, and leads to the code of them all. */
  private void findPages() {
    Map<String, List<String>> screensByPage = new HashMap<>();
    for (String screen : screens()) {
      String path = requireNonNullElse(app(screen).address().getPath(), "");
      served(screen).stream()
          .map(served -> Slashed.join(served, path))
          .flatMap(file -> Stream.of(file, Slashed.join(file, "index.html"), file + ".html"))
          .filter(files::has)
          .findFirst()
          .ifPresent(page -> {
            pages.put(screen, page);
            screensByPage.computeIfAbsent(page, _ -> new ArrayList<>()).add(screen);
          });
    }
    screensByPage.forEach((page, screens) -> {
      if (screens.size() == 1 || screensByFile.containsKey(page)) {
        screens.forEach(screen -> add(screen, page));
      }
    });
  }

  private void add(String screen, String file) {
    screensByFile.computeIfAbsent(file, _ -> new LinkedHashSet<>()).add(screen);
    filesByScreen.computeIfAbsent(screen, _ -> new LinkedHashSet<>()).add(file);
  }

  /** A path like those that the glob matches. */
  private static String sample(Glob glob) {
    String name = Slashed.name(glob.text()).replaceAll("\\{([^,}]*)[^}]*}", "$1").replace('*', 'x');
    return Slashed.join(Slashed.folder(glob.prefix()), name);
  }
}
