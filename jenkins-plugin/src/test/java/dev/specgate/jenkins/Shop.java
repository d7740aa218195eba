package dev.specgate.jenkins;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hudson.FilePath;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;

/** The testbed in a git repository, with its locks accepted on {@code main}. */
record Shop(Path root) {
  /** The real program, as {@code mvn -pl cli -am package} leaves it. */
  static final Path SPECGATE_HOME = Path.of("../cli/src/main").toAbsolutePath().normalize();

  static final String CONFIG = ".specgate/screens.config.json";

  static Shop accepted(Path root) throws Exception {
    new FilePath(Path.of("../testbed/src/main/checkout").toFile())
        .copyRecursiveTo(new FilePath(root.toFile()));
    var shop = new Shop(root);
    shop.git("init", "-q", "-b", "main");
    shop.run(SPECGATE_HOME + "/bin/specgate", "accept", "--reason", "First locks");
    shop.commit("Start");
    return shop;
  }

  /** Starts a pull request from {@code main}. */
  Shop topic() throws Exception {
    git("checkout", "-q", "-f", "-B", "topic", "main");
    git("clean", "-q", "-f", "-d", "-x");
    return append("site/checkout.css", "/* Selects the screen. */");
  }

  Shop drift() throws Exception {
    return append("site/checkout.css", "h1 { padding-top: 40px; }");
  }

  Shop append(String file, String text) throws Exception {
    Files.writeString(root.resolve(file), read(file) + text + "\n");
    return this;
  }

  Shop replace(String file, String pattern, String replacement) throws Exception {
    assertThat(read(file)).containsPattern(pattern);
    Files.writeString(root.resolve(file), read(file).replaceFirst(pattern, replacement));
    return this;
  }

  String read(String file) throws Exception {
    return Files.readString(root.resolve(file));
  }

  String commit(String message) throws Exception {
    git("add", "-A");
    git("commit", "-q", "--allow-empty", "-m", message);
    return git("rev-parse", "HEAD");
  }

  /**
   * Commits the pull request and checks it out as Jenkins's merge strategy does. Gives its head.
   */
  String propose(Callable<Shop> onMain) throws Exception {
    String head = commit("Propose");
    git("checkout", "-q", "--detach", "main");
    onMain.call();
    git("update-ref", "refs/remotes/origin/main", commit("Move on"));
    git("checkout", "-q", head);
    git("-c", "user.name=Jenkins", "merge", "-q", "--no-edit", "origin/main");
    return head;
  }

  String git(String... arguments) throws Exception {
    List<String> git =
        List.of("git", "-c", "user.name=test", "-c", "user.email=test@example.invalid");
    return run(Stream.concat(git.stream(), Stream.of(arguments)).toArray(String[]::new));
  }

  private String run(String... command) throws Exception {
    var builder = new ProcessBuilder(command).directory(root.toFile()).redirectErrorStream(true);
    builder.environment().put("GIT_CONFIG_GLOBAL", "/dev/null");
    Process process = builder.start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8).strip();
    assertThat(process.waitFor()).as(output).isZero();
    return output;
  }
}
