package dev.specgate.reporter.folder;

import static java.util.Objects.requireNonNullElse;

import dev.specgate.engine.Fault;
import dev.specgate.engine.lock.LockStore;
import dev.specgate.engine.store.AtomicFile;
import dev.specgate.reporter.host.Build;
import dev.specgate.reporter.run.Report;
import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One run's results while they are being gathered. They lie in a hidden folder inside the result
 * folder, which may be a mount of its own, and take the place of the old ones under a file lock.
 */
public final class Draft implements AutoCloseable {
  private static final String PREFIX = ".run-";
  private static final Duration ABANDONED_AFTER = Duration.ofDays(1);

  /** A file lock belongs to the process, so threads need one more. */
  private static final Object THREADS = new Object();

  private final ResultFolder folder;
  private @Nullable Path path;

  /** Touches the disk only once something is kept. */
  public Draft(ResultFolder folder) {
    this.folder = folder;
  }

  public ResultFolder folder() {
    return folder;
  }

  /** Whether nothing was kept so far. */
  public synchronized boolean isEmpty() {
    return path == null;
  }

  /** Takes over the candidates of a folder that is being merged. */
  public void copyCandidates(ResultFolder from) {
    new FolderReader(from.path())
        .eachCandidate(
            (name, bytes) -> AtomicFile.write(candidates().folder().resolve(name), bytes));
  }

  public void commit(Report report, Build build) {
    ResultFolder.documents(report, build)
        .forEach((name, bytes) -> AtomicFile.write(path().resolve(name), bytes));
    replaceFolder();
  }

  @Override
  public synchronized void close() {
    if (path != null) {
      delete(path);
    }
  }

  LockStore candidates() {
    return new ResultFolder(path()).candidates();
  }

  synchronized Path path() {
    if (path == null) {
      folder.requireUsable();
      try {
        Files.createDirectories(folder.path());
        List<Path> entries = list(folder.path());
        if (entries.isEmpty() || folder.path().endsWith(ResultFolder.DEFAULT)) {
          AtomicFile.write(folder.path().resolve(".gitignore"), "*\n");
        }
        entries.stream().filter(Draft::isAbandoned).forEach(Draft::delete);
        path = Files.createTempDirectory(folder.path(), PREFIX);
      } catch (IOException e) {
        throw unwritable(e);
      }
    }
    return path;
  }

  void replaceFolder() {
    Path mine = path();
    synchronized (THREADS) {
      try (FileChannel lock =
          FileChannel.open(
              folder.path().resolve(".lock"),
              StandardOpenOption.CREATE,
              StandardOpenOption.WRITE)) {
        lock.lock();
        // The result goes first and comes last, so a folder that has one is whole.
        for (String name : ResultFolder.ENTRIES) {
          move(folder.path().resolve(name), mine.resolve("old-" + name));
        }
        move(mine.resolve(ResultFolder.RUN), folder.path().resolve(ResultFolder.RUN));
        for (int i = ResultFolder.ENTRIES.size() - 1; i >= 0; i--) {
          String name = ResultFolder.ENTRIES.get(i);
          move(mine.resolve(name), folder.path().resolve(name));
        }
      } catch (IOException e) {
        throw unwritable(e);
      }
    }
  }

  private Fault unwritable(IOException e) {
    return Fault.infrastructure(
        "Cannot write the results to "
            + folder.path()
            + " ("
            + e
            + "). Check free space and permissions.",
        e);
  }

  private static void move(Path from, Path to) throws IOException {
    if (Files.exists(from, LinkOption.NOFOLLOW_LINKS)) {
      Files.move(from, to, StandardCopyOption.ATOMIC_MOVE);
    }
  }

  private static boolean isAbandoned(Path entry) {
    return entry.getFileName().toString().matches(Pattern.quote(PREFIX) + "\\d+")
        && entry.toFile().lastModified() < Instant.now().minus(ABANDONED_AFTER).toEpochMilli();
  }

  static List<Path> list(Path folder) throws IOException {
    try (Stream<Path> entries = Files.list(folder)) {
      return entries.sorted().toList();
    }
  }

  /** Follows no link. What cannot be deleted now is taken for abandoned by a later run. */
  private static void delete(Path entry) {
    File[] children = Files.isSymbolicLink(entry) ? null : entry.toFile().listFiles();
    for (File child : requireNonNullElse(children, new File[0])) {
      delete(child.toPath());
    }
    entry.toFile().delete();
  }
}
