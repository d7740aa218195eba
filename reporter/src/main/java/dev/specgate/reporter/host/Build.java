package dev.specgate.reporter.host;

import org.jspecify.annotations.Nullable;

/**
 * The build that specgate is a part of.
 *
 * @param remote null when the repository is not on GitHub
 * @param head the commit that gets the verdict; never a merge that the host made for the build
 * @param base the target's tip as the host last saw it
 * @param link the build's page, which has its artifacts
 * @param howToAccept a sentence in Markdown that works on this host, for this pull request
 */
public record Build(
    Trigger trigger,
    @Nullable Remote remote,
    @Nullable String head,
    @Nullable PullRequest pullRequest,
    @Nullable String base,
    @Nullable String baseBranch,
    @Nullable String link,
    String howToAccept) {

  public static final Build LOCAL =
      new Build(
          Trigger.OTHER,
          null,
          null,
          null,
          null,
          null,
          null,
          "Run `specgate accept --reason \"<why>\"`.");

  /** Why the build runs. */
  public enum Trigger {
    PULL_REQUEST,
    MERGE_QUEUE,
    DEFAULT_BRANCH,
    OTHER
  }

  /**
   * The pull request under test.
   *
   * @param number 0 when the host does not tell, and it must be found by its source and head
   * @param source {@code owner:branch}
   */
  public record PullRequest(int number, boolean fork, @Nullable String source) {
    public PullRequest(int number, boolean fork) {
      this(number, fork, null);
    }
  }

  /** Whether it tests a change that waits to be merged. */
  public boolean proposes() {
    return trigger == Trigger.PULL_REQUEST || trigger == Trigger.MERGE_QUEUE;
  }
}
