package dev.specgate.testbed.harness;

import dev.specgate.engine.config.Project;
import dev.specgate.engine.store.AtomicFile;
import dev.specgate.engine.store.Digest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A git repository on branch {@code main} that a test may fill and change. */
public record Scratch(Path root) {
  /** The user's own git settings, such as signing and hooks, must not reach a test. */
  private static final Map<String, String> GIT =
      Map.of(
          "GIT_CONFIG_GLOBAL", "/dev/null",
          "GIT_CONFIG_NOSYSTEM", "1",
          "GIT_AUTHOR_NAME", "test",
          "GIT_AUTHOR_EMAIL", "test@example.invalid",
          "GIT_COMMITTER_NAME", "test",
          "GIT_COMMITTER_EMAIL", "test@example.invalid");

  public static Scratch in(Path folder) {
    Scratch scratch = new Scratch(Io.get(() -> Files.createDirectories(folder).toRealPath()));
    scratch.git("init", "-q", "-b", "main");
    return scratch;
  }

  public Specgate specgate() {
    return Specgate.in(root);
  }

  public Path path(String file) {
    return root.resolve(file);
  }

  public Scratch config(String json) {
    return write(Project.CONFIG, json);
  }

  /** A project of one static screen, {@code page/desktop}, whose markup is {@code index.html}. */
  public Scratch page(String html) {
    return write("index.html", html)
        .config(
            """
            {
              "app": { "static": "." },
              "viewports": { "desktop": { "width": 800, "height": 600 } },
              "screens": { "page": {} }
            }
            """);
  }

  public Scratch write(String file, String text) {
    AtomicFile.write(path(file), text);
    return this;
  }

  public String read(String file) {
    return Io.get(() -> Files.readString(path(file)));
  }

  /** Fails when {@code from} is not there, so that an edit cannot silently do nothing. */
  public Scratch replace(String file, String from, String to) {
    String text = read(file);
    if (!text.contains(from)) {
      throw new AssertionError(file + " does not contain: " + from);
    }
    return write(file, text.replace(from, to));
  }

  /** Copies what is in {@code folder} to {@code into}. */
  public Scratch copy(Path folder, String into) {
    for (Path file : filesUnder(folder)) {
      AtomicFile.write(
          path(into).resolve(folder.relativize(file)), Io.get(() -> Files.readAllBytes(file)));
    }
    return this;
  }

  /** Commits every change, and returns the commit's id. */
  public String commit(String message) {
    git("add", "-A");
    git("commit", "-q", "--allow-empty", "-m", message);
    return git("rev-parse", "HEAD");
  }

  public Scratch branch(String name) {
    git("checkout", "-q", "-b", name);
    return this;
  }

  /** The command's trimmed output. Fails unless it exits with 0. */
  public String git(String... args) {
    List<String> command = Stream.concat(Stream.of("git"), Stream.of(args)).toList();
    return Running.start(command, root, GIT).await().expect(0).out().strip();
  }

  /** A digest of each file that git does not ignore, to show that a command changed none. */
  public Map<String, String> digests() {
    Map<String, String> digests = new TreeMap<>();
    Stream.of(git("ls-files", "-z", "--cached", "--others", "--exclude-standard").split("\0"))
        .filter(file -> Files.isRegularFile(path(file)))
        .forEach(
            file -> digests.put(file, Digest.of(Io.get(() -> Files.readAllBytes(path(file))))));
    return digests;
  }

  private static List<Path> filesUnder(Path folder) {
    return Io.get(() -> {
      try (Stream<Path> all = Files.walk(folder)) {
        return all.filter(Files::isRegularFile).toList();
      }
    });
  }
}
