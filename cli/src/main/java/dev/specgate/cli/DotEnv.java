package dev.specgate.cli;

import static java.util.Objects.requireNonNullElse;

import dev.specgate.engine.Fault;
import dev.specgate.reporter.jenkins.JenkinsHost;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.XmlStreamReader;

/** {@code .env} files, in the syntax that Node's dotenv and the shell share. */
final class DotEnv {
  /** The file is often the app's too, so lines that are not assignments are passed over. */
  private static final Pattern ASSIGNMENT =
      Pattern.compile(
          "(?m)^\\h*(?:export\\h+)?(?<name>[\\w.-]+)\\h*=\\h*"
              + "(?:(?<quote>[\"'`])(?<quoted>(?s:.*?))(?<!\\\\)\\k<quote>|(?<bare>.*?))"
              + "\\h*(?:(?<=[\\h\"'`])#.*)?$");

  /** Each chooses where a token goes, or a program that runs beside it. */
  private static final Map<String, String> TOKEN_BY_DESTINATION =
      Map.of(
          "GITHUB_API_URL", "GITHUB_TOKEN",
          "GITHUB_SERVER_URL", "GITHUB_TOKEN",
          "SPECGATE_BROWSER", "GITHUB_TOKEN",
          "FIGMA_API_URL", "FIGMA_TOKEN");

  private static final Set<String> HARMLESS =
      Set.of("GITHUB_TOKEN", "FIGMA_TOKEN", "PLAYWRIGHT_SERVER_URL");

  private DotEnv() {}

  /** {@code environment}, filled in from the file in each folder; the first folder wins. */
  static Map<String, String> under(Map<String, String> environment, List<Path> folders) {
    Map<String, String> all = new HashMap<>(environment);
    for (Path folder : folders) {
      Path file = folder.resolve(".env");
      if (Files.isRegularFile(file)) {
        read(file)
            .forEach((name, value) -> {
              if (!all.containsKey(name) && allowed(name, file, environment)) {
                all.put(name, value);
              }
            });
      }
    }
    return all;
  }

  /** On a CI host the file may come from a pull request, which must not steer the job's tokens. */
  private static boolean allowed(String name, Path file, Map<String, String> environment) {
    if (!environment.containsKey("GITHUB_ACTIONS") && !JenkinsHost.runs(environment)) {
      return true;
    }
    String token = TOKEN_BY_DESTINATION.get(name);
    if (token != null && !environment.getOrDefault(token, "").isEmpty()) {
      throw Fault.input(
          "%s sets %s, but %s comes from the CI job. Set %2$s in the job as well, or remove it from the file."
              .formatted(file, name, token));
    }
    return token != null || HARMLESS.contains(name);
  }

  private static Map<String, String> read(Path file) {
    // The reader follows a byte order mark, as Windows writes one, and otherwise takes UTF-8.
    try (XmlStreamReader text = XmlStreamReader.builder().setPath(file).get()) {
      Map<String, String> variables = new HashMap<>();
      for (Matcher line = ASSIGNMENT.matcher(IOUtils.toString(text)); line.find(); ) {
        variables.put(
            line.group("name"), requireNonNullElse(line.group("quoted"), line.group("bare")));
      }
      return variables;
    } catch (IOException e) {
      throw Fault.input("Cannot read " + file + " (" + e + "). Check its permissions.");
    }
  }
}
