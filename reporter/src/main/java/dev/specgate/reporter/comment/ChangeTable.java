package dev.specgate.reporter.comment;

import static java.util.Objects.requireNonNullElse;

import dev.specgate.engine.result.Finding;
import dev.specgate.reporter.summary.Change;
import dev.specgate.reporter.summary.Words;
import java.util.List;
import java.util.function.Predicate;

/** Causes as the rows of a table. */
final class ChangeTable {
  static final int NAMES_IN_A_ROW = 2;

  private static final String HEAD =
      "| | Element | Property | Want | Got | Source |\n|---|---|---|---|---|---|\n";
  private static final int VARIANTS_SHOWN = 2;

  private final Links links;
  private final Predicate<Change> isNew;

  ChangeTable(Links links, Predicate<Change> isNew) {
    this.links = links;
    this.isNew = isNew;
  }

  /** Each row says where its cause shows. */
  String of(List<Change> changes, int budget) {
    return Blocks.rows(HEAD, changes, change -> row(change, true), budget);
  }

  /** A lone cause has room for whole sentences under its row. */
  String of(Change change) {
    String note = change.finding().note();
    return HEAD
        + row(change, false)
        + "\n\n"
        + Words.reach(change, Markdown::code)
        + (note == null ? "" : " " + Markdown.prose(note));
  }

  static String values(Finding finding) {
    return Markdown.code(finding.want()) + " → " + got(finding);
  }

  static String subject(Finding finding) {
    return Markdown.code(finding.key()) + " " + Markdown.code(finding.property());
  }

  private String row(Change change, boolean explained) {
    Finding finding = change.finding();
    StringBuilder got = new StringBuilder(got(finding));
    change.variants().stream()
        .limit(VARIANTS_SHOWN)
        .forEach(other ->
            got.append(
                small(Markdown.code(other.screen().name()) + " " + values(other.finding()))));
    if (explained && finding.note() != null) {
      got.append(small(Markdown.prose(finding.note())));
    }
    return "| "
        + String.join(
            " | ",
            finding.severity() + kind(finding) + (isNew.test(change) ? "<br>**new**" : ""),
            element(finding) + (explained ? small(reach(change)) : ""),
            Markdown.code(finding.property()),
            Markdown.code(finding.want()),
            got,
            source(finding)
                + (finding.kind().approvable() ? small("id " + Markdown.code(finding.id())) : ""))
        + " |";
  }

  private String source(Finding finding) {
    if (finding.source() != null) {
      return links.source(finding.source());
    }
    return finding.rule() == null || finding.rule().isEmpty()
        ? ""
        : "rule " + Markdown.code(finding.rule());
  }

  private static String got(Finding finding) {
    return Markdown.code(finding.got()) + Words.delta(finding);
  }

  private static String reach(Change change) {
    int others = change.consequences();
    return Words.list(change.screenNames().stream().map(Markdown::prose).toList(), NAMES_IN_A_ROW)
        + (others == 0 ? "" : "; affects " + Words.count(others, "other"));
  }

  /** A bare tag says little, so the rule that styles it is added. */
  private static String element(Finding finding) {
    String rule = requireNonNullElse(finding.rule(), "");
    boolean vague =
        finding.key().matches("[a-z][a-z1-6]*")
            && finding.source() != null
            && rule.length() > finding.key().length();
    return Markdown.code(finding.key()) + (vague ? small("rule " + Markdown.code(rule)) : "");
  }

  private static String kind(Finding finding) {
    return switch (finding.kind()) {
      case GUARD -> "";
      case VERIFY, AUDIT -> small("Figma");
      case LINT -> small("lint");
    };
  }

  private static String small(String markdown) {
    return "<br><sub>" + markdown + "</sub>";
  }
}
