package dev.specgate.engine.lint;

import dev.specgate.engine.Fault;
import dev.specgate.engine.config.LintSettings;
import dev.specgate.engine.config.Project;
import dev.specgate.engine.config.Target;
import dev.specgate.engine.lock.LockStore;
import dev.specgate.engine.result.ScreenResult;
import dev.specgate.engine.run.Check;
import dev.specgate.engine.run.Visits;
import java.util.List;

/** Writes a project's contract. */
public final class Learning {
  private Learning() {}

  /** From the locks, with no browser. */
  public static Contract fromLocks(Project project, List<Target> targets, LockStore locks) {
    Learner learner = new Learner(project.config().lint());
    for (Target target : targets) {
      locks.read(target).ifPresent(lock -> learner.add(target, Survey.of(lock.root())));
    }
    return learner.contract();
  }

  /** Whether the settings hold selectors, which only a live page can answer. */
  public static boolean needsPages(Project project) {
    LintSettings settings = project.config().lint();
    return !settings.scopes().isEmpty() || !settings.ignore().isEmpty();
  }

  /** From the pages as they are now. One that fails stops it: half a product teaches wrongly. */
  public static Contract fromPages(Project project, List<Target> targets, Visits visits) {
    LintSettings settings = project.config().lint();
    Learner learner = new Learner(settings);
    Check learn =
        (target, page) -> {
          learner.add(target, Survey.of(page, settings));
          return ScreenResult.of(target, List.of());
        };
    for (ScreenResult screen : visits.check(targets, List.of(learn)).screens()) {
      ScreenResult.Problem problem = screen.error();
      if (problem != null) {
        throw new Fault(
            problem.kind(),
            "No contract was learned, since " + screen.name() + " failed: " + problem.message(),
            null);
      }
    }
    return learner.contract();
  }
}
