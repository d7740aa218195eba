package dev.specgate.engine.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.specgate.engine.Fault;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;

/** Writes that leave either the old file or the new one, whatever happens in between. */
public final class AtomicFile {
  private static final String DRAFT = ".draft-";

  private AtomicFile() {}

  public static void write(Path file, String text) {
    write(file, text.getBytes(UTF_8));
  }

  public static void write(Path file, byte[] bytes) {
    write(Map.of(file, bytes));
  }

  /** Replaces none of the files, which are taken in order, until there was room for all. */
  public static void write(Map<Path, byte[]> files) {
    Map<Path, Path> drafts = new HashMap<>();
    try {
      files.forEach((file, bytes) -> {
        // Files.createTempFile would leave the result readable by its owner alone.
        Path draft =
            file.resolveSibling(
                DRAFT
                    + ProcessHandle.current().pid()
                    + "-"
                    + Long.toHexString(new Random().nextLong()));
        drafts.put(file, draft);
        try {
          Files.createDirectories(file.toAbsolutePath().getParent());
          Files.write(draft, bytes);
        } catch (IOException e) {
          throw cannotWrite(file, e);
        }
      });
      for (Path file : files.keySet()) {
        try {
          Files.move(requireNonNull(drafts.get(file)), file, StandardCopyOption.ATOMIC_MOVE);
          drafts.remove(file);
        } catch (IOException e) {
          throw cannotWrite(file, e);
        }
      }
    } finally {
      drafts.values().forEach(draft -> draft.toFile().delete());
    }
  }

  /** Deletes what a process that was killed while it wrote has left in a folder. */
  public static void sweep(Path folder) {
    for (String name : requireNonNullElse(folder.toFile().list(), new String[0])) {
      if (name.startsWith(DRAFT)
          && name.matches(DRAFT + "\\d{1,18}-\\w+")
          && ProcessHandle.of(Long.parseLong(name, DRAFT.length(), name.lastIndexOf('-'), 10))
              .isEmpty()) {
        folder.resolve(name).toFile().delete();
      }
    }
  }

  private static Fault cannotWrite(Path file, IOException e) {
    return Fault.infrastructure(
        "Cannot write " + file + " (" + e + "). Check free space and permissions.", e);
  }
}
