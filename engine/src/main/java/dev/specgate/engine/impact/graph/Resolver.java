package dev.specgate.engine.impact.graph;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.specgate.engine.impact.graph.Reference.Kind;
import java.io.File;
import java.net.URLDecoder;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the files that an import stands for. Safe for use by several threads at once. */
final class Resolver {
  /** Ends the name of a node that stands for every file of a folder. */
  static final String WHOLE = "/**";

  private static final Pattern REMOTE = Pattern.compile("(?i)//|[a-z][a-z0-9+.-]*+:");
  private static final Pattern SIGIL = Pattern.compile("(?:@@?|~~?|#|\\$)/|[~#]|\\$(?=lib\\b)");

  /** Modules that SvelteKit, Nuxt and bundler plugins make up. */
  private static final Pattern VIRTUAL =
      Pattern.compile(
          "\\$(app|env|service-worker)|#(app|imports|components|build)\\b|~icons/|(.*/)?(\\$types|\\+types/)");

  private static final Pattern BUILD_OUTPUT =
      Pattern.compile("^(\\./)?(dist|build|lib|out|esm?|cjs)/((esm?|cjs|src)/)?");
  private static final List<String> SOURCE_ROOTS = List.of("src", "", "app");

  private final Listing files;
  private final Packages packages;
  private final Aliases aliases;

  Resolver(Listing files, Packages packages) {
    this.files = files;
    this.packages = packages;
    this.aliases = new Aliases(files, packages);
  }

  /** No files for something from outside the repository; nothing at all when it is unresolved. */
  Optional<List<String>> resolve(String from, Reference reference) {
    String written = reference.target();
    if (reference.kind() == Kind.COMPUTED) {
      return Optional.empty();
    }
    boolean module = reference.kind() == Kind.MODULE || reference.kind() == Kind.TYPE;
    // webpack puts loaders before the path, and Sass marks a package.
    String target = module ? written.substring(written.lastIndexOf('!') + 1) : written;
    target = Reference.bare(target.startsWith("pkg:") ? target.substring(4) : target);
    if (target.isEmpty()
        || REMOTE.matcher(target).lookingAt()
        || target.contains("node_modules/")) {
      return Optional.of(List.of());
    }
    return switch (reference.kind()) {
      case MODULE, COMPUTED -> module(from, target, Spellings.SCRIPT);
      case TYPE -> module(from, target, Spellings.SCRIPT).or(() -> Optional.of(List.of()));
      case STYLE -> style(from, target);
      case GLOB -> glob(from, written);
      case URL, MENTION -> Optional.of(address(from, target, reference.kind() == Kind.URL));
    };
  }

  private Optional<List<String>> module(String from, String target, Spellings spellings) {
    if (!target.startsWith(".") && !target.startsWith("/")) {
      return bare(from, target, spellings);
    }
    List<String> places =
        target.startsWith("/")
            ? Slashed.upwards(Slashed.folder(from)).stream()
                .flatMap(up -> Stream.of(up, up + "/public"))
                .map(up -> Slashed.join(up, target))
                .toList()
            : List.of(Slashed.join(Slashed.folder(from), target));
    return at(places, spellings).or(() -> outsideIfVirtual(target));
  }

  private Optional<List<String>> bare(String from, String target, Spellings spellings) {
    String folder = Slashed.folder(from);
    boolean claimed = false;
    for (Aliases.Candidates level : aliases.of(folder, target)) {
      Optional<List<String>> found =
          level.claimed() ? at(level.paths(), spellings) : listed(level.paths(), spellings);
      if (found.isPresent()) {
        return found;
      }
      claimed |= level.claimed();
    }
    String owner = packages.owner(from);
    if (target.startsWith("#")) {
      List<String> mapped = Packages.mapped(packages.manifest(owner).path("imports"), target);
      if (!mapped.isEmpty()) {
        return at(mapped.stream().map(path -> Slashed.join(owner, path)).toList(), spellings);
      }
    }
    String name = Packages.nameIn(target);
    if (!packages.named(name).isEmpty()) {
      return Optional.of(
          packages.named(name).stream()
              .flatMap(home -> inPackage(home, target.substring(name.length()), spellings).stream())
              .toList());
    }
    List<String> above = Slashed.upwards(folder);
    if (above.stream().anyMatch(up -> packages.dependenciesOf(up).contains(name))) {
      return Optional.of(List.of());
    }
    Optional<List<String>> guessed = listed(conventional(owner, target), spellings);
    boolean local = claimed || SIGIL.matcher(target).lookingAt() || isStrangeScope(above, name);
    return guessed.or(() -> local ? outsideIfVirtual(target) : Optional.of(List.of()));
  }

