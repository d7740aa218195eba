package dev.specgate.engine.lock;

import dev.specgate.engine.Fault;
import dev.specgate.engine.config.Project;
import dev.specgate.engine.config.Target;
import dev.specgate.engine.store.AtomicFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A folder of locks, each with an optional reference picture beside it.
 *
 * @param overlay a second folder, whose locks are taken in place of those of the first
 */
public record LockStore(Path folder, @Nullable Path overlay) {
  public static final String PATH = Project.FOLDER + "/lock";

  public LockStore(Path folder) {
    this(folder, null);
  }

  /** The committed locks of a project. */
  public static LockStore of(Project project) {
    return new LockStore(project.root().resolve(PATH));
  }

  public Path file(Target target) {
    String name = target.stem() + ".json";
    return (overlay != null && Files.exists(overlay.resolve(name)) ? overlay : folder)
        .resolve(name);
  }

  public Path pictureFile(Target target) {
    return file(target).resolveSibling(target.stem() + ".png");
  }

  /** Empty when there is none. Throws a {@link Fault} when it cannot be used. */
  public Optional<Lock> read(Target target) {
    return bytes(file(target)).map(bytes -> LockFormat.read(bytes, name(target)));
  }

  /** The bytes of the picture beside the lock, which may be those of a Git LFS pointer. */
  public Optional<byte[]> picture(Target target) {
    return bytes(pictureFile(target));
  }

  /** The lock that a new one would replace: empty when there is none or it is damaged. */
  public Optional<Lock> replaceable(Target target) {
    Optional<byte[]> bytes = bytes(file(target));
    try {
      return bytes.isEmpty()
          ? Optional.empty()
          : Optional.of(LockFormat.readKnown(bytes.get(), name(target)));
    } catch (LockFormat.Newer e) {
      throw LockFormat.newer(name(target), e);
    } catch (Fault damaged) {
      return Optional.empty();
    }
  }

  /** Without a picture, the old one goes: it would show what the lock no longer says. */
  public void write(Target target, Lock lock, byte @Nullable [] picture) {
    Map<Path, byte[]> files = new LinkedHashMap<>();
    if (picture != null && !Arrays.equals(picture, picture(target).orElse(null))) {
      files.put(pictureFile(target), picture);
    }
    files.put(file(target), LockFormat.write(lock));
    AtomicFile.write(files);
    if (picture == null) {
      pictureFile(target).toFile().delete();
    }
  }

  private String name(Target target) {
    Path file = file(target);
    String committed = PATH + "/" + file.getFileName();
    return file.endsWith(committed) ? committed : file.toString();
  }

  private static Optional<byte[]> bytes(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      return Optional.of(in.readNBytes(LockFormat.MAX_BYTES + 1));
    } catch (NoSuchFileException _) {
      return Optional.empty();
    } catch (IOException e) {
      throw Fault.infrastructure("Cannot read " + file + " (" + e + "). Check its permissions.", e);
    }
  }
}
