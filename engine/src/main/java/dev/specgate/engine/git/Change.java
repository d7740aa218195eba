package dev.specgate.engine.git;

import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.function.Function;

/** How the working tree differs from a base. */
public sealed interface Change {
  /** The base cannot be had, so anything may have changed. */
  record Unknown(String reason) implements Change {}

  /**
   * Paths are relative to {@code root}, with forward slashes.
   *
   * @param base a commit id
   * @param paths added, edited and deleted files; a rename is here under both names
   * @param files every file that the repository holds today, submodules included
   * @param contents a changed path's bytes at the base
   */
  record Known(
      Path root,
      String base,
      SortedSet<String> paths,
      Set<String> files,
      Function<String, Optional<byte[]>> contents)
      implements Change {

    public boolean touches(Path file) {
      return paths.contains(pathOf(file));
    }

    /** The file at the base. Empty when it was not there, or its bytes cannot be had. */
    public Optional<byte[]> before(Path file) {
      return contents.apply(pathOf(file));
    }

    public String pathOf(Path file) {
      return Checkout.relative(root, file);
    }
  }
}
