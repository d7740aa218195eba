package dev.specgate.engine.review;

import dev.specgate.engine.Fault;
import dev.specgate.engine.blame.Findings;
import dev.specgate.engine.cause.Cause;
import dev.specgate.engine.cause.Comparison;
import dev.specgate.engine.config.Project;
import dev.specgate.engine.config.Target;
import dev.specgate.engine.git.Change;
import dev.specgate.engine.lock.Lock;
import dev.specgate.engine.lock.LockFormat;
import dev.specgate.engine.lock.LockStore;
import dev.specgate.engine.paint.Rendering;
import dev.specgate.engine.result.Finding;
import dev.specgate.engine.result.ScreenResult;
import dev.specgate.engine.tolerance.Profile;
import dev.specgate.engine.tree.Walkers;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** Reads from a change what it accepted. */
public final class Acceptances {
  private Acceptances() {}

  public static Accepted in(Project project, Change.Known change) {
    var locks =
        CompletableFuture.supplyAsync(
            () -> relocks(project, change), task -> Walkers.thread(task).start());
    return new Accepted(locks.join(), Loosening.in(project, change));
  }

  private static List<Accepted.Relock> relocks(Project project, Change.Known change) {
    return project.targets().stream()
        .filter(target -> change.touches(LockStore.of(project).file(target)))
        .flatMap(target -> relock(project, change, target).stream())
        .toList();
  }

  /** Empty for a lock that is gone or damaged, which the guard reports. */
  private static Optional<Accepted.Relock> relock(
      Project project, Change.Known change, Target target) {
    LockStore store = LockStore.of(project);
    Optional<byte[]> before = change.before(store.file(target));
    Optional<Lock> old = sound(() -> before.map(bytes -> LockFormat.read(bytes, target.name())));
    return sound(() -> store.read(target))
        .map(lock ->
            new Accepted.Relock(
                lock.reason(),
                before.isEmpty(),
                old.flatMap(was -> sound(() -> Optional.of(difference(target, was, lock))))
                    .orElseGet(() -> ScreenResult.of(target, List.of()))));
  }

  /** Under the built-in tolerances, so that looser ones hide nothing from the reviewer. */
  private static ScreenResult difference(Target target, Lock was, Lock is) {
    List<ScreenResult.Mismatch> moved =
        new ArrayList<>(was.environment().against(is.environment()));
    is.conditions()
        .forEach((name, value) -> {
          String old = was.conditions().getOrDefault(name, "unset");
          if (!old.equals(value)) {
            moved.add(new ScreenResult.Mismatch(name, old, value));
          }
        });
    Rendering want = was.rendering(Optional::empty);
    List<Cause> causes =
        Comparison.causes(
            moved.isEmpty() ? want : want.withoutPixels(),
            is.rendering(Optional::empty),
            target.view().box(),
            Profile.DRIFT);
    ScreenResult result = ScreenResult.of(target, Findings.of(Finding.Kind.GUARD, causes));
    return moved.isEmpty() ? result : result.neutral(moved);
  }

  private static <T> Optional<T> sound(Supplier<Optional<T>> read) {
    try {
      return read.get();
    } catch (Fault damaged) {
      return Optional.empty();
    }
  }
}
