package dev.specgate.reporter.github;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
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
    if (!body.equals(ours.getFirst().getBody())) {
      ours.getFirst().update(body);
    }
    for (GHIssueComment duplicate : ours.subList(1, ours.size())) {
      duplicate.delete();
    }
  }

  /** Oldest first. A quotation does not start with the marker, and a copy has another author. */
  @SuppressWarnings("deprecation")
  private List<GHIssueComment> find() throws IOException {
    Authorship authorship = new Authorship(pullRequest.getRoot());
    List<GHIssueComment> found = new ArrayList<>();
    for (GHIssueComment comment : pullRequest.listComments().withPageSize(PAGE_SIZE).toList()) {
      if (String.valueOf(comment.getBody()).startsWith(marker)
          && authorship.isOurs(comment.getUserName())) {
        found.add(comment);
      }
    }
    return found;
  }
}
