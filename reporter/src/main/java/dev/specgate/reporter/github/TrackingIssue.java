package dev.specgate.reporter.github;

import dev.specgate.engine.result.Outcome;
import dev.specgate.reporter.comment.Comment;
import dev.specgate.reporter.comment.Links;
import dev.specgate.reporter.host.Build;
import dev.specgate.reporter.host.Remote;
import dev.specgate.reporter.run.Origin;
import dev.specgate.reporter.run.Report;
import dev.specgate.reporter.summary.Plain;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.kohsuke.github.GHIssue;
import org.kohsuke.github.GHIssueState;
import org.kohsuke.github.GHIssueStateReason;
import org.kohsuke.github.GHRepository;

/** The one issue that lists what a project's audit finds. It is closed while there is nothing. */
public final class TrackingIssue {
  private static final String LABEL = "specgate";
  private static final int PAGE_SIZE = 100;

  private final GHRepository repository;
  private final Authorship authorship;
  private final String marker;

  @SuppressWarnings("deprecation")
  private TrackingIssue(GHRepository repository, Origin origin) {
    this.repository = repository;
    this.authorship = new Authorship(repository.getRoot());
    this.marker = "<!-- specgate-audit:" + origin.slug() + " -->";
  }

  /** Returns a sentence for the log. GitHub's faults never change the audit's verdict. */
  public static String update(Build build, String token, Report report) {
    Remote remote = build.remote();
    if (remote == null || token.isBlank()) {
      return "No tracking issue is kept: that needs a CI host, a repository on GitHub and GITHUB_TOKEN.";
    }
    try {
      return new TrackingIssue(GitHubApi.connect(remote, token), report.run().origin())
          .show(report, build);
    } catch (IOException | RuntimeException e) {
      return "Could not update the tracking issue ("
          + GitHubApi.describe(e)
          + "). The token needs \"issues: write\".";
    }
  }

  private String show(Report report, Build build) throws IOException {
    String body = marker + "\n" + Comment.of(report, Links.withoutPictures(build));
    List<GHIssue> open = open();
    if (report.result().outcome() == Outcome.CLEAN) {
      for (GHIssue issue : open) {
        issue.setBody(body);
        issue.close(GHIssueStateReason.COMPLETED);
      }
      return open.isEmpty()
          ? "No tracking issue is needed."
          : "Closed " + open.getFirst().getHtmlUrl();
    }
    if (open.isEmpty()) {
      open = reopenOrCreate(report.run().origin(), body);
    }
    if (!body.equals(open.getFirst().getBody())) {
      open.getFirst().setBody(body);
    }
    for (GHIssue duplicate : open.subList(1, open.size())) {
      duplicate.close(GHIssueStateReason.NOT_PLANNED);
    }
    return "Tracked in " + open.getFirst().getHtmlUrl();
  }

  private List<GHIssue> reopenOrCreate(Origin origin, String body) throws IOException {
    List<GHIssue> closed =
        ours(
            repository
                .queryIssues()
                .label(LABEL)
                .state(GHIssueState.CLOSED)
                .pageSize(PAGE_SIZE)
                .list()
                .toList());
    if (!closed.isEmpty()) {
      closed.getFirst().reopen();
      return closed.subList(0, 1);
    }
    String project =
        origin.project().isEmpty() ? "" : " (" + Plain.line(origin.project(), 80) + ")";
    try {
      return List.of(
          repository
              .createIssue("specgate" + project + ": locks need attention")
              .body(body)
              .label(LABEL)
              .create());
    } catch (IOException e) {
      // A request that got no answer may have been carried out.
      List<GHIssue> stored = open();
      if (stored.isEmpty()) {
        throw e;
      }
      return stored;
    }
  }

  /** Not by label: GitHub drops the labels of a token that may not triage. */
  private List<GHIssue> open() throws IOException {
    return ours(
        repository.queryIssues().state(GHIssueState.OPEN).pageSize(PAGE_SIZE).list().toList());
  }

  /** Oldest first. */
  private List<GHIssue> ours(List<GHIssue> issues) throws IOException {
    List<GHIssue> ours = new ArrayList<>();
    for (GHIssue issue : issues) {
      if (!issue.isPullRequest()
          && String.valueOf(issue.getBody()).startsWith(marker)
          && authorship.isOurs(issue.getUser().getLogin())) {
        ours.add(issue);
      }
    }
    ours.sort(Comparator.comparingInt(GHIssue::getNumber));
    return ours;
  }
}
