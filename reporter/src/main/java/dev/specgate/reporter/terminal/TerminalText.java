package dev.specgate.reporter.terminal;

import dev.specgate.engine.result.Finding;
import dev.specgate.engine.result.ScreenResult;
import dev.specgate.reporter.summary.Change;
import dev.specgate.reporter.summary.Plain;
import dev.specgate.reporter.summary.Summary;
import dev.specgate.reporter.summary.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A result as lines of text, ending with the verdict and the next command. */
public final class TerminalText {
  private static final int CHANGES_SHOWN = 50;
  private static final int ADVISORY_SHOWN = 10;
  private static final int REMARKS_SHOWN = 20;
  private static final int VALUE_LENGTH = 160;
  private static final int LABEL_WIDTH = 8;

  private static final String BOLD = "1";
  private static final String DIM = "2";
  private static final String RED = "1;31";
  private static final String GREEN = "1;32";
  private static final String YELLOW = "1;33";

  private final StringBuilder text = new StringBuilder();
  private final boolean colour;

  private TerminalText(boolean colour) {
    this.colour = colour;
  }

  /** {@code closing} holds the lines after the verdict, such as {@link NextStep#after}. */
  public static String of(Summary summary, List<String> closing, boolean colour) {
    TerminalText page = new TerminalText(colour);
    page.changes(summary.changes(), CHANGES_SHOWN);
    page.mismatches(summary);
    if (!summary.fresh().isEmpty()) {
      List<String> names = summary.fresh().stream().map(ScreenResult::name).toList();
      page.labelled("NEW", YELLOW, "No lock yet for " + Plain.line(Words.list(names)) + ".");
    }
    summary.failures().forEach(page::failure);
    page.remarks("UNSEEN", summary.unseen());
    page.remarks("NOTE", summary.notices());
    page.approvals(summary.result().screens());
    page.verdict(summary);
    closing.forEach(line -> page.text.append(Plain.line(line)).append('\n'));
    return page.text.toString();
  }

  private void changes(List<Change> changes, int most) {
    changes.stream().limit(most).forEach(this::change);
    leftOut(changes.size() - most);
  }

  private void change(Change change) {
    Finding finding = change.finding();
    String style =
        switch (finding.severity()) {
          case HIGH -> RED;
          case MEDIUM -> YELLOW;
          case LOW -> DIM;
        };
    labelled(
        finding.severity().name(),
        style,
        paint(BOLD, value(finding.key()))
            + "  "
            + value(finding.property())
            + "  "
            + values(finding));
    if (finding.source() != null) {
      detail("at " + Plain.line(Words.source(finding.source())) + rule(finding));
    } else if (!finding.selector().isEmpty()) {
      detail("at " + value(finding.selector()) + rule(finding));
    }
    if (finding.note() != null) {
      detail("- " + Plain.line(finding.note()));
    }
    for (Change.Sighting variant : change.variants()) {
      detail("on " + Plain.line(variant.screen().name()) + ": " + values(variant.finding()));
    }
    String id = finding.kind().approvable() ? " Id: " + Plain.line(finding.id()) : "";
    detail(paint(DIM, Words.reach(change, Plain::line) + id));
  }

  private void mismatches(Summary summary) {
    summary
        .mismatches()
        .forEach((field, screens) ->
            labelled(
                "ENV",
                YELLOW,
                Plain.line(
                    "%s is %s here, and %s in the lock of %s."
                        .formatted(
                            field.field(), field.got(), field.want(), Words.list(screens)))));
    if (!summary.advisory().isEmpty()) {
      text.append("\nAdvisory only, as the environment may have caused them:\n");
      changes(summary.advisory(), ADVISORY_SHOWN);
    }
  }

  private void failure(ScreenResult.Problem problem, List<String> screens) {
    String where = screens.isEmpty() ? "" : ": " + Plain.line(Words.list(screens));
    labelled("ERROR", RED, Words.blame(problem.kind()) + where);
    // The bar keeps an app's output from starting a line, where a CI runner would obey it.
    problem.message().lines().forEach(line -> detail("| " + Plain.line(line)));
  }

  private void remarks(String label, Map<String, List<String>> remarks) {
    remarks.entrySet().stream()
        .limit(REMARKS_SHOWN)
        .forEach(remark ->
            labelled(
                label, DIM, Plain.line(Words.list(remark.getValue()) + ": " + remark.getKey())));
    leftOut(remarks.size() - REMARKS_SHOWN);
  }

  private void approvals(List<ScreenResult> screens) {
    int approved = screens.stream().mapToInt(screen -> screen.approved().size()).sum();
    if (approved > 0) {
      labelled(
          "NOTE", DIM, Words.count(approved, "finding") + " approved earlier, and not counted.");
    }
    Map<String, List<String>> stale = new LinkedHashMap<>();
    for (ScreenResult screen : screens) {
      for (ScreenResult.Stale one : screen.stale()) {
        String remark =
            "approval %s (%s %s) matches nothing any more."
                .formatted(one.id(), value(one.key()), value(one.property()));
        stale.computeIfAbsent(remark, _ -> new ArrayList<>()).add(screen.name());
      }
    }
    remarks("STALE", stale);
  }

  private void verdict(Summary summary) {
    String style =
        switch (summary.result().outcome()) {
          case CLEAN -> GREEN;
          case NEUTRAL -> YELLOW;
          case DRIFT, ERROR -> RED;
        };
    text.append(text.isEmpty() ? "" : "\n")
        .append(paint(style, "specgate: " + summary.headline()))
        .append(summary.notAffected())
        .append('\n');
  }

  private void leftOut(int count) {
    if (count > 0) {
      detail(paint(DIM, "… and " + count + " more; --json lists them all."));
    }
  }

  private void labelled(String label, String style, String rest) {
    text.append(paint(style, label))
        .append(" ".repeat(LABEL_WIDTH - label.length()))
        .append(rest)
        .append('\n');
  }

  private void detail(String line) {
    text.append(" ".repeat(LABEL_WIDTH)).append(line).append('\n');
  }

  private String paint(String style, String words) {
    return colour ? "\033[" + style + "m" + words + "\033[0m" : words;
  }

  private static String values(Finding finding) {
    return "want " + value(finding.want()) + ", got " + value(finding.got()) + Words.delta(finding);
  }

  private static String rule(Finding finding) {
    return finding.rule() == null || finding.rule().isEmpty()
        ? ""
        : ", rule " + value(finding.rule());
  }

  private static String value(String raw) {
    return Plain.line(raw, VALUE_LENGTH);
  }
}
