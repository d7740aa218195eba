package dev.specgate.engine.impact.graph;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** The names that TypeScript's and bundlers' configs give to folders. No config is run. */
final class Aliases {
  private static final int MAX_EXTENDS = 16;
  private static final Pattern TSCONFIG = Pattern.compile("[tj]sconfig(\\.[\\w-]+)*\\.json");
  private static final Pattern BUNDLER =
      Pattern.compile(
          "(vite|webpack|rollup|rspack|rsbuild|next|nuxt|astro|svelte|vue|craco)\\..*[jt]s");

  /**
   * {@code targets} are from the repository's root, and take what the star in the pattern matched.
   */
  private record Alias(String pattern, List<String> targets) {}

  /** The options that decide resolution, each with the folder of the config that set it. */
  private static final class Options {
    @Nullable String baseUrl;
    @Nullable JsonNode paths;
    String pathsFolder = "";
  }

  private final Listing files;
  private final Packages packages;
  private final Map<String, List<Alias>> byFolder = new HashMap<>();

  Aliases(Listing files, Packages packages) {
    this.files = files;
    this.packages = packages;
    for (String path : files.all()) {
      String name = Slashed.name(path);
      if (name.startsWith("sconfig", 1) && TSCONFIG.matcher(name).matches()) {
        readTypeScript(path);
      } else if (name.indexOf('.') != name.lastIndexOf('.') && BUNDLER.matcher(name).matches()) {
        readBundler(path);
      }
    }
  }

  /**
   * @param paths where to look
   * @param claimed whether a pattern names the specifier, which then is local even if none exists
   */
  record Candidates(List<String> paths, boolean claimed) {}

  /** One entry for each config folder from {@code folder} upwards. */
  List<Candidates> of(String folder, String specifier) {
    List<Candidates> levels = new ArrayList<>();
    for (String above : Slashed.upwards(folder)) {
      List<String> paths = new ArrayList<>();
      boolean claimed = false;
      for (Alias alias : byFolder.getOrDefault(above, List.of())) {
        String star = Packages.wildcard(alias.pattern, specifier).orElse(null);
        for (String target : star == null ? List.<String>of() : alias.targets) {
          paths.add(Slashed.join("", target.replace("*", requireNonNull(star))));
          claimed |= !alias.pattern.equals("*") && !target.contains("node_modules");
        }
      }
      if (!paths.isEmpty()) {
        levels.add(new Candidates(paths, claimed));
      }
    }
    return levels;
  }

  private void readTypeScript(String path) {
    String folder = Slashed.folder(path);
    Options options = new Options();
    inherit(path, folder, options, new HashSet<>());
    if (options.paths != null) {
      String base = requireNonNullElse(options.baseUrl, options.pathsFolder);
      for (Map.Entry<String, JsonNode> entry : options.paths.properties()) {
        List<String> targets = new ArrayList<>();
        entry.getValue().forEach(target -> targets.add(place(target.asString(""), base, folder)));
        add(folder, entry.getKey(), targets);
      }
    }
    if (options.baseUrl != null) {
      add(folder, "*", List.of(Slashed.join(options.baseUrl, "*")));
    }
  }

  private void inherit(String path, String project, Options options, Set<String> seen) {
    if (seen.size() > MAX_EXTENDS || !seen.add(path)) {
      return;
    }
    JsonNode config = files.json(path);
    String folder = Slashed.folder(path);
    JsonNode parents = config.path("extends");
    for (JsonNode parent : parents.isString() ? List.of(parents) : parents) {
      parent(folder, parent.asString("")).ifPresent(file -> inherit(file, project, options, seen));
    }
    JsonNode own = config.path("compilerOptions");
    if (own.path("baseUrl").isString()) {
      options.baseUrl = place(own.path("baseUrl").asString(""), folder, project);
    }
    if (own.has("paths")) {
      options.paths = own.path("paths");
      options.pathsFolder = folder;
    }
  }

  private Optional<String> parent(String folder, String specifier) {
    List<String> places = new ArrayList<>(List.of(Slashed.join(folder, specifier)));
    String name = Packages.nameIn(specifier);
    for (String home : packages.named(name)) {
      places.add(Slashed.join(home, specifier.substring(name.length())));
      packages
          .entries(home, specifier.substring(name.length()))
          .forEach(entry -> places.add(Slashed.join(home, entry)));
    }
    Slashed.upwards(folder)
        .forEach(up -> places.add(Slashed.join(up, "node_modules/" + specifier)));
    return places.stream()
        .flatMap(place -> Stream.of(place, place + ".json", place + "/tsconfig.json"))
        .filter(file -> files.bytes(file).isPresent())
        .findFirst();
  }

  private static String place(String written, String base, String project) {
    String variable = "${configDir}";
    return written.startsWith(variable)
        ? Slashed.join(project, written.substring(variable.length()))
        : Slashed.join(base, written);
  }

  /** Reads {@code alias: { name: path }} and {@code alias: [{ find, replacement }]}. */
  private void readBundler(String path) {
    ScriptTokens tokens = new ScriptTokens(files.text(path));
    String folder = Slashed.folder(path);
    for (int start = 0; start < tokens.size(); start++) {
      if (!tokens.is(start, "alias") || "{[".indexOf(tokens.kind(start + 2)) < 0) {
        continue;
      }
      String name = null;
      int depth = 0;
      for (int i = start + 2; i < tokens.size() && (depth > 0 || i == start + 2); i++) {
        char kind = tokens.kind(i);
        depth += "{[".indexOf(kind) >= 0 ? 1 : "}]".indexOf(kind) >= 0 ? -1 : 0;
        if (tokens.kind(i + 1) != ':') {
          continue;
        }
        if (tokens.is(i, "find")) {
          name = tokens.kind(i + 2) == ScriptTokens.STRING ? tokens.text(i + 2) : null;
        } else {
          name = tokens.is(i, "replacement") ? name : tokens.text(i);
          if (name != null) {
            addBundler(folder, name.replaceAll("(?<=.)[$/]$", ""), value(tokens, i + 2));
          }
        }
      }
    }
  }

  /** The strings of one expression as a path, as in {@code join(__dirname, "src", "ui")}. */
  private static String value(ScriptTokens tokens, int first) {
    StringJoiner path = new StringJoiner("/");
    int depth = 0;
    for (int i = first; i < tokens.size() && (depth > 0 || ",}".indexOf(tokens.kind(i)) < 0); i++) {
      depth += tokens.kind(i) == '(' ? 1 : tokens.kind(i) == ')' ? -1 : 0;
      if (tokens.kind(i) == ScriptTokens.STRING) {
        path.add(tokens.text(i));
      }
    }
    return path.toString();
  }

  private void addBundler(String folder, String name, String value) {
    // One package may stand in for another, as preact/compat does for react.
    if (!packages.dependenciesOf(folder).contains(Packages.nameIn(value))) {
      String target = Slashed.join(folder, value);
      add(folder, name, List.of(target));
      add(folder, name + "/*", List.of(target + "/*"));
    }
  }

  private void add(String folder, String pattern, List<String> targets) {
    byFolder.computeIfAbsent(folder, _ -> new ArrayList<>()).add(new Alias(pattern, targets));
  }
}
