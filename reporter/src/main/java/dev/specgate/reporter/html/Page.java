package dev.specgate.reporter.html;

import static java.util.Objects.requireNonNullElse;

import dev.specgate.engine.lint.Contract;
import dev.specgate.engine.result.Result;
import dev.specgate.engine.result.ScreenResult;
import dev.specgate.reporter.run.Crops;
import dev.specgate.reporter.run.Report;
import dev.specgate.reporter.summary.Change;
import dev.specgate.reporter.summary.Plain;
import dev.specgate.reporter.summary.Summary;
import dev.specgate.reporter.summary.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Everything that the template shows. */
record Page(
    String outcome,
    String headline,
    String project,
    String commit,
    List<Figure> figures,
    List<Notice> notices,
    int total,
    List<Card> cards,
    List<Filters.Group> filters,
    String request,
    List<Stale> stale,
    List<Row> screens,
    @Nullable Language language) {

  /** A longer list is for scanning, so it starts folded. */
  private static final int FEW = 3;

  record Figure(String label, long number) {}

  record Notice(String tone, String title, String text, String where, String picture) {}

  record Stale(
      String screen, String id, String key, String property, String value, String reason) {}

  record Row(String name, String state, int findings) {}

  static Page of(Report report, Styles styles) {
    Result result = report.result();
    Summary summary = report.summary();
    Filters filters = new Filters();
    Card.Maker maker =
        new Card.Maker(report.crops(), styles, filters, summary.changes().size() > FEW ? 1 : FEW);
    List<Card> cards = cards(summary, maker);
    Change.across(report.run().onMain())
        .forEach(change -> cards.add(maker.of(change, "Inherited", null)));
    List<Figure> figures =
        Stream.of("High", "Medium", "Low", "Approved")
            .map(level ->
                new Figure(
                    level, cards.stream().filter(card -> card.level().equals(level)).count()))
            .toList();
    List<Change> failing = summary.changes().stream().filter(Change::fails).toList();
    Contract contract = report.run().contract();
    return new Page(
        Words.of(result.outcome()),
        summary.headline(),
        Plain.line(report.run().origin().project()),
        Plain.line(requireNonNullElse(report.run().origin().head(), ""))
            .replaceFirst("(?<=^\\p{XDigit}{7}).*", ""),
        figures,
        notices(summary, report),
        cards.size(),
        cards,
        filters.groups(),
        failing.isEmpty() ? "" : FixRequest.of(failing),
        result.screens().stream().flatMap(Page::stale).toList(),
        result.screens().stream()
            .sorted(Comparator.comparing(ScreenResult::outcome).reversed())
            .map(Page::row)
            .toList(),
        contract == null ? null : Language.of(contract, styles));
  }

  boolean hasStale() {
    return !stale.isEmpty();
  }

  private static List<Card> cards(Summary summary, Card.Maker maker) {
    List<Card> cards = new ArrayList<>();
    for (Change change : summary.changes()) {
      String severity = change.finding().severity().name();
      cards.add(
          maker.of(
              change, severity.charAt(0) + severity.substring(1).toLowerCase(Locale.ROOT), null));
    }
    summary.advisory().forEach(change -> cards.add(maker.of(change, "Advisory", null)));
    for (ScreenResult screen : summary.result().screens()) {
      for (ScreenResult.Approved approved : screen.approved()) {
        Change change = new Change(List.of(new Change.Sighting(screen, approved.finding())));
        cards.add(
            maker.of(
                change,
                "Approved",
                new Card.Review(Plain.argument(approved.id()), Plain.line(approved.reason()))));
      }
    }
    return cards;
  }

  private static List<Notice> notices(Summary summary, Report report) {
    List<Notice> notices = new ArrayList<>();
    summary
        .failures()
        .forEach((problem, screens) ->
            notices.add(notice("error", Words.blame(problem.kind()), problem.message(), screens)));
    for (ScreenResult screen : summary.fresh()) {
      notices.add(
          new Notice(
              "new",
              "New screen",
              "It has no lock yet. If it looks right, accept it.",
              Plain.line(screen.name()),
              report
                  .crops()
                  .path(screen, Crops.WHOLE_SCREEN, Crops.Side.GOT)
                  .map(Crops::href)
                  .orElse("")));
    }
    summary
        .mismatches()
        .forEach((field, screens) ->
            notices.add(
                notice(
                    "neutral",
                    "Locked in another environment",
                    field.field() + " was " + field.want() + " and is " + field.got() + ".",
                    screens)));
    summary
        .unseen()
        .forEach(
            (what, screens) -> notices.add(notice("neutral", "Not looked into", what, screens)));
    summary
        .notices()
        .forEach((text, screens) -> notices.add(notice("neutral", "Note", text, screens)));
    return notices;
  }

  private static Notice notice(String tone, String title, String text, List<String> screens) {
    return new Notice(
        tone,
        title,
        text.lines().map(Plain::line).collect(Collectors.joining("\n")),
        Plain.line(Words.list(screens)),
        "");
  }

  private static Stream<Stale> stale(ScreenResult screen) {
    return screen.stale().stream()
        .map(s ->
            new Stale(
                Plain.line(screen.name()),
                Plain.argument(s.id()),
                Plain.line(s.key()),
                Plain.line(s.property()),
                Plain.line(s.value()),
                Plain.line(s.reason())));
  }

  private static Row row(ScreenResult screen) {
    return new Row(
        Plain.line(screen.name()),
        Summary.isNew(screen) ? "new" : Words.of(screen.outcome()),
        screen.findings().size());
  }
}
