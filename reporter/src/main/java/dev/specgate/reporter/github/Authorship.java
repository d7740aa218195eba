package dev.specgate.reporter.github;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.kohsuke.github.GitHub;

/** Tells what specgate posted from a copy that a person made. */
final class Authorship {
  private final GitHub github;
  private @Nullable String user;

  Authorship(GitHub github) {
    this.github = github;
  }

  /** An App's token cannot ask for its own name, and a workflow may change from one to another. */
  boolean isOurs(@Nullable String login) throws IOException {
    return login != null && (login.endsWith("[bot]") || login.equals(user()));
  }

  /** Empty for the token of an App, which is refused. */
  private String user() throws IOException {
    if (user == null) {
      try {
        user = github.getMyself().getLogin();
      } catch (IOException e) {
        int status = GitHubApi.status(e);
        if (status < 400 || status >= 500) {
          throw e;
        }
        user = "";
      }
    }
    return user;
  }
}