  /** Where {@code @/x}, {@code ~/x}, {@code $lib/x} and their like point in most projects. */
  private static List<String> conventional(String owner, String target) {
    Matcher sigil = SIGIL.matcher(target);
    String rest =
        target.substring(sigil.lookingAt() ? sigil.end() : target.startsWith("@") ? 1 : 0);
    return SOURCE_ROOTS.stream().map(root -> Slashed.join(owner, root + "/" + rest)).toList();
  }

  /** A scope that no dependency shares and nothing installs is an alias defined out of sight. */
  private boolean isStrangeScope(List<String> above, String name) {
    if (!name.startsWith("@")) {
      return false;
    }
    String scope = name.substring(0, name.indexOf('/') + 1);
    // Installs are hoisted, so a package may use what only its sibling declares.
    List<String> declared =
        packages.folders().stream().flatMap(any -> packages.dependenciesOf(any).stream()).toList();
    return !declared.isEmpty()
        && declared.stream().noneMatch(other -> !scope.isEmpty() && other.startsWith(scope))
        && above.stream().allMatch(up -> files.onDisk(up + "/node_modules/" + name).isEmpty());
  }

  private static Optional<List<String>> outsideIfVirtual(String target) {
    return VIRTUAL.matcher(target).lookingAt() ? Optional.of(List.of()) : Optional.empty();
  }

  private List<String> inPackage(String home, String subpath, Spellings spellings) {
    Set<String> found = new LinkedHashSet<>();
    for (String entry : packages.entries(home, subpath)) {
      found.addAll(spellings.existing(Slashed.join(home, entry), files::has));
      found.addAll(builtFrom(home, entry, spellings));
    }
    return found.isEmpty() ? List.of(home + WHOLE) : List.copyOf(found);
  }

  /** The sources behind {@code dist/x.js}: {@code src/x.ts} where there is one, or else all. */
  private List<String> builtFrom(String home, String entry, Spellings spellings) {
    Matcher output = BUILD_OUTPUT.matcher(entry);
    if (!output.lookingAt()) {
      return List.of();
    }
    String stem = entry.substring(output.end()).replaceFirst("(\\.(esm?|umd|cjs))?\\.[cm]?js$", "");
    List<String> sources = spellings.existing(Slashed.join(home, "src/" + stem), files::has);
    boolean handWritten = output.group(2).equals("lib") && files.has(Slashed.join(home, entry));
    return sources.isEmpty() && !handWritten ? List.of(home + WHOLE) : sources;
  }

  /** Looks in the listing, then for a package or its build output, then for generated files. */
  private Optional<List<String>> at(List<String> paths, Spellings spellings) {
    Optional<List<String>> listed = listed(paths, spellings);
    Set<String> found = new LinkedHashSet<>(listed.orElse(List.of()));
    for (String path : paths) {
      String home = packages.owner(path);
      if (listed.isEmpty() && packages.folders().contains(path)) {
        found.addAll(inPackage(path, "", spellings));
      } else if (!home.isEmpty() && !path.startsWith("lib/", home.length() + 1)) {
        found.addAll(builtFrom(home, path.substring(home.length() + 1), spellings));
      }
    }
    if (found.isEmpty()) {
      Predicate<String> isFile = file -> new File(files.root().toFile(), file).isFile();
      paths.stream()
          .flatMap(path -> spellings.existing(path, isFile).stream())
          .forEach(file -> files.onDisk(file).ifPresent(found::add));
    }
    return found.isEmpty() ? Optional.empty() : Optional.of(List.copyOf(found));
  }

