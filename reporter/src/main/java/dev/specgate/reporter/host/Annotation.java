package dev.specgate.reporter.host;

import dev.specgate.engine.result.Finding;
import dev.specgate.engine.result.Source;
import dev.specgate.reporter.summary.Change;
import dev.specgate.reporter.summary.Plain;
import dev.specgate.reporter.summary.Summary;
import dev.specgate.reporter.summary.Words;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A cause, at the line that is blamed for it. The text is single lines of plain text. */
public record Annotation(Source source, Level level, String title, String message) {
  /** How loud it is. */
  public enum Level {
    NOTICE,
    WARNING,
    FAILURE
  }

  /** Relative, with no way out of the repository. */
  private static final Pattern REPOSITORY_PATH =
      Pattern.compile("(?!/)(?!(.*/)?\\.\\.(/|$))[^\\p{Cntrl}\\\\]{1,500}");

  /** The most important first. Causes with no known line have none. */
  public static List<Annotation> of(Summary summary, int most) {
    return Stream.concat(
            summary.changes().stream()
                .flatMap(change -> of(change, change.fails() ? Level.FAILURE : Level.NOTICE)),
            summary.advisory().stream().flatMap(change -> of(change, Level.WARNING)))
        .limit(most)
        .toList();
  }

  public static boolean isInRepository(Source source) {
    return source.line() > 0 && REPOSITORY_PATH.matcher(source.path()).matches();
  }

  private static Stream<Annotation> of(Change change, Level level) {
    Finding finding = change.finding();
    Source source = finding.source();
    if (source == null || !isInRepository(source)) {
      return Stream.empty();
    }
    String message =
        Words.difference(finding)
            + ". "
            + Words.reach(change, UnaryOperator.identity())
            + (finding.note() == null ? "" : " " + finding.note());
    return Stream.of(
        new Annotation(
            source,
            level,
            Plain.line("specgate: " + finding.key(), 120),
            Plain.line(message, 1000)));
  }
}
