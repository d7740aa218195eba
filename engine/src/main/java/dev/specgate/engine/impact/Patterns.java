package dev.specgate.engine.impact;

import dev.specgate.engine.impact.graph.Glob;
import dev.specgate.engine.impact.graph.Listing;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** A list of globs from the config, in which a leading {@code !} takes files out again. */
record Patterns(List<Glob> included, List<Glob> excluded) {
  /**
   * Globs start at the project's folder. One that matches nothing there and something from the
   * repository's root was meant from the root.
   */
  static Patterns of(List<String> written, String project, Listing files) {
    Patterns patterns = new Patterns(new ArrayList<>(), new ArrayList<>());
    for (String entry : written) {
      boolean negated = entry.startsWith("!");
      String text = negated ? entry.substring(1) : entry;
      Glob glob = Glob.of(project, text);
      if (!project.isEmpty() && files.matching(glob).isEmpty()) {
        Glob fromRoot = Glob.of("", text);
        boolean meant = !fromRoot.prefix().isEmpty() && !files.matching(fromRoot).isEmpty();
        glob = meant ? fromRoot : glob;
      }
      (negated ? patterns.excluded : patterns.included).add(glob);
    }
    return patterns;
  }

  /** The most specific glob that matches. */
  Optional<Glob> match(String path) {
    return excludes(path)
        ? Optional.empty()
        : included.stream()
            .filter(glob -> glob.matches(path))
            .max(Comparator.comparingInt(Patterns::specificity));
  }

  boolean excludes(String path) {
    return excluded.stream().anyMatch(glob -> glob.matches(path));
  }

  /** How much of a path the glob spells out. */
  static int specificity(Glob glob) {
    return glob.text().replaceAll("^\\./|[*?/]", "").length();
  }
}
