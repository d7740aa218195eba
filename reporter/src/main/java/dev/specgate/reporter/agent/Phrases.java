package dev.specgate.reporter.agent;

import dev.specgate.engine.result.Finding;
import dev.specgate.engine.result.Severity;
import dev.specgate.reporter.summary.Change;
import dev.specgate.reporter.summary.Plain;
import dev.specgate.reporter.summary.Words;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** How findings read to an agent. What comes from a page or a design never starts a line. */
final class Phrases {
  private static final int NAME_LENGTH = 100;
  private static final int VALUE_LENGTH = 140;
  private static final int NOTE_LENGTH = 300;

  private Phrases() {}

  /** {@code 2 HIGH, 1 LOW}. */
  static String counts(List<Finding> findings) {
    String counts =
        Stream.of(Severity.values())
            .filter(severity -> findings.stream().anyMatch(f -> f.severity() == severity))
            .map(severity ->
                findings.stream().filter(f -> f.severity() == severity).count() + " " + severity)
            .collect(Collectors.joining(", "));
    return counts.isEmpty() ? "no findings" : counts;
  }

  /** One line, without its break. */
  static String finding(Finding finding) {
    StringBuilder line =
        new StringBuilder()
            .append(finding.severity())
            .append(' ')
            .append(Plain.line(finding.key(), NAME_LENGTH))
            .append(' ')
            .append(Plain.line(finding.property(), NAME_LENGTH))
            .append(": ")
            .append(values(finding));
    if (finding.source() != null) {
      line.append(" at ").append(Plain.line(Words.source(finding.source()), NOTE_LENGTH));
    } else if (!finding.selector().isEmpty() && !finding.selector().equals(finding.key())) {
      line.append(" on ").append(Plain.line(finding.selector(), NAME_LENGTH));
    }
    if (finding.rule() != null && !finding.rule().isEmpty()) {
      line.append(" in `").append(Plain.line(finding.rule(), NAME_LENGTH)).append('`');
    }
    if (finding.consequences() > 0) {
      line.append("; affects ").append(finding.consequences()).append(" more");
    }
    if (finding.note() != null) {
      line.append(". ").append(Plain.line(finding.note(), NOTE_LENGTH));
    }
    return line.toString();
  }

  /** With the captures that show it, unless all {@code captures} show it alike. */
  static String change(Change change, int captures) {
    List<Change.Sighting> variants = change.variants();
    if (change.sightings().size() == captures && variants.isEmpty()) {
      return finding(change.finding());
    }
    List<String> names = change.screenNames();
    return finding(change.finding())
        + " ["
        + Plain.line(variants.isEmpty() ? Words.list(names) : names.getFirst())
        + variants.stream()
            .limit(2)
            .map(other -> "; " + Plain.line(other.screen().name()) + " " + values(other.finding()))
            .collect(Collectors.joining())
        + "]";
  }

  static String note(String text) {
    return "Note: " + Plain.line(text, NOTE_LENGTH);
  }

  private static String values(Finding finding) {
    return "want "
        + Plain.line(finding.want(), VALUE_LENGTH)
        + ", got "
        + Plain.line(finding.got(), VALUE_LENGTH)
        + Words.delta(finding);
  }
}