  private Optional<List<String>> listed(List<String> paths, Spellings spellings) {
    List<String> found = new ArrayList<>();
    paths.forEach(path -> found.addAll(spellings.existing(path, files::has)));
    return found.isEmpty() ? Optional.empty() : Optional.of(found);
  }

  private Optional<List<String>> style(String from, String written) {
    Optional<List<String>> beside =
        listed(List.of(Slashed.join(Slashed.folder(from), written)), Spellings.STYLE);
    if (beside.isPresent()) {
      return beside;
    }
    String target = written.matches("~[^/].*") ? written.substring(1) : written;
    Optional<List<String>> found = module(from, target, Spellings.STYLE);
    if (target.startsWith(".") || !found.orElse(List.of()).isEmpty()) {
      return found;
    }
    // Sass and Less search folders that only the build knows.
    List<String> elsewhere =
        Spellings.STYLE
            .existing(Slashed.join("", target), tail -> !files.endingWith(tail).isEmpty())
            .stream()
            .flatMap(tail -> files.endingWith(tail).stream())
            .toList();
    return elsewhere.isEmpty() ? found : Optional.of(elsewhere);
  }

  private Optional<List<String>> glob(String from, String pattern) {
    List<String> patterns = new ArrayList<>(List.of(Slashed.join(Slashed.folder(from), pattern)));
    if (!pattern.startsWith(".")) {
      String owner = packages.owner(from);
      patterns.addAll(conventional(owner, pattern));
      aliases.of(Slashed.folder(from), pattern).forEach(level -> patterns.addAll(level.paths()));
      packages.named(Packages.nameIn(pattern)).forEach(home -> patterns.add(home + WHOLE));
    }
    List<String> found =
        patterns.stream()
            .flatMap(glob -> Stream.of(glob, glob + ".*"))
            .flatMap(glob -> files.matching(Glob.of("", glob)).stream())
            .distinct()
            .toList();
    return found.isEmpty() && !pattern.startsWith(".")
        ? module(from, pattern, Spellings.EXACT)
        : Optional.of(found);
  }

  /** The server decides what an address means, so the longest tail that names files is taken. */
  private List<String> address(String from, String written, boolean certain) {
    String target = decode(written).replace('\\', '/');
    if (target.contains("*")) {
      return wildAddress(from, target);
    }
    if (target.startsWith("#")) {
      return List.of();
    }
    String beside = Slashed.join(Slashed.folder(from), target);
    if (!target.startsWith("/") && files.has(beside)) {
      return List.of(beside);
    }
    if (certain || SIGIL.matcher(target).lookingAt()) {
      List<String> found = module(from, target, Spellings.EXACT).orElse(List.of());
      if (!found.isEmpty()) {
        return found;
      }
    }
    for (String tail = target; ; tail = tail.substring(tail.indexOf('/') + 1)) {
      List<String> found = files.endingWith(tail);
      if (!found.isEmpty() || !tail.contains("/")) {
        String owner = packages.owner(from);
        List<String> near = found.stream().filter(file -> Slashed.within(owner, file)).toList();
        return near.isEmpty() && tail.contains("/") ? found : near;
      }
    }
  }

  private List<String> wildAddress(String from, String target) {
    String tail = target.replaceFirst("^(\\.{0,2}/|\\*+/)+", "");
    if (tail.isEmpty() || tail.startsWith("*")) {
      return List.of();
    }
    String owner = packages.owner(from);
    return Stream.concat(
            Stream.of(Slashed.join(owner, "public"), Slashed.join(owner, "static")),
            Slashed.upwards(Slashed.folder(from)).stream())
        .flatMap(base -> files.matching(Glob.of(base, tail)).stream())
        .filter(tail.endsWith("*") ? Reference::data : Reference::loadable)
        .toList();
  }

  private static String decode(String url) {
    try {
      return url.indexOf('%') < 0 ? url : URLDecoder.decode(url.replace("+", "%2B"), UTF_8);
    } catch (IllegalArgumentException notEncoded) {
      return url;
    }
  }
}
