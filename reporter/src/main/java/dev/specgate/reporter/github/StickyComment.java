package dev.specgate.reporter.github;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.kohsuke.github.GHIssueComment;
import org.kohsuke.github.GHPullRequest;

/** The one comment that a project keeps on a pull request. */
final class StickyComment {
  private static final int PAGE_SIZE = 100;
  private static final int ATTEMPTS = 3;

  private final GHPullRequest pullRequest;
  private final String marker;
  private List<GHIssueComment> ours;

  StickyComment(GHPullRequest pullRequest, String marker) throws IOException {
    this.pullRequest = pullRequest;
    this.marker = marker;
    this.ours = find();
  }

  Optional<String> body() {
    return ours.stream().findFirst().map(GHIssueComment::getBody);
  }

  /** Leaves exactly one comment, even when a request is stored but never answered. */
  void write(String body) throws IOException {
    for (int attempt = 1; ours.isEmpty(); attempt++) {
      try {
        GHIssueComment created = pullRequest.comment(body);
        // Another run may have posted at the same moment.
        ours = find();
        if (ours.isEmpty()) {
          ours = List.of(created);
        }
      } catch (IOException e) {
        int status = GitHubApi.status(e);
        if (status >= 400 && status < 500) {
          throw e;
        }
        ours = find();
        if (ours.isEmpty() && attempt == ATTEMPTS) {
          throw e;
        }
      }
    }
    if (!body.equals(ours.get(0).getBody())) {
      ours.get(0).update(body);
    }
    for (GHIssueComment duplicate : ours.subList(1, ours.size())) {
      duplicate.delete();
    }
  }

  /** Oldest first. A quotation does not start with the marker, and a copy has another author. */
  private List<GHIssueComment> find() throws IOException {
    List<GHIssueComment> marked =
        pullRequest.listComments().withPageSize(PAGE_SIZE).toList().stream()
            .filter(comment -> comment.getBody() != null && comment.getBody().startsWith(marker))
            .toList();
    String user = marked.stream().allMatch(StickyComment::isByApp) ? null : tokenUser();
    return marked.stream()
        .filter(comment -> isByApp(comment) || (user != null && user.equals(comment.getUserName())))
        .toList();
  }

  /** An App's token cannot ask for its own name, and a workflow may change from one to another. */
  private static boolean isByApp(GHIssueComment comment) {
    return String.valueOf(comment.getUserName()).endsWith("[bot]");
  }

  /** Null for the token of an App, which is refused. */
  @SuppressWarnings("deprecation")
  private @Nullable String tokenUser() throws IOException {
    try {
      return pullRequest.getRoot().getMyself().getLogin();
    } catch (IOException e) {
      int status = GitHubApi.status(e);
      if (status < 400 || status >= 500) {
        throw e;
      }
      return null;
    }
  }
}
