package dev.specgate.reporter.terminal;

import dev.specgate.engine.Fault;
import dev.specgate.engine.result.Finding;
import dev.specgate.engine.result.Outcome;
import dev.specgate.engine.result.ScreenResult;
import dev.specgate.reporter.summary.Plain;
import dev.specgate.reporter.summary.Summary;
import java.util.ArrayList;
import java.util.List;

/** What to run on a laptop, given how a run ended. */
public final class NextStep {
  private NextStep() {}

  /** Nothing for a clean run. */
  public static List<String> after(Summary summary) {
    List<String> lines = new ArrayList<>();
    List<ScreenResult> acceptable = summary.acceptable();
    if (summary.failures().keySet().stream().anyMatch(p -> p.kind() != Fault.Kind.LOCK)) {
      lines.add("To check the set-up: specgate doctor");
    }
    if (summary.failsBy(Finding.Kind.VERIFY)) {
      lines.add("Make the page match its design, then run: specgate verify" + scope(summary));
    }
    if (summary.failsBy(Finding.Kind.LINT)) {
      lines.add("Use the product's own values, then run: specgate lint" + scope(summary));
    }
    if (summary.changes().stream().anyMatch(c -> c.fails() && c.finding().kind().approvable())) {
      lines.add("For a deliberate exception: specgate approve <id> --reason \"<why>\"");
    }
    if (acceptable.stream().anyMatch(screen -> !screen.mismatch().isEmpty())) {
      lines.add("For a baseline on this machine alone: specgate accept --local --reason \"<why>\"");
      lines.add(
          "To move the locks here for everyone: specgate accept --new-environment --reason \"<why>\"");
    } else if (!acceptable.isEmpty()) {
      lines.add("Intended? Run: specgate accept" + scope(acceptable) + " --reason \"<why>\"");
    }
    return lines;
  }

  private static String scope(Summary summary) {
    return scope(
        summary.result().screens().stream().filter(s -> s.outcome() != Outcome.CLEAN).toList());
  }

  /** The screen's name, when there is only one. */
  private static String scope(List<ScreenResult> screens) {
    List<String> names = screens.stream().map(ScreenResult::screen).distinct().toList();
    return names.size() == 1 ? " " + Plain.argument(names.getFirst()) : "";
  }
}
