package dev.specgate.reporter.accept;

import dev.specgate.engine.Fault;
import dev.specgate.reporter.comment.Markdown;
import dev.specgate.reporter.github.GitHubApi;
import dev.specgate.reporter.github.Publisher;
import dev.specgate.reporter.host.Build;
import dev.specgate.reporter.host.Remote;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.function.Consumer;
import org.kohsuke.github.GHPermissionType;
import org.kohsuke.github.GHPullRequest;
import org.kohsuke.github.GHRepository;

/**
 * The two ways to accept on a pull request. Neither runs any of its code.
 *
 * @param commitToken makes the commit in place of {@code token} unless it is empty
 */
public record PullRequestAccept(
    Build build, String token, String commitToken, Consumer<String> log) {
  private static final String RESTART =
      "\n\nGitHub does not start workflows for a commit made with a job's token. To run the other checks, approve their waiting runs, or close and reopen this pull request.";

  /** A comment on a pull request. */
  public record Remark(int pullRequest, String author, String body, Instant written) {
    public boolean isCommand() {
      return Request.isCommand(body);
    }
  }

  /** Commits a folder's candidates to the pull request that the build is for. */
  public Receipt commit(Measured run, Request request) {
    Build.PullRequest pull = build.pullRequest();
    if (pull == null) {
      throw Fault.input(
          "This is not a build of a pull request, so there is no branch to commit to. Leave out --commit, and commit the locks yourself.");
    }
    try {
      GHRepository repository = connect(token);
      Branch branch = new Branch(repository, repository.getPullRequest(pull.number()));
      Receipt receipt = start(branch).commit(List.of(run), request, "");
      report(branch, receipt, build.howToAccept());
      return receipt;
    } catch (IOException e) {
      throw refused(e);
    }
  }

  /** Carries out a command, and replies with what came of it, also when that is a {@link Fault}. */
  public Receipt answer(Remark remark, String howToAccept) {
    GHRepository repository;
    GHPullRequest pull;
    try {
      repository = connect(token);
      pull = repository.getPullRequest(remark.pullRequest());
    } catch (IOException e) {
      throw refused(e);
    }
    try {
      requireWriter(repository, remark.author());
      Branch branch = new Branch(repository, pull);
      Acceptance acceptance = start(branch);
      List<Measured> runs = Artifacts.of(branch, remark.written());
      Request request =
          Request.parse(
              remark.body(),
              runs.stream().flatMap(run -> run.report().result().screens().stream()).toList());
      Receipt receipt = acceptance.commit(runs, request, "Accepted-by: " + remark.author() + "\n");
      report(branch, receipt, howToAccept);
      reply(pull, receipt.text(Markdown::code) + (commitToken.isBlank() ? RESTART : ""));
      return receipt;
    } catch (IOException | RuntimeException e) {
      Fault fault = e instanceof Fault known ? known : refused(e);
      reply(pull, "**Nothing was accepted.** " + Markdown.prose(fault.getMessage()));
      throw fault;
    }
  }

  private Acceptance start(Branch branch) throws IOException {
    Acceptance acceptance =
        new Acceptance(branch, commitToken.isBlank() ? branch.repository : connect(commitToken));
    acceptance.requireNoConflict();
    return acceptance;
  }

  private static void requireWriter(GHRepository repository, String user) throws IOException {
    try {
      if (repository.hasPermission(user, GHPermissionType.WRITE)) {
        return;
      }
    } catch (IOException e) {
      if (GitHubApi.status(e) != 404) {
        throw e;
      }
    }
    throw Fault.input(
        "Only people with write access can accept, and "
            + user
            + " has none. Ask a maintainer to reply.");
  }

  private void report(Branch branch, Receipt receipt, String howToAccept) {
    Build next =
        new Build(
            Build.Trigger.PULL_REQUEST,
            build.remote(),
            receipt.commit(),
            new Build.PullRequest(branch.number, false),
            null,
            branch.baseName,
            build.link(),
            howToAccept);
    receipt.reports().forEach(new Publisher(next, token, log)::publish);
  }

  private void reply(GHPullRequest pull, String markdown) {
    try {
      pull.comment(markdown);
    } catch (IOException e) {
      log.accept(
          "Could not reply ("
              + GitHubApi.describe(e)
              + "). The token needs \"pull-requests: write\".");
    }
  }

  private GHRepository connect(String with) throws IOException {
    Remote remote = build.remote();
    if (remote == null || with.isBlank()) {
      throw Fault.input(
          "Committing needs a repository on GitHub, and GITHUB_TOKEN with write access to its contents. Set the token.");
    }
    return GitHubApi.connect(remote, with);
  }

  private static Fault refused(Exception e) {
    return Fault.infrastructure(
        "GitHub did not carry out a request ("
            + GitHubApi.describe(e)
            + "). Check that the token has \"contents: write\" and \"actions: read\" and that no rule protects the branch, then try again.",
        e);
  }
}
