package dev.specgate.engine.git;

import java.io.File;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.eclipse.jgit.lib.Config;
import org.eclipse.jgit.storage.file.FileBasedConfig;
import org.eclipse.jgit.util.FS;
import org.eclipse.jgit.util.SystemReader;

/**
 * Keeps JGit from its first-run habits: it would time the file system for seconds with probe files
 * in the repository, save the answer in the home folder, and start git to find the system's config.
 */
final class QuietSystem extends SystemReader.Delegate {
  /** The coarsest clock of a common file system. A file this young is compared by content. */
  private static final Duration RESOLUTION = Duration.ofSeconds(2);

  private QuietSystem(SystemReader system) {
    super(system);
  }

  static synchronized void install() {
    if (!(getInstance() instanceof QuietSystem)) {
      setInstance(new QuietSystem(getInstance()));
    }
  }

  @Override
  public FileBasedConfig openSystemConfig(Config parent, FS fs) {
    return new Settled(parent, new File("/etc/gitconfig"), fs);
  }

  @Override
  public FileBasedConfig openUserConfig(Config parent, FS fs) {
    File xdg = new File(fs.userHome(), ".config/git/config");
    File home = new File(fs.userHome(), ".gitconfig");
    return new Settled(parent, home.exists() ? home : xdg, fs);
  }

  private static final class Settled extends FileBasedConfig {
    Settled(Config parent, File file, FS fs) {
      super(parent, file, fs);
    }

    @Override
    public long getTimeUnit(
        String section, String subsection, String name, long fallback, TimeUnit unit) {
      return section.equals("filesystem")
          ? unit.convert(RESOLUTION)
          : super.getTimeUnit(section, subsection, name, fallback, unit);
    }
  }
}
