package dev.specgate.engine.port;

import java.nio.file.Path;
import java.util.List;

/** What the repository knows of the change under test. Asked only when something failed. */
public interface History {
  /** The repository's root, or the project's where there is no repository. */
  Path root();

  /** The lines that changed since {@code lock} was accepted. Empty when that cannot be told. */
  List<Edit> editsSince(Path lock);

  /** Whether git follows the file, so that an edit to it would be known. */
  boolean tracks(Path file);

  /**
   * A line that the change added, or one that it removed.
   *
   * @param file absolute
   * @param line in today's file, from 1; for a removed line, the one that now stands in its place
   */
  record Edit(Path file, int line, String text, boolean removed) {}

  /** A project that is in no repository. */
  record None(Path root) implements History {
    @Override
    public List<Edit> editsSince(Path lock) {
      return List.of();
    }

    @Override
    public boolean tracks(Path file) {
      return false;
    }
  }
}
