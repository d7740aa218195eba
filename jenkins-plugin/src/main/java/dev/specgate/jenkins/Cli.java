package dev.specgate.jenkins;

import static java.nio.charset.StandardCharsets.UTF_8;

import hudson.AbortException;
import hudson.EnvVars;
import hudson.FilePath;
import hudson.util.ArgumentListBuilder;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jenkinsci.plugins.credentialsbinding.masking.SecretPatterns;
import org.jspecify.annotations.Nullable;

/** The specgate command on the build's agent, or in the container that the build is inside. */
final class Cli {
  /** The one variable by which the Kubernetes launcher finds processes to end. */
  private static final String COOKIE = "JENKINS_SERVER_COOKIE";

  private static final int NOT_FOUND = 127;
  private static final int NOT_FOUND_ON_WINDOWS = 9009;

  private final Build build;
  private final FilePath directory;
  private final FilePath scratch;
  private final String program;

  Cli(Build build, @Nullable String installation, FilePath directory, FilePath scratch)
      throws IOException, InterruptedException {
    this.build = build;
    this.directory = directory;
    this.scratch = scratch;
    this.program =
        installation == null ? "specgate" : SpecgateInstallation.launcher(installation, build);
  }

  /** Gives the exit code. Nothing that the command started outlives this call. */
  int run(List<String> arguments, Map<String, String> tokens)
      throws IOException, InterruptedException {
    Map<String, String> cookie = Map.of(COOKIE, "specgate-" + UUID.randomUUID());
    var env = new EnvVars(build.env());
    build.acceptUrl().ifPresent(url -> env.put("SPECGATE_ACCEPT_URL", url));
    env.putAll(tokens);
    env.putAll(cookie);
    env.replaceAll((name, value) -> literal(value));
    Pattern secrets = SecretPatterns.getAggregateSecretPattern(tokens.values());
    var log =
        new SecretPatterns.MaskingOutputStream(
            build.listener().getLogger(), () -> secrets, UTF_8.name());
    build.log("Running specgate " + arguments.get(0));
    int exit;
    try {
      exit =
          build
              .launcher()
              .launch()
              .cmds(commandLine(arguments))
              .envs(env)
              .pwd(directory)
              .stdout(log)
              .quiet(true)
              .join();
    } finally {
      // Ending `docker exec` leaves its command running in the container.
      endProcesses(cookie);
      log.forceEol();
    }
    if (exit == NOT_FOUND || exit == NOT_FOUND_ON_WINDOWS) {
      throw new AbortException(
          "specgate, or the Java that it runs on, is not on this agent's PATH. Install it there, run the step in the specgate image, or name an installation from Manage Jenkins > Tools.");
    }
    return exit;
  }

  private void endProcesses(Map<String, String> cookie) throws InterruptedException {
    try {
      build.launcher().kill(cookie);
    } catch (IOException e) {
      build.log("Could not look for leftover processes: " + e.getMessage());
    }
  }

  private ArgumentListBuilder commandLine(List<String> arguments)
      throws IOException, InterruptedException {
    List<String> words = Stream.concat(Stream.of(program), arguments.stream()).toList();
    if (!build.launcher().isUnix()) {
      return new ArgumentListBuilder()
          .add(words.stream().map(Cli::literal).toList())
          .toWindowsCommand(true);
    }
    // A script, because the Kubernetes launcher pastes arguments into a shell as they are, and
    // because Java would search the agent's own PATH and not the build's.
    FilePath script = scratch.child("run.sh");
    script.write(
        words.stream().map(Cli::quoted).collect(Collectors.joining(" ", "exec ", "\n")),
        UTF_8.name());
    return new ArgumentListBuilder("sh", literal(script.getRemote()));
  }

  private static String quoted(String word) {
    return "'" + word.replace("'", "'\\''") + "'";
  }

  /** Launchers expand variables, which would copy a token into a title that names one. */
  private static String literal(String text) {
    return text.replace("$", "$$");
  }
}
