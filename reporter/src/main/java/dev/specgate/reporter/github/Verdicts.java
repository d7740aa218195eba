package dev.specgate.reporter.github;

import dev.specgate.reporter.comment.Comment;
import dev.specgate.reporter.comment.Links;
import dev.specgate.reporter.host.Annotation;
import dev.specgate.reporter.host.Build;
import dev.specgate.reporter.run.Report;
import dev.specgate.reporter.summary.Plain;
import dev.specgate.reporter.summary.Summary;
import java.io.IOException;
import java.util.Locale;
import org.kohsuke.github.GHCheckRun;
import org.kohsuke.github.GHCheckRunBuilder;
import org.kohsuke.github.GHCommitState;
import org.kohsuke.github.GHRepository;

/** A verdict on a commit: a check run, or a commit status where the token cannot write checks. */
public final class Verdicts {
  /** More would need an update of the check, which GitHub may refuse to a workflow's token. */
  private static final int MAX_ANNOTATIONS = 50;

  private static final int MAX_DESCRIPTION = 140;

  private final GHRepository repository;
  private final Build build;

  public Verdicts(GHRepository repository, Build build) {
    this.repository = repository;
    this.build = build;
  }

  /** Returns whether it became a check run. Throws when it could not even become a status. */
  public boolean post(Report report, String commit) throws IOException {
    return post(report, commit, Comment.of(report, Links.withoutPictures(build)));
  }

  boolean post(Report report, String commit, String markdown) throws IOException {
    try {
      checkRun(report, commit, markdown);
      return true;
    } catch (IOException refused) {
      status(report, commit);
      return false;
    }
  }

  private void checkRun(Report report, String commit, String markdown) throws IOException {
    Summary summary = report.summary();
    GHCheckRunBuilder.Output output = new GHCheckRunBuilder.Output(title(summary), markdown);
    // A run that compared nothing must not hide the record of the commit before it.
    if (build.trigger() == Build.Trigger.DEFAULT_BRANCH
        && report.result().screens().stream().anyMatch(screen -> screen.error() == null)) {
      output.withText(KnownDrift.record(report.result()));
    }
    for (Annotation note : Annotation.of(summary, MAX_ANNOTATIONS)) {
      GHCheckRun.AnnotationLevel level = GHCheckRun.AnnotationLevel.valueOf(note.level().name());
      output.add(
          new GHCheckRunBuilder.Annotation(
                  note.source().path(), note.source().line(), level, note.message())
              .withTitle(note.title()));
    }
    repository
        .createCheckRun(report.run().origin().checkName(), commit)
        .withStatus(GHCheckRun.Status.COMPLETED)
        .withConclusion(
            switch (report.result().outcome()) {
              case CLEAN -> GHCheckRun.Conclusion.SUCCESS;
              case NEUTRAL -> GHCheckRun.Conclusion.NEUTRAL;
              case DRIFT, ERROR -> GHCheckRun.Conclusion.FAILURE;
            })
        .withDetailsURL(build.link())
        .add(output)
        .create();
  }

  private void status(Report report, String commit) throws IOException {
    GHCommitState state =
        switch (report.result().outcome()) {
          case CLEAN, NEUTRAL -> GHCommitState.SUCCESS;
          case DRIFT -> GHCommitState.FAILURE;
          case ERROR -> GHCommitState.ERROR;
        };
    repository.createCommitStatus(
        commit,
        state,
        build.link(),
        Plain.line(title(report.summary()), MAX_DESCRIPTION),
        report.run().origin().checkName());
  }

  private static String title(Summary summary) {
    String words = summary.headline() + summary.notAffected();
    return words.substring(0, 1).toUpperCase(Locale.ROOT) + words.substring(1);
  }
}
