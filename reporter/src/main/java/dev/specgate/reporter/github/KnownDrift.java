package dev.specgate.reporter.github;

import static java.util.Objects.requireNonNullElse;

import dev.specgate.engine.result.Finding;
import dev.specgate.engine.result.Outcome;
import dev.specgate.engine.result.Result;
import dev.specgate.engine.result.ScreenResult;
import dev.specgate.engine.store.Digest;
import dev.specgate.reporter.run.Report;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.kohsuke.github.GHCheckRun;
import org.kohsuke.github.GHRepository;

/**
 * Drift that the default branch already has. Its own check run records it, so that keeping it needs
 * no further permission and no storage.
 */
final class KnownDrift {
  private static final String OPEN = "<!-- specgate-drift ";
  private static final Pattern RECORD = Pattern.compile(OPEN + "([0-9a-f ]*)-->");

  /** What fits in a check's text. The findings past it fail pull requests, as if unrecorded. */
  private static final int MAX_FINDINGS = 4_900;

  /** The newest commits may still be running, or have been merged with their checks skipped. */
  private static final int COMMITS_SEARCHED = 5;

  private KnownDrift() {}

  /** The text of the default branch's check. */
  static String record(Result result) {
    return "Pull requests do not fail on drift that this check has found.\n\n"
        + OPEN
        + result.screens().stream()
            .filter(screen -> screen.outcome() != Outcome.NEUTRAL)
            .flatMap(screen -> screen.findings().stream().map(f -> fingerprint(screen, f) + " "))
            .limit(MAX_FINDINGS)
            .collect(Collectors.joining())
        + "-->";
  }

  /** The fingerprints in the latest record on {@code branch}. */
  static Set<String> on(GHRepository repository, String branch, String checkName)
      throws IOException {
    var commits =
        repository.queryCommits().from(branch).pageSize(COMMITS_SEARCHED).list().iterator();
    for (int i = 0; i < COMMITS_SEARCHED && commits.hasNext(); i++) {
      Map<String, Object> query = Map.of("check_name", checkName);
      for (GHCheckRun check : repository.getCheckRuns(commits.next().getSHA1(), query).toList()) {
        String text = check.getOutput() == null ? null : check.getOutput().getText();
        Matcher record = RECORD.matcher(requireNonNullElse(text, ""));
        if (checkName.equals(check.getName()) && record.find()) {
          return Set.copyOf(List.of(record.group(1).split(" ", -1)));
        }
      }
    }
    return Set.of();
  }

  /** Moves the known findings out of the result, which then fails on the others alone. */
  static Report excuse(Report report, Set<String> known) {
    List<ScreenResult> screens = new ArrayList<>();
    List<ScreenResult> onMain = new ArrayList<>(report.run().onMain());
    for (ScreenResult screen : report.result().screens()) {
      Predicate<Finding> old = finding -> known.contains(fingerprint(screen, finding));
      List<Finding> inherited = screen.findings().stream().filter(old).toList();
      if (screen.outcome() != Outcome.DRIFT
          || !screen.mismatch().isEmpty()
          || inherited.isEmpty()) {
        screens.add(screen);
        continue;
      }
      screens.add(screen.judgedBy(screen.findings().stream().filter(old.negate()).toList()));
      onMain.add(screen.judged(Outcome.DRIFT, inherited));
    }
    return new Report(
        Result.of(screens).stoppedBy(report.result().error()),
        report.run().withOnMain(onMain),
        report.crops());
  }

  /** With the values, so that a pull request that makes known drift worse still fails. */
  private static String fingerprint(ScreenResult screen, Finding finding) {
    return Digest.of(
        String.join(
            "\0",
            screen.name(),
            finding.kind().name(),
            finding.id(),
            finding.want(),
            finding.got()));
  }
}
