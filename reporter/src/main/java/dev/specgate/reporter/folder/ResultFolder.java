package dev.specgate.reporter.folder;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.specgate.engine.Fault;
import dev.specgate.engine.config.Project;
import dev.specgate.engine.lock.LockStore;
import dev.specgate.reporter.Json;
import dev.specgate.reporter.comment.Comment;
import dev.specgate.reporter.comment.Links;
import dev.specgate.reporter.host.Build;
import dev.specgate.reporter.html.HtmlReport;
import dev.specgate.reporter.run.Crops;
import dev.specgate.reporter.run.Report;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A run's results on disk. It replaces and removes only what an earlier run put there. */
public record ResultFolder(Path path) {
  public static final String DEFAULT = Project.FOLDER + "/out";

  static final String RESULT = "result.json";
  static final String RUN = "run.json";
  static final String CANDIDATES = "candidates";

  /** All that a run may leave, apart from {@link #RUN}. */
  static final List<String> ENTRIES =
      List.of(
          RESULT,
          Overview.FILE,
          "junit.xml",
          "comment.md",
          CANDIDATES,
          Crops.FOLDER,
          "index.html",
          "report.css");

  public static ResultFolder of(Path projectRoot) {
    return new ResultFolder(projectRoot.resolve(DEFAULT));
  }

  /** The locks that accepting the run would write, less their reason. */
  public LockStore candidates() {
    return new LockStore(path.resolve(CANDIDATES));
  }

  public boolean hasResult() {
    return Files.exists(path.resolve(RESULT), LinkOption.NOFOLLOW_LINKS);
  }

  /** Treats the folder as hostile, and throws a {@link Fault} when it is not whole and sound. */
  public Report read() {
    return new FolderReader(path).read();
  }

  /** For a report that has no candidates. */
  public void write(Report report) {
    try (Draft draft = new Draft(this)) {
      draft.commit(report, Build.LOCAL);
    }
  }

  /** Takes away the results of an earlier run, which a clean one has made untrue. */
  public void discard() {
    if (hasResult() && isOurs()) {
      try (Draft draft = new Draft(this)) {
        draft.replaceFolder();
      }
    }
  }

  /** Throws a {@link Fault} when writing here would replace somebody else's files. */
  public void requireUsable() {
    if (Files.exists(path) && !Files.isDirectory(path)) {
      throw Fault.input(path + " is a file. Give --out a folder.");
    }
    Optional<String> taken =
        Stream.concat(ENTRIES.stream(), Stream.of(RUN))
            .filter(name -> Files.exists(path.resolve(name), LinkOption.NOFOLLOW_LINKS))
            .findFirst();
    if (taken.isPresent() && !isOurs()) {
      throw Fault.input(
          path
              + " holds a "
              + taken.get()
              + " that specgate did not write. Give --out a new or empty folder.");
    }
  }

  /** Every file that follows from a report, by its path in the folder. */
  static Map<String, byte[]> documents(Report report, Build build) {
    Map<String, byte[]> files = new HashMap<>(report.crops().files());
    files.put(RESULT, Json.of(report.result()).getBytes(UTF_8));
    files.put(RUN, Json.of(report.run()).getBytes(UTF_8));
    files.put(Overview.FILE, Json.of(Overview.of(report)).getBytes(UTF_8));
    files.put("junit.xml", JUnitXml.of(report).getBytes(UTF_8));
    files.put("comment.md", Comment.of(report, Links.relative(build)).getBytes(UTF_8));
    HtmlReport.files(report).forEach((name, text) -> files.put(name, text.getBytes(UTF_8)));
    return files;
  }

  private boolean isOurs() {
    Path run = path.resolve(RUN);
    if (!Files.isRegularFile(run)) {
      return false;
    }
    try (InputStream in = Files.newInputStream(run)) {
      return new String(in.readNBytes(64), UTF_8).contains("\"specgate\":");
    } catch (IOException unreadable) {
      return false;
    }
  }
}
