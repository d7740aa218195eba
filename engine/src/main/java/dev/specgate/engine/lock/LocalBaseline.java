package dev.specgate.engine.lock;

import dev.specgate.engine.config.Project;
import dev.specgate.engine.store.AtomicFile;

/** Locks that one person keeps for their own machine, where the committed ones cannot judge. */
public final class LocalBaseline {
  public static final String PATH = Project.FOLDER + "/local";

  private LocalBaseline() {}

  public static LockStore of(Project project) {
    return new LockStore(project.root().resolve(PATH));
  }

  /** The folder, made so that git ignores it. */
  public static LockStore create(Project project) {
    LockStore locks = of(project);
    AtomicFile.write(locks.folder().resolve(".gitignore"), "*\n");
    return locks;
  }
}
