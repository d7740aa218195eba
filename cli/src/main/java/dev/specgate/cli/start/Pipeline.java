package dev.specgate.cli.start;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.specgate.engine.Fault;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.regex.Pattern;

/** The CI file of each host: the documented example, fitted to the project. */
public enum Pipeline {
  GITHUB(".github/workflows/specgate.yml", "github/specgate.yml"),
  JENKINS("Jenkinsfile", "jenkins/pull-request.Jenkinsfile");

  private static final Pattern PLAIN = Pattern.compile("[\\p{L}\\p{N}_./@ -]*");

  private final String path;
  private final String example;

  Pipeline(String path, String example) {
    this.path = path;
    this.example = example;
  }

  /** From the repository's root. */
  public String path() {
    return path;
  }

  /** {@code folder} is the project's, from the repository's root; empty for the root itself. */
  public String text(Toolchain tools, String folder, String branch) {
    if (!PLAIN.matcher(folder + branch).matches()) {
      throw Fault.input(
          "\""
              + folder
              + "\" or \""
              + branch
              + "\" would need quoting in "
              + path
              + ". Leave out --ci and copy examples/"
              + example
              + ".");
    }
    return this == GITHUB ? workflow(tools, folder, branch) : jenkinsfile(tools, folder);
  }

  private String workflow(Toolchain tools, String folder, String branch) {
    String text = example().replace("branches: [main]", "branches: [" + branch + "]");
    if (!tools.isNode()) {
      text = text.replaceFirst("(?s) +- uses: actions/setup-node.*?- run: npm ci\n", "");
    }
    String within = folder.isEmpty() ? "" : "\n        working-directory: '" + folder + "'";
    text = text.replace("- run: npm ci", "- run: " + tools.install() + within);
    return folder.isEmpty()
        ? text
        : text.replaceFirst(
            "(/github-action@\\S+)\n",
            "$1\n        with:\n          directory: '" + folder + "'\n");
  }

  private String jenkinsfile(Toolchain tools, String folder) {
    String text = tools.isNode() ? example() : example().replaceFirst(" +sh 'npm ci'.*\n", "");
    text = text.replace("npm ci", tools.install());
    return folder.isEmpty()
        ? text
        : text.replaceAll("(?m)^( +)(sh '[^']*')", "$1dir('" + folder + "') { $2 }")
            .replaceAll("(?m)^ +specgate ", "$0directory: '" + folder + "', ")
            .replace("'.specgate/", "'" + folder + "/.specgate/");
  }

  private String example() {
    try (InputStream in = requireNonNull(Pipeline.class.getResourceAsStream(example), example)) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
