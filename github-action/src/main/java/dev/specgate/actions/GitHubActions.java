package dev.specgate.actions;

import dev.specgate.engine.result.Outcome;
import dev.specgate.engine.result.ScreenResult;
import dev.specgate.reporter.host.Annotation;
import dev.specgate.reporter.host.Build;
import dev.specgate.reporter.host.Conclusion;
import dev.specgate.reporter.host.Host;
import dev.specgate.reporter.summary.Change;
import dev.specgate.reporter.summary.Plain;
import dev.specgate.reporter.summary.Summary;
import dev.specgate.reporter.summary.Words;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The runner of a workflow: its event, job summary, step outputs and log annotations. */
public final class GitHubActions implements Host {
  /** The runner shows no more of each level for one step. */
  private static final int MAX_ANNOTATIONS = 10;

  private final Map<String, String> environment;
  private final Build build;

  private GitHubActions(Map<String, String> environment) {
    this.environment = environment;
    this.build = ActionsEvent.read(environment);
  }

  public static Optional<Host> detect(Map<String, String> environment) {
    return "true".equals(environment.get("GITHUB_ACTIONS"))
        ? Optional.of(new GitHubActions(environment))
        : Optional.empty();
  }

  @Override
  public Build build() {
    return build;
  }

  @Override
  public void conclude(Conclusion conclusion) {
    Summary summary = conclusion.report().summary();
    PrintStream log = conclusion.log();
    if (!conclusion.annotated()) {
      Annotation.of(summary, MAX_ANNOTATIONS).forEach(note -> log.println(command(note)));
    }
    Outcome outcome = summary.result().outcome();
    if (outcome == Outcome.NEUTRAL || (outcome != Outcome.CLEAN && !conclusion.annotated())) {
      String level = outcome == Outcome.NEUTRAL ? "warning" : "error";
      log.println("::" + level + " title=specgate::" + data(summary.headline()));
    }
    append("GITHUB_STEP_SUMMARY", conclusion.markdown() + "\n", log);
    append("GITHUB_OUTPUT", outputs(summary, conclusion.folder()), log);
  }

  private static String outputs(Summary summary, @Nullable Path folder) {
    List<ScreenResult> screens = summary.result().screens();
    long failed =
        screens.stream()
            .filter(
                screen -> screen.outcome() == Outcome.DRIFT || screen.outcome() == Outcome.ERROR)
            .count();
    return "outcome=%s\nscreens=%s\nfailed-screens=%s\nnew-screens=%s\nchanges=%s\n%s"
        .formatted(
            Words.of(summary.result().outcome()),
            screens.size(),
            failed,
            summary.fresh().size(),
            summary.changes().stream().filter(Change::fails).count(),
            folder == null ? "" : "folder=" + Plain.line(folder.toString()) + "\n");
  }

  private void append(String variable, String text, PrintStream log) {
    String file = environment.getOrDefault(variable, "");
    try {
      if (!file.isBlank()) {
        Files.writeString(
            Path.of(file), text, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
      }
    } catch (IOException e) {
      log.println(
          "::warning title=specgate::" + data("Cannot write " + variable + " (" + e + ")."));
    }
  }

  private static String command(Annotation note) {
    String level =
        switch (note.level()) {
          case FAILURE -> "error";
          case WARNING -> "warning";
          case NOTICE -> "notice";
        };
    return "::%s file=%s,line=%s,title=%s::%s"
        .formatted(
            level,
            property(note.source().path()),
            note.source().line(),
            property(note.title()),
            data(note.message()));
  }

  private static String data(String text) {
    return Plain.line(text).replace("%", "%25");
  }

  private static String property(String text) {
    return data(text).replace(":", "%3A").replace(",", "%2C");
  }
}
