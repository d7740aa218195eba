package dev.specgate.engine.review;

import static java.util.Objects.requireNonNull;

import dev.specgate.engine.config.Project;
import dev.specgate.engine.config.Target;
import dev.specgate.engine.git.Change;
import dev.specgate.engine.lock.LockStore;
import dev.specgate.engine.result.Outcome;
import dev.specgate.engine.result.Result;
import dev.specgate.engine.result.ScreenResult;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * A screen locked in another environment gets no verdict. A pull request that brings the mismatch
 * about could thereby switch the gate off, so for it the mismatch fails.
 */
public record MismatchRule(Project project, Change change) {
  public Result applyTo(Result result) {
    if (result.screens().stream().allMatch(screen -> screen.mismatch().isEmpty())) {
      return result;
    }
    Optional<String> pin =
        change instanceof Change.Known known ? Pins.changedIn(known) : Optional.empty();
    Map<String, Target> targets =
        project.targets().stream().collect(Collectors.toMap(Target::name, target -> target));
    List<ScreenResult> screens =
        result.screens().stream()
            .map(s ->
                s.mismatch().isEmpty() ? s : judge(s, requireNonNull(targets.get(s.name())), pin))
            .toList();
    return Result.of(screens).stoppedBy(result.error());
  }

  private ScreenResult judge(ScreenResult screen, Target target, Optional<String> pin) {
    if (!(change instanceof Change.Known known)) {
      return screen.noting(
          List.of(),
          List.of(
              "Without the base commit, it is unknown whether this change caused the mismatch."));
    }
    String deed;
    if (known.touches(LockStore.of(project).file(target))) {
      deed = "brings a lock from another environment";
    } else if (screen.mismatch().stream().anyMatch(field -> field.field().equals("tolerances"))
        && changesTolerances(known)) {
      deed = "alters the tolerances";
    } else if (pin.isPresent()) {
      deed = "alters which specgate or image runs, in " + pin.get();
    } else {
      return screen;
    }
    return screen
        .judged(screen.outcome().max(Outcome.DRIFT), screen.findings())
        .noting(
            List.of(),
            List.of("This change " + deed + ", so the mismatch fails. Accept what CI measured."));
  }

  private boolean changesTolerances(Change.Known known) {
    String now = project.config().tolerances().driftProfile().name();
    return known.touches(project.root().resolve(Project.CONFIG))
        && Loosening.before(project, known)
            .map(before -> !before.config().tolerances().driftProfile().name().equals(now))
            .orElse(true);
  }
}
