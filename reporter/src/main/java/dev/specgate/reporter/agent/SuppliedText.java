package dev.specgate.reporter.agent;

import dev.specgate.engine.result.Outcome;
import dev.specgate.engine.result.ScreenResult;
import dev.specgate.engine.supplied.Verdict;
import dev.specgate.reporter.summary.Plain;
import java.util.ArrayList;
import java.util.List;

/** The answer to supplied measurements: every finding that the verdict holds, one a line. */
public final class SuppliedText {
  private SuppliedText() {}

  public static String of(Verdict verdict) {
    ScreenResult screen = verdict.screen();
    List<String> lines = new ArrayList<>();
    lines.add(
        "%s %s: %s. %s"
            .formatted(
                screen.outcome() == Outcome.CLEAN ? "PASS" : "FAIL",
                Plain.line(screen.name()),
                Phrases.counts(screen.findings()),
                counts(verdict)));
    screen.findings().stream().map(Phrases::finding).forEach(lines::add);
    screen.notices().stream().map(Phrases::note).forEach(lines::add);
    return String.join("\n", lines) + "\n";
  }

  private static String counts(Verdict verdict) {
    return verdict.matched()
        + " matched, "
        + verdict.unmatched()
        + " unmatched."
        + (verdict.truncated() ? " Truncated to the first " + Verdict.MOST + " findings." : "");
  }
}
