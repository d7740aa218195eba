package dev.specgate.reporter.jenkins;

import dev.specgate.reporter.host.Remote;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the repository on GitHub. A host that may be something else never gets the token. */
final class GitHubRemote {
  private static final String PUBLIC = "https://github.com";
  private static final String NAME = "(?<name>[\\w.-]+/[\\w.-]+?)";

  /** Other forges write {@code pulls}, {@code pull-requests} or {@code merge_requests}. */
  private static final Pattern PULL_REQUEST =
      Pattern.compile("(?<server>https?://[^/@]+)/" + NAME + "/pull/\\d+/?");

  private static final Pattern CLONE =
      Pattern.compile(
          "(?:\\w+://)?(?:[^/]*@)?(?<host>[\\w.-]+)(?::\\d+(?=/.+/.))?[:/]"
              + NAME
              + "(?:\\.git)?/?");

  private GitHubRemote() {}

  static Optional<Remote> of(Variables variables, Optional<String> origin) {
    Optional<Matcher> pull = matching(PULL_REQUEST, variables.get("CHANGE_URL"));
    String server =
        variables
            .get("GITHUB_SERVER_URL")
            .or(() -> pull.map(url -> url.group("server")))
            .orElse(PUBLIC)
            .replaceAll("/+$", "");
    String host = server.replaceAll("^\\w+://|[:/].*", "");
    return variables
        .get("GITHUB_REPOSITORY")
        .or(() -> pull.map(url -> url.group("name")))
        .or(() -> nameOn(host, origin))
        .or(() -> nameOn(host, variables.get("GIT_URL")))
        .map(name ->
            new Remote(variables.get("GITHUB_API_URL").orElse(api(server, host)), server, name));
  }

  private static Optional<String> nameOn(String host, Optional<String> cloneUrl) {
    return matching(CLONE, cloneUrl)
        .filter(url -> url.group("host").equalsIgnoreCase(host))
        .map(url -> url.group("name"));
  }

  private static String api(String server, String host) {
    return server.equals(PUBLIC) || host.endsWith(".ghe.com")
        ? "https://api." + host
        : server + "/api/v3";
  }

  private static Optional<Matcher> matching(Pattern pattern, Optional<String> text) {
    return text.map(pattern::matcher).filter(Matcher::matches);
  }
}
