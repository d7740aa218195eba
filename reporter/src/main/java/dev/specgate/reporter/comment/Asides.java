package dev.specgate.reporter.comment;

import dev.specgate.reporter.run.Scope;
import dev.specgate.reporter.summary.Change;
import dev.specgate.reporter.summary.Summary;
import dev.specgate.reporter.summary.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The parts of a comment that are not findings. */
final class Asides {
  private static final int FAILURE_BYTES = 8_000;
  private static final int LIST_BYTES = 2_500;
  private static final int SCREENS_BYTES = 5_000;
  private static final int LONG_MESSAGE = 400;

  private Asides() {}

  static String failures(Summary summary) {
    return Blocks.rows(
        "",
        List.copyOf(summary.failures().entrySet()),
        failure -> {
          String message = failure.getKey().message();
          List<String> screens = failure.getValue();
          boolean brief = message.length() <= LONG_MESSAGE && message.lines().count() <= 1;
          return "**"
              + Words.blame(failure.getKey().kind())
              + "**"
              + (screens.isEmpty() ? "" : " on " + Blocks.screens(screens))
              + (brief ? ": " + Markdown.prose(message) : ":\n\n" + Markdown.block(message))
              + "\n";
        },
        FAILURE_BYTES);
  }

  static String mismatches(Summary summary) {
    return Blocks.rows(
        "| Environment | In the lock | In this run | Screens |\n|---|---|---|---|\n",
        List.copyOf(summary.mismatches().entrySet()),
        entry ->
            "| %s | %s | %s | %s |"
                .formatted(
                    Markdown.prose(entry.getKey().field()),
                    Markdown.code(entry.getKey().want()),
                    Markdown.code(entry.getKey().got()),
                    Blocks.screens(entry.getValue())),
        LIST_BYTES);
  }

  /** Sentences, each with the screens that it is about. */
  static String remarks(Map<String, List<String>> remarks) {
    return Blocks.rows(
        "",
        List.copyOf(remarks.entrySet()),
        remark -> "- " + Blocks.screens(remark.getValue()) + ": " + Markdown.prose(remark.getKey()),
        LIST_BYTES);
  }

  /** The screens that the rows of {@code changes} had no room to name. */
  static String whereabouts(List<Change> changes) {
    int named = changes.size() == 1 ? Words.NAMES_SHOWN : ChangeTable.NAMES_IN_A_ROW;
    return Blocks.folded(
        changes.size() == 1 ? "Where it shows" : "Where each shows",
        Blocks.rows(
            "",
            changes.stream().filter(change -> change.sightings().size() > named).toList(),
            change ->
                "- "
                    + ChangeTable.subject(change.finding())
                    + " on "
                    + Blocks.allScreens(change.screenNames()),
            SCREENS_BYTES));
  }

  static String scope(Scope scope) {
    if (scope.reasons().isEmpty() && scope.skipped().isEmpty()) {
      return "";
    }
    Map<String, List<String>> byReason = new LinkedHashMap<>();
    scope
        .reasons()
        .forEach((screen, reason) ->
            byReason.computeIfAbsent(reason, _ -> new ArrayList<>()).add(screen));
    String checked =
        Blocks.rows(
            "Checked:\n\n",
            List.copyOf(byReason.entrySet()),
            why -> "- " + Blocks.allScreens(why.getValue()) + ": " + Markdown.prose(why.getKey()),
            SCREENS_BYTES);
    List<String> spared =
        scope.skipped().stream().map(name -> name.replaceFirst("/.*", "")).distinct().toList();
    String skipped =
        spared.isEmpty()
            ? ""
            : "Skipped, since no changed file reaches them: " + Blocks.allScreens(spared) + ".";
    return Blocks.folded(
        Words.count(scope.selected().size(), "screen")
            + " checked"
            + (scope.skipped().isEmpty() ? "" : ", " + scope.skipped().size() + " skipped")
            + ", and why",
        Blocks.join(
            List.of(
                checked,
                skipped,
                Blocks.rows(
                    "", scope.warnings(), text -> "- Note: " + Markdown.prose(text), LIST_BYTES))));
  }
}
