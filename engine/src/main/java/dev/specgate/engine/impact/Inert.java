package dev.specgate.engine.impact;

import dev.specgate.engine.config.Project;
import dev.specgate.engine.impact.graph.ImportGraph;
import dev.specgate.engine.impact.graph.Packages;
import dev.specgate.engine.impact.graph.Slashed;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Tells the files that no page shows unless it imports them: tests, docs and tools' settings. */
final class Inert {
  private static final Map<String, Role> ANYWHERE =
      Map.ofEntries(
          Map.entry("__tests__", Role.TEST),
          Map.entry("__mocks__", Role.TEST),
          Map.entry("__snapshots__", Role.TEST),
          Map.entry(".storybook", Role.STORY),
          Map.entry(".github", Role.TOOL),
          Map.entry(".vscode", Role.TOOL),
          Map.entry(".idea", Role.TOOL),
          Map.entry(".husky", Role.TOOL),
          Map.entry(".changeset", Role.TOOL),
          Map.entry(".claude", Role.TOOL),
          Map.entry(".cursor", Role.TOOL),
          Map.entry(Project.FOLDER, Role.TOOL));

  /** Only at the top of a package: deeper down, {@code docs} and {@code test} may be routes. */
  private static final Map<String, Role> AT_TOP =
      Map.of(
          "test", Role.TEST,
          "tests", Role.TEST,
          "spec", Role.TEST,
          "e2e", Role.TEST,
          "cypress", Role.TEST,
          "docs", Role.PROSE,
          "doc", Role.PROSE);

  /** Site generators make pages of the Markdown in these without any import. */
  private static final Pattern CONTENT =
      Pattern.compile("(^|/)_?(content|pages|posts|blog|routes|app|public|static|data|includes)/");

  private final Packages packages;
  private final String project;
  private final Set<String> screenFolders = new HashSet<>();
  private final boolean markdownSite;
  private final boolean storybook;
  private final Map<String, Role> byFolder = new HashMap<>();
  private final Map<String, Role> byFile = new HashMap<>();

  /** {@code named} are the paths that the screens' globs and static folders spell out. */
  Inert(Packages packages, String project, Collection<String> named, boolean storybook) {
    this.packages = packages;
    this.project = project;
    this.storybook = storybook;
    this.markdownSite = named.stream().anyMatch(path -> Role.of(path) == Role.PROSE);
    screenFolders.addAll(Slashed.upwards(project));
    named.forEach(path -> screenFolders.addAll(Slashed.upwards(path)));
  }

  /** The file's role here, where a folder that holds a screen is neither tests nor docs. */
  Role role(String path) {
    return byFile.computeIfAbsent(path, this::find);
  }

  boolean is(String path) {
    Role role = role(path);
    return role != Role.OTHER && role != Role.BUILD_CONFIG && role != Role.LOCK_FILE;
  }

  /**
   * False where a whole package takes in its tests and README, which its build leaves out, and
   * where a bundler's config names the files of its test runner.
   */
  boolean counts(ImportGraph.Use use) {
    if (use.wholesale()) {
      return !is(use.used());
    }
    return use.certain()
        || role(use.user()) != Role.BUILD_CONFIG
        || (role(use.used()) != Role.TEST && role(use.used()) != Role.TYPES);
  }

  /** Whether a glob as broad as {@code src/cart/**} is not meant to take the file in. */
  boolean besideSources(String path) {
    return is(path) && role(path) != Role.PROSE && !(storybook && role(path) == Role.STORY);
  }

  private Role find(String path) {
    Role ofFolder = byFolder.computeIfAbsent(Slashed.folder(path), this::ofFolder);
    if (ofFolder != Role.OTHER) {
      return ofFolder;
    }
    Role role = Role.of(path);
    return role == Role.PROSE && (markdownSite || CONTENT.matcher(path).find()) ? Role.OTHER : role;
  }

  private Role ofFolder(String folder) {
    for (String at : Slashed.upwards(folder)) {
      String name = Slashed.name(at);
      if (storybook && name.equals(".storybook")) {
        return Role.BUILD_CONFIG;
      }
      Role role = ANYWHERE.get(name);
      if (role == null && isTop(Slashed.folder(at))) {
        role = AT_TOP.get(name);
      }
      if (role != null && !screenFolders.contains(at)) {
        return role;
      }
    }
    return Role.OTHER;
  }

  private boolean isTop(String folder) {
    return folder.isEmpty() || folder.equals(project) || packages.folders().contains(folder);
  }
}
