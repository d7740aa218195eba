package dev.specgate.engine.review;

import dev.specgate.engine.Fault;
import dev.specgate.engine.approval.Approval;
import dev.specgate.engine.approval.Approvals;
import dev.specgate.engine.config.Capture;
import dev.specgate.engine.config.Config;
import dev.specgate.engine.config.LintSettings;
import dev.specgate.engine.config.Project;
import dev.specgate.engine.config.Target;
import dev.specgate.engine.git.Change;
import dev.specgate.engine.result.Severity;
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

/** The ways in which a project checks less than it did before a change. */
final class Loosening {
  private final List<Accepted.Setting> found = new ArrayList<>();

  private Loosening() {}

  /** The project as it was at the base. Empty when it had no config that can be read. */
  static Optional<Project> before(Project project, Change.Known change) {
    try {
      return change
          .before(project.root().resolve(Project.CONFIG))
          .map(json ->
              Project.of(project.root(), UserJson.parse(json, Project.CONFIG, Config.class)));
    } catch (Fault unreadable) {
      return Optional.empty();
    }
  }

  static List<Accepted.Setting> in(Project project, Change.Known change) {
    Loosening all = new Loosening();
    if (change.touches(project.root().resolve(Project.CONFIG))) {
      before(project, change).ifPresent(old -> all.config(old, project));
    }
    if (change.touches(project.root().resolve(Approvals.PATH))) {
      all.approvals(project, change);
    }
    return List.copyOf(all.found);
  }

  private void config(Project before, Project after) {
    Config was = before.config();
    Config is = after.config();
    added("removes the screen", names(after), names(before));
    selectors("ignores", before, after, Capture::ignore);
    selectors("masks", before, after, Capture::mask);
    tolerances("drift", was.tolerances().driftProfile(), is.tolerances().driftProfile());
    tolerances("design", was.tolerances().designProfile(), is.tolerances().designProfile());
    if (was.tolerances().text().fails() && !is.tolerances().text().fails()) {
      found.add(new Accepted.Setting("lowers changed text to", Severity.LOW.name(), List.of()));
    }
    added("impact ignores", was.impact().ignore(), is.impact().ignore());
    added("lint ignores", was.lint().ignore(), is.lint().ignore());
    added("no longer runs", checks(is), checks(was));
    if (is.lint().minSeverity().compareTo(was.lint().minSeverity()) < 0) {
      found.add(
          new Accepted.Setting("lint fails only from", is.lint().minSeverity().name(), List.of()));
    }
    if (is.lint().failOn() == LintSettings.FailOn.NEW
        && was.lint().failOn() != LintSettings.FailOn.NEW) {
      found.add(new Accepted.Setting("lint fails only on what is", "new", List.of()));
    }
  }

  private void approvals(Project project, Change.Known change) {
    Set<String> known = new HashSet<>();
    try {
      change.before(project.root().resolve(Approvals.PATH)).stream()
          .flatMap(
              json -> UserJson.parse(json, Approvals.PATH, Approvals.class).approvals().stream())
          .forEach(approval -> known.add(approval.id()));
    } catch (Fault damagedAtTheBase) {
      // Then each of today's approvals takes effect with this change.
    }
    for (Approval approval : Approvals.of(project).approvals()) {
      if (!known.contains(approval.id())) {
        found.add(
            new Accepted.Setting(
                "approves",
                approval.key() + " " + approval.property() + ": " + approval.value(),
                List.of(approval.capture()),
                approval.reason()));
      }
    }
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
          .forEach(s -> screens.computeIfAbsent(s, _ -> new ArrayList<>()).add(target.name()));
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
