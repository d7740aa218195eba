package dev.specgate.engine.impact.graph;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/** The repository's own npm packages: the folders with a {@code package.json}. */
public final class Packages {
  private static final List<String> DEPENDENCIES =
      List.of("dependencies", "devDependencies", "peerDependencies", "optionalDependencies");
  private static final Pattern LINKED = Pattern.compile("(?:file|link|portal):(.+)");

  private final Map<String, JsonNode> manifests = new HashMap<>();
  private final Map<String, Set<String>> dependencies = new HashMap<>();
  private final Map<String, Set<String>> byName = new HashMap<>();

  public Packages(Listing files) {
    for (String path : files.named("package.json")) {
      String folder = Slashed.folder(path);
      JsonNode manifest = files.json(path);
      manifests.put(folder, manifest);
      Set<String> names = new HashSet<>();
      dependencies.put(folder, names);
      for (String section : DEPENDENCIES) {
        for (Map.Entry<String, JsonNode> entry : manifest.path(section).properties()) {
          names.add(entry.getKey());
          Matcher linked = LINKED.matcher(entry.getValue().asString(""));
          if (linked.matches()) {
            name(entry.getKey(), Slashed.join(folder, linked.group(1)));
          }
        }
      }
      // A project called "storybook" that depends on storybook does not import itself.
      String own = manifest.path("name").asString("");
      name(names.contains(own) ? "" : own, folder);
    }
  }

  private void name(String name, String folder) {
    if (!name.isEmpty()) {
      byName.computeIfAbsent(name, _ -> new TreeSet<>()).add(folder);
    }
  }

  public Set<String> folders() {
    return manifests.keySet();
  }

  /** The folder of the package that holds {@code path}, or else the repository's root. */
  public String owner(String path) {
    String folder = Slashed.folder(path);
    while (!folder.isEmpty() && !manifests.containsKey(folder)) {
      folder = Slashed.folder(folder);
    }
    return folder;
  }

  /** The folders of the packages with this name. */
  public Set<String> named(String name) {
    return byName.getOrDefault(name, Set.of());
  }

  public Set<String> dependenciesOf(String folder) {
    return dependencies.getOrDefault(folder, Set.of());
  }

  JsonNode manifest(String folder) {
    return manifests.getOrDefault(folder, MissingNode.getInstance());
  }

  /** The package's name in {@code @scope/name/path} or {@code name/path}. */
  static String nameIn(String specifier) {
    int slash = specifier.indexOf('/', specifier.startsWith("@") ? specifier.indexOf('/') + 1 : 0);
    return slash < 0 ? specifier : specifier.substring(0, slash);
  }

  /**
   * The paths in a package that {@code subpath} may stand for, under any condition: which ones a
   * bundler sets is not known here.
   */
  List<String> entries(String folder, String subpath) {
    JsonNode manifest = manifest(folder);
    List<String> targets = new ArrayList<>();
    JsonNode exports = manifest.path("exports");
    if (exports.properties().stream().anyMatch(entry -> entry.getKey().startsWith("."))) {
      targets.addAll(mapped(exports, "." + subpath));
    } else if (subpath.isEmpty()) {
      leaves(exports, "", targets);
    }
    if (subpath.isEmpty()) {
      Stream.of("source", "svelte", "module", "browser", "main")
          .map(manifest::path)
          .filter(JsonNode::isString)
          .forEach(field -> targets.add(field.asString("")));
    }
    return targets.isEmpty() ? List.of("." + subpath) : targets;
  }

  /** What an {@code exports} or {@code imports} table gives for {@code key}. */
  static List<String> mapped(JsonNode table, String key) {
    List<String> targets = new ArrayList<>();
    leaves(table.path(key), "", targets);
    if (targets.isEmpty()) {
      for (Map.Entry<String, JsonNode> entry : table.properties()) {
        wildcard(entry.getKey(), key).ifPresent(part -> leaves(entry.getValue(), part, targets));
      }
    }
    return targets;
  }

  /** What the pattern's one star stands for in {@code text}, if it matches. */
  static Optional<String> wildcard(String pattern, String text) {
    int star = pattern.indexOf('*');
    if (star < 0) {
      return pattern.equals(text) ? Optional.of("") : Optional.empty();
    }
    int end = text.length() - (pattern.length() - star - 1);
    return end >= star
            && text.regionMatches(0, pattern, 0, star)
            && text.endsWith(pattern.substring(star + 1))
        ? Optional.of(text.substring(star, end))
        : Optional.empty();
  }

  private static void leaves(JsonNode node, String star, List<String> targets) {
    if (node.isString() && !node.asString("").matches(".*\\.d\\.[cm]?ts")) {
      targets.add(node.asString("").replace("*", star));
    }
    node.forEach(child -> leaves(child, star, targets));
  }
}
