package dev.specgate.cli;

import dev.specgate.engine.Fault;
import dev.specgate.engine.result.Result;
import dev.specgate.engine.result.ScreenResult;
import dev.specgate.reporter.comment.Comment;
import dev.specgate.reporter.comment.Links;
import dev.specgate.reporter.folder.Draft;
import dev.specgate.reporter.github.Publisher;
import dev.specgate.reporter.host.Build;
import dev.specgate.reporter.host.Conclusion;
import dev.specgate.reporter.host.Host;
import dev.specgate.reporter.run.Report;
import dev.specgate.reporter.summary.Change;
import dev.specgate.reporter.summary.Summary;
import dev.specgate.reporter.summary.Words;
import dev.specgate.reporter.terminal.NextStep;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The ending that {@code ci} and {@code publish} share: folder, GitHub, host and terminal. */
final class Publication {
  /** How much of GitHub a run may touch. */
  enum Reach {
    NOTHING,
    /** A shard learns what is already on main, but has no whole verdict to post. */
    READ,
    POST
  }

  private final Wiring wiring;
  private final Host host;
  private final Output output;
  private final Reach reach;
  private final Supplier<Publisher> github;

  /** Starts to reach GitHub at once, so that its round trips pass while pages are measured. */
  Publication(Wiring wiring, Host host, Output output, Reach reach) {
    this.wiring = wiring;
    this.host = host;
    this.output = output;
    this.reach = reach;
    String token = wiring.environment().getOrDefault("GITHUB_TOKEN", "");
    if (reach == Reach.POST && host.build().remote() != null && token.isBlank()) {
      Output.warn(wiring, "GITHUB_TOKEN is not set, so no comment and no check are posted.");
    }
    this.github =
        CompletableFuture.supplyAsync(() ->
            new Publisher(
                host.build(),
                reach == Reach.NOTHING ? null : token,
                text -> Output.warn(wiring, text)))
            ::join;
  }

  /** The report, less the drift that the target branch already has. */
  Report excuse(Report report) {
    return github.get().excuse(report);
  }

  /** Returns the exit code. Without a {@code draft} no folder is written. */
  int finish(Report excused, @Nullable Draft draft) {
    Build build = host.build();
    Report report = excused;
    Path folder = null;
    if (draft != null) {
      try {
        draft.commit(report, build);
        folder = draft.folder().path();
      } catch (Fault fault) {
        report = report.with(report.result().stoppedBy(ScreenResult.Problem.of(fault)));
      }
    }
    int exit = show(report, folder);
    Publisher.Posted posted =
        reach == Reach.POST
            ? github.get().publish(report)
            : new Publisher.Posted(Comment.of(report, Links.withoutPictures(build)), false);
    // Under --json, standard output holds one document and nothing else.
    PrintStream log = output.json ? wiring.err() : wiring.out();
    host.conclude(new Conclusion(report, posted.markdown(), posted.annotated(), folder, log));
    return exit;
  }

  private int show(Report report, @Nullable Path folder) {
    Result result = report.result();
    if (result.error() != null && result.screens().isEmpty()) {
      result.error().message().lines().forEach(line -> Output.warn(wiring, line));
      output.print(wiring, result, () -> "");
      return ExitCode.of(result.outcome());
    }
    Summary summary = report.summary();
    List<String> closing = new ArrayList<>();
    int onMain = Change.across(report.run().onMain()).size();
    if (onMain > 0) {
      closing.add(
          "Not counted: " + Words.count(onMain, "change") + " already on the target branch.");
    }
    if (folder != null) {
      closing.add("Results: " + Output.relative(wiring, folder));
    }
    if (host.build().equals(Build.LOCAL)) {
      closing.addAll(NextStep.after(summary));
    } else if (!summary.acceptable().isEmpty()) {
      closing.add(Words.offer(summary, host.build().howToAccept()));
    }
    return output.show(wiring, summary, closing);
  }
}
