package dev.specgate.engine.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.specgate.engine.Fault;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Random;

/** Writes that leave either the old file or the new one, whatever happens in between. */
public final class AtomicFile {
  private AtomicFile() {}

  public static void write(Path file, String text) {
    write(file, text.getBytes(UTF_8));
  }

  public static void write(Path file, byte[] bytes) {
    // Files.createTempFile would leave the result readable by its owner alone.
    Path draft = file.resolveSibling(".draft-" + Long.toHexString(new Random().nextLong()));
    try {
      Files.createDirectories(file.toAbsolutePath().getParent());
      Files.write(draft, bytes);
      Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      draft.toFile().delete();
      throw Fault.infrastructure(
          "Cannot write " + file + " (" + e + "). Check free space and permissions.", e);
    }
  }
}
