package dev.specgate.engine.git;

import org.jspecify.annotations.Nullable;

/** What a change is measured from, in the terms of whoever asks. */
public sealed interface Base {
  /**
   * Where HEAD left {@code revision}, or the default branch when that is null. Untracked files
   * count.
   */
  record Local(@Nullable String revision) implements Base {}

  /**
   * A pull request, checked out as its head or as a merge of its head and its target.
   *
   * @param commit the target's tip as the host last saw it, which may be stale
   * @param branch the target's name, such as {@code main}
   */
  record PullRequest(@Nullable String head, @Nullable String commit, @Nullable String branch)
      implements Base {}

  /** A push or a merge group. {@code before} is all zeros for a new branch. */
  record Push(@Nullable String before) implements Base {}
}
