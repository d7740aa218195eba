package dev.specgate.reporter.github;

import static java.util.Objects.requireNonNullElse;

import dev.specgate.engine.result.Outcome;
import dev.specgate.reporter.comment.Comment;
import dev.specgate.reporter.comment.Links;
import dev.specgate.reporter.comment.Memory;
import dev.specgate.reporter.host.Build;
import dev.specgate.reporter.host.Remote;
import dev.specgate.reporter.run.Report;
import java.io.IOException;
import java.time.Instant;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.kohsuke.github.GHCompare;
import org.kohsuke.github.GHIssueState;
import org.kohsuke.github.GHPullRequest;
import org.kohsuke.github.GHRepository;

/** Tells GitHub of one build. Each step that fails is logged and leaves the others to be done. */
public final class Publisher {
  /**
   * What came of it.
   *
   * @param markdown the report, linking to the crops if they were stored
   * @param annotated whether a check run was made
   */
  public record Posted(String markdown, boolean annotated) {}

  private interface Request<T> {
    @Nullable T send() throws IOException;
  }

  private final Build build;
  private final Consumer<String> log;
  private final @Nullable GHRepository repository;

  /** Without a token or a repository on GitHub it sends nothing. */
  public Publisher(Build build, @Nullable String token, Consumer<String> log) {
    this.build = build;
    this.log = log;
    Remote remote = build.remote();
    this.repository =
        remote == null || token == null || token.isBlank()
            ? null
            : attempt(
                "reach " + remote.name(), "contents: read", () -> GitHubApi.connect(remote, token));
  }

  /** The report, less the drift that the target branch is known to have. */
  public Report excuse(Report report) {
    GHRepository from = repository;
    boolean drifts = report.result().screens().stream().anyMatch(s -> s.outcome() == Outcome.DRIFT);
    if (from == null || !build.proposes() || !drifts) {
      return report;
    }
    String branch =
        Optional.ofNullable(build.baseBranch())
            .or(() -> pullRequestIn(from).map(found -> found.getBase().getRef()))
            .orElse(null);
    if (branch == null) {
      return report;
    }
    String check = report.run().origin().checkName();
    Set<String> known =
        attempt(
            "read the drift on " + branch,
            "checks: read",
            () -> KnownDrift.on(from, branch, check));
    return known == null ? report : KnownDrift.excuse(report, known);
  }

  public Posted publish(Report report) {
    GHRepository to = repository;
    String head = build.head();
    if (to == null || head == null) {
      return new Posted(Comment.of(report, Links.withoutPictures(build)), false);
    }
    String markdown = Comment.of(report, comment(to, report, head));
    Boolean annotated =
        attempt(
            "post the check or a status",
            "checks: write",
            () -> new Verdicts(to, build).post(report, head, markdown));
    if (build.trigger() == Build.Trigger.DEFAULT_BRANCH) {
      attempt(
          "remove old pictures",
          "contents: write",
          () -> {
            CropRef.prune(to, Instant.now());
            return true;
          });
    }
    return new Posted(markdown, Boolean.TRUE.equals(annotated));
  }

  /** Returns the links that the comment got. */
  private Links comment(GHRepository to, Report report, String head) {
    Links none = Links.withoutPictures(build);
    // Asked for only now, since its head may have moved while the pages were measured.
    GHPullRequest on = pullRequestIn(to).orElse(null);
    if (on == null) {
      return none;
    }
    String marker = Comment.marker(report.run().origin());
    StickyComment comment =
        attempt("read the comments", "pull-requests: read", () -> new StickyComment(on, marker));
    if (comment == null || (comment.body().isEmpty() && !Comment.isWorthPosting(report))) {
      return none;
    }
    Optional<Memory> last = comment.body().flatMap(Memory::in);
    String current = on.getHead().getSha();
    if (last.isPresent() && isNewer(to, last.get().head(), head, current)) {
      log.accept("The comment is about a later commit, and was left as it is.");
      return none;
    }
    // A later run that was clean has left no comment, and would never correct this one.
    if (comment.body().isEmpty() && !head.equals(current) && replaces(to, current, head)) {
      log.accept("The pull request has a later commit, so this one gets only the check.");
      return none;
    }
    Links links =
        requireNonNullElse(
            attempt(
                "store the pictures",
                "contents: write",
                () -> CropRef.store(to, report, build, on.getNumber())),
            none);
    attempt(
        "post the comment",
        "pull-requests: write",
        () -> {
          comment.write(Comment.of(report, links, Memory.after(last, head, report.summary())));
          return true;
        });
    return links;
  }

  /** Whether the commit that the comment reports on was pushed after ours. */
  private boolean isNewer(GHRepository in, String reported, String ours, String current) {
    if (ours.equals(reported) || ours.equals(current)) {
      return false;
    }
    return reported.equals(current) || standing(in, reported, ours) == GHCompare.Status.ahead;
  }

  /** Not when GitHub's record of the head lags behind the event. */
  private boolean replaces(GHRepository in, String current, String ours) {
    GHCompare.Status status = standing(in, current, ours);
    return status == GHCompare.Status.ahead || status == GHCompare.Status.diverged;
  }

  private GHCompare.@Nullable Status standing(GHRepository in, String commit, String against) {
    return attempt(
        "compare commits", "contents: read", () -> in.getCompare(against, commit).getStatus());
  }

  private Optional<GHPullRequest> pullRequestIn(GHRepository in) {
    return Optional.ofNullable(
        attempt("find the pull request", "pull-requests: read", () -> find(in)));
  }

  private @Nullable GHPullRequest find(GHRepository in) throws IOException {
    Build.PullRequest named = build.pullRequest();
    if (named == null) {
      return null;
    }
    if (named.number() > 0) {
      return in.getPullRequest(named.number());
    }
    for (GHPullRequest open :
        in.queryPullRequests().state(GHIssueState.OPEN).head(named.source()).list().toList()) {
      if (open.getHead().getSha().equals(build.head())) {
        return open;
      }
    }
    log.accept(
        "No open pull request has this commit as its head any more, so none gets a comment.");
    return null;
  }

  private <T> @Nullable T attempt(String what, String permission, Request<T> request) {
    try {
      return request.send();
    } catch (IOException | RuntimeException e) {
      log.accept("Could not " + what + " (" + GitHubApi.describe(e) + ")." + remedy(e, permission));
      return null;
    }
  }

  private String remedy(Exception failure, String permission) {
    if (Retries.isAboutLimits(GitHubApi.describe(failure))) {
      return " Run the job again later.";
    }
    Build.PullRequest request = build.pullRequest();
    boolean fork = request != null && request.fork() && permission.endsWith("write");
    return switch (GitHubApi.status(failure)) {
      case 401 -> " Check GITHUB_TOKEN.";
      case 403, 404 ->
          " The token needs \""
              + permission
              + (fork ? "\", which a fork's own run does not get." : "\".");
      default -> "";
    };
  }
}
