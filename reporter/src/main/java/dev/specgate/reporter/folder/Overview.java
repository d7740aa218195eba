package dev.specgate.reporter.folder;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.specgate.engine.Fault;
import dev.specgate.engine.result.Finding;
import dev.specgate.engine.result.Outcome;
import dev.specgate.engine.result.ScreenResult;
import dev.specgate.engine.result.Severity;
import dev.specgate.reporter.run.Crops;
import dev.specgate.reporter.run.Report;
import dev.specgate.reporter.summary.Change;
import dev.specgate.reporter.summary.Plain;
import dev.specgate.reporter.summary.Summary;
import dev.specgate.reporter.summary.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * {@code overview.json}: a report already merged, worded and bounded, for a host that draws a page
 * of its own. All its text is plain.
 *
 * @param omitted how many causes and problems were left out
 */
record Overview(
    int schema,
    Outcome outcome,
    String headline,
    Counts counts,
    List<Problem> problems,
    List<Cause> causes,
    int omitted,
    List<String> notes) {
  static final String FILE = "overview.json";

  private static final int SCHEMA = 1;
  private static final int ROWS = 200;
  private static final int SHORT_TEXT = 300;
  private static final int LONG_TEXT = 2000;

  record Counts(int screens, long failedScreens, int newScreens, long changes) {}

  @JsonInclude(JsonInclude.Include.NON_NULL)
  record Problem(String blame, String screens, String message, @Nullable String picture) {}

  @JsonInclude(JsonInclude.Include.NON_NULL)
  record Cause(
      Severity severity,
      String element,
      String property,
      String want,
      String got,
      @Nullable String source,
      String detail,
      @Nullable String wantCrop,
      @Nullable String gotCrop) {}

  static Overview of(Report report) {
    Summary summary = report.summary();
    List<ScreenResult> screens = report.result().screens();
    List<Problem> problems = problems(summary, report.crops());
    List<Change> changes =
        Stream.concat(summary.changes().stream(), summary.advisory().stream()).toList();
    return new Overview(
        SCHEMA,
        report.result().outcome(),
        summary.headline() + summary.notAffected(),
        new Counts(
            screens.size(),
            screens.stream()
                .filter(screen -> screen.outcome().compareTo(Outcome.DRIFT) >= 0)
                .count(),
            summary.fresh().size(),
            summary.changes().stream().filter(Change::fails).count()),
        problems.stream().limit(ROWS).toList(),
        changes.stream().limit(ROWS).map(change -> cause(change, report.crops())).toList(),
        Math.max(0, problems.size() - ROWS) + Math.max(0, changes.size() - ROWS),
        notes(report, summary).stream()
            .limit(ROWS)
            .map(note -> Plain.line(note, LONG_TEXT))
            .toList());
  }

  private static List<Problem> problems(Summary summary, Crops crops) {
    List<Problem> problems = new ArrayList<>();
    summary
        .failures()
        .forEach((failure, screens) ->
            problems.add(
                new Problem(
                    Words.blame(failure.kind()),
                    brief(Words.list(screens)),
                    Plain.line(failure.message(), LONG_TEXT),
                    null)));
    for (ScreenResult screen : summary.fresh()) {
      problems.add(
          new Problem(
              Words.blame(Fault.Kind.NEW_SCREEN),
              brief(screen.name()),
              "Accept it if it looks right.",
              crops.path(screen, Crops.WHOLE_SCREEN, Crops.Side.GOT).orElse(null)));
    }
    return problems;
  }

  private static Cause cause(Change change, Crops crops) {
    Finding finding = change.finding();
    boolean advisory = change.sightings().getFirst().screen().outcome() == Outcome.NEUTRAL;
    String detail =
        (advisory ? "Advisory. " : "")
            + Words.reach(change, UnaryOperator.identity())
            + (finding.note() == null ? "" : " " + finding.note());
    return new Cause(
        finding.severity(),
        brief(finding.key()),
        brief(finding.property()),
        brief(finding.want()),
        brief(finding.got()) + Words.delta(finding),
        finding.source() == null ? null : brief(Words.source(finding.source())),
        Plain.line(detail, LONG_TEXT),
        crop(change, crops, Crops.Side.WANT),
        crop(change, crops, Crops.Side.GOT));
  }

  private static @Nullable String crop(Change change, Crops crops, Crops.Side side) {
    return change.sightings().stream()
        .map(sighting -> crops.path(sighting.screen(), sighting.finding(), side))
        .flatMap(Optional::stream)
        .findFirst()
        .orElse(null);
  }

  private static List<String> notes(Report report, Summary summary) {
    List<String> notes = new ArrayList<>();
    summary
        .mismatches()
        .forEach((field, screens) ->
            notes.add(
                "%s: %s is %s in the lock and %s here."
                    .formatted(Words.list(screens), field.field(), field.want(), field.got())));
    for (Map<String, List<String>> remarks : List.of(summary.notices(), summary.unseen())) {
      remarks.forEach((remark, screens) -> notes.add(Words.list(screens) + ": " + remark));
    }
    int onMain = Change.across(report.run().onMain()).size();
    if (onMain > 0) {
      notes.add("Not counted: " + Words.count(onMain, "change") + " already on the target branch.");
    }
    notes.addAll(report.run().scope().warnings());
    return notes;
  }

  private static String brief(String text) {
    return Plain.line(text, SHORT_TEXT);
  }
}
