package dev.specgate.reporter.comment;

import dev.specgate.engine.result.Finding;
import dev.specgate.engine.review.Accepted;
import dev.specgate.reporter.run.Crops;
import dev.specgate.reporter.summary.Change;
import dev.specgate.reporter.summary.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The locks and settings that the pull request changed, so that a reviewer sees what passed. */
final class AcceptedSection {
  private static final int PICTURES = 3;
  private static final int TABLE_BYTES = 6_000;
  private static final int LIST_BYTES = 2_500;
  private static final String HEAD =
      "| Element | Property | Want | Got | Reason |\n|---|---|---|---|---|\n";

  private AcceptedSection() {}

  static List<String> of(Accepted accepted, Gallery gallery) {
    if (!accepted.any()) {
      return List.of();
    }
    Map<String, String> reasons = new HashMap<>();
    Map<String, List<String>> others = new LinkedHashMap<>();
    for (Accepted.Relock lock : accepted.locks()) {
      reasons.put(lock.screen().name(), lock.reason());
      if (lock.screen().findings().isEmpty() || !lock.screen().mismatch().isEmpty()) {
        others.computeIfAbsent(describe(lock), _ -> new ArrayList<>()).add(lock.screen().name());
      }
    }
    List<Change> changes =
        Change.across(accepted.locks().stream().map(Accepted.Relock::screen).toList());
    List<String> blocks = new ArrayList<>();
    blocks.add("**Accepted in this pull request**");
    blocks.add(Blocks.rows(HEAD, changes, change -> row(change, reasons), TABLE_BYTES));
    blocks.add(
        Blocks.rows(
            "",
            List.copyOf(others.entrySet()),
            entry -> "- " + Blocks.screens(entry.getValue()) + ": " + entry.getKey(),
            LIST_BYTES));
    blocks.add(Blocks.rows("", accepted.settings(), AcceptedSection::setting, LIST_BYTES));
    blocks.addAll(gallery.pairs(changes, Crops::accepted, List.of("Before", "Accepted"), PICTURES));
    return List.copyOf(blocks);
  }

  private static String row(Change change, Map<String, String> reasons) {
    Finding finding = change.finding();
    return "| %s<br><sub>%s</sub> | %s | %s | %s | %s |"
        .formatted(
            Markdown.code(finding.key()),
            Blocks.screens(change.screenNames()),
            Markdown.code(finding.property()),
            Markdown.code(finding.want()),
            Markdown.code(finding.got()) + Words.delta(finding),
            Markdown.prose(reasons.getOrDefault(change.screenNames().getFirst(), "")));
  }

  private static String describe(Accepted.Relock lock) {
    String moved =
        lock.screen().mismatch().stream()
            .map(field ->
                Markdown.prose(field.field())
                    + " "
                    + Markdown.code(field.want())
                    + " → "
                    + Markdown.code(field.got()))
            .collect(Collectors.joining(", "));
    String what = lock.added() ? "new lock" : moved.isEmpty() ? "lock rewritten" : moved;
    return what + ". Reason: " + Markdown.prose(lock.reason());
  }

  private static String setting(Accepted.Setting setting) {
    return "- **Config:** "
        + Markdown.prose(setting.what())
        + " "
        + Markdown.code(setting.value())
        + (setting.screens().isEmpty() ? "" : " on " + Blocks.screens(setting.screens()))
        + (setting.reason() == null ? "" : ". Reason: " + Markdown.prose(setting.reason()));
  }
}
