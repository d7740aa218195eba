package dev.specgate.engine.lock;

import dev.specgate.engine.config.Project;
import dev.specgate.engine.config.Target;
import dev.specgate.engine.store.AtomicFile;
import java.util.List;

/** Locks that one person keeps for their own machine, where the committed ones cannot judge. */
public final class LocalBaseline {
  public static final String PATH = Project.FOLDER + "/local";

  private LocalBaseline() {}

  public static LockStore of(Project project) {
    return new LockStore(project.root().resolve(PATH));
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
