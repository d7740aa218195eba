package dev.specgate.engine.lock;

import dev.specgate.engine.config.Project;
import dev.specgate.engine.config.Target;
import dev.specgate.engine.store.AtomicFile;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;

/** Locks that one person keeps for their own machine, where the committed ones cannot judge. */
public final class LocalBaseline {
  public static final String PATH = Project.FOLDER + "/local";

  private LocalBaseline() {}

  private static LockStore of(Project project) {
    return new LockStore(project.root().resolve(PATH));
  }

  /** The local lock of each screen that has one, and the committed lock of the others. */
  public static LockStore orCommitted(Project project) {
    return new LockStore(LockStore.of(project).folder(), of(project).folder());
  }

  /** What a run on {@code targets} should say when it does not use the committed locks. */
  public static Optional<String> notice(Project project, List<Target> targets) {
    LockStore locks = of(project);
    return targets.stream().anyMatch(target -> Files.exists(locks.file(target)))
        ? Optional.of(
            "Comparing with your own baseline in "
                + PATH
                + ". Renew it with: specgate accept --local")
        : Optional.empty();
  }

  /** Once everybody's lock of a screen is new, an older private one would cry drift. */
  public static void drop(Project project, List<String> names) {
    LockStore locks = of(project);
    for (Target target : project.targets()) {
      if (names.contains(target.name())) {
        locks.file(target).toFile().delete();
        locks.pictureFile(target).toFile().delete();
      }
    }
  }

  /** The folder, made so that git ignores it. */
  public static LockStore create(Project project) {
    LockStore locks = of(project);
    AtomicFile.write(locks.folder().resolve(".gitignore"), "*\n");
    return locks;
  }
}
