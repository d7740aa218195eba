package dev.specgate.engine.review;

import dev.specgate.engine.Fault;
import dev.specgate.engine.config.Capture;
import dev.specgate.engine.config.Config;
import dev.specgate.engine.config.Project;
import dev.specgate.engine.config.Target;
import dev.specgate.engine.git.Change;
import dev.specgate.engine.store.UserJson;
import dev.specgate.engine.tolerance.Css;
import dev.specgate.engine.tolerance.Profile;
import dev.specgate.engine.tolerance.Scale;
import dev.specgate.engine.tolerance.Tolerance;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The ways in which a config checks less than it did before a change. */
final class Loosening {
  private final List<Accepted.Setting> found = new ArrayList<>();

  private Loosening() {}

  /** The project as it was at the base. Empty when it had no config that can be read. */
  static Optional<Project> before(Project project, Change.Known change) {
    try {
      return change
          .before(project.root().resolve(Project.CONFIG))
          .map(
              json ->
                  Project.of(project.root(), UserJson.parse(json, Project.CONFIG, Config.class)));
    } catch (Fault unreadable) {
      return Optional.empty();
    }
  }

  static List<Accepted.Setting> between(Project before, Project after) {
    Loosening all = new Loosening();
    Config was = before.config();
    Config is = after.config();
    all.added("removes the screen", names(after), names(before));
    all.selectors("ignores", before, after, Capture::ignore);
    all.selectors("masks", before, after, Capture::mask);
    all.tolerances("drift", was.tolerances().driftProfile(), is.tolerances().driftProfile());
    all.tolerances("design", was.tolerances().designProfile(), is.tolerances().designProfile());
    all.added("impact ignores", was.impact().ignore(), is.impact().ignore());
    all.added("lint ignores", was.lint().ignore(), is.lint().ignore());
    all.added("no longer runs", checks(is), checks(was));
    return List.copyOf(all.found);
  }

  private void added(String what, List<String> known, List<String> values) {
    Set<String> old = new HashSet<>(known);
    values.stream()
        .filter(value -> !old.contains(value))
        .forEach(value -> found.add(new Accepted.Setting(what, value, List.of())));
  }

  private void selectors(
      String what, Project before, Project after, Function<Capture, List<String>> selectors) {
    Map<String, Capture> old =
        before.targets().stream().collect(Collectors.toMap(Target::name, Target::capture));
    Map<String, List<String>> screens = new LinkedHashMap<>();
    for (Target target : after.targets()) {
      // A screen that is new was not compared before, so nothing about it is looser.
      List<String> known = selectors.apply(old.getOrDefault(target.name(), target.capture()));
      selectors.apply(target.capture()).stream()
          .distinct()
          .filter(selector -> !known.contains(selector))
          .forEach(s -> screens.computeIfAbsent(s, unused -> new ArrayList<>()).add(target.name()));
    }
    screens.forEach((selector, names) -> found.add(new Accepted.Setting(what, selector, names)));
  }

  private void tolerances(String profile, Profile before, Profile after) {
    for (Scale scale : Scale.values()) {
      Tolerance was = before.row(scale);
      Tolerance is = after.row(scale);
      if (is.drop() > was.drop() || is.high() > was.high()) {
        String name = scale.name().toLowerCase(Locale.ROOT).replace('_', ' ');
        found.add(
            new Accepted.Setting(
                "loosens the " + profile + " tolerance for " + name,
                row(was) + " → " + row(is),
                List.of()));
      }
    }
  }

  private static String row(Tolerance tolerance) {
    return Css.format(tolerance.drop()) + "/" + Css.format(tolerance.high());
  }

  private static List<String> names(Project project) {
    return project.targets().stream().map(Target::name).toList();
  }

  private static List<String> checks(Config config) {
    return Stream.of(config.ci().verify() ? "verify" : "", config.ci().lint() ? "lint" : "")
        .filter(name -> !name.isEmpty())
        .toList();
  }
}
