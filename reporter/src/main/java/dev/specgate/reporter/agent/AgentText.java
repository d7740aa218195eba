package dev.specgate.reporter.agent;

import dev.specgate.engine.Fault;
import dev.specgate.engine.result.Finding;
import dev.specgate.engine.result.Outcome;
import dev.specgate.engine.result.Result;
import dev.specgate.engine.result.ScreenResult;
import dev.specgate.reporter.summary.Change;
import dev.specgate.reporter.summary.Plain;
import dev.specgate.reporter.summary.Summary;
import dev.specgate.reporter.summary.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One round's answer. An agent fixes what it reads first, so causes lead and LOW is a count. */
public final class AgentText {
  public static final int BUDGET = 600;
  public static final int ROUNDS = 5;

  /** More lines than this never fit the budget. */
  private static final int MOST_LINES = 50;

  private static final int MESSAGE_LENGTH = 2000;

  private AgentText() {}

  /**
   * For a result with no {@link #problem}.
   *
   * @param against names what the pages were compared with
   * @param frames the design of each capture that has one, by the capture's name
   */
  public static String of(Result result, String against, Map<String, Frame> frames, int round) {
    Summary summary = Summary.of(result);
    List<Change> failing = summary.changes().stream().filter(Change::fails).toList();
    List<String> names = result.screens().stream().map(ScreenResult::name).toList();
    String head =
        "%s %s against %s: %s. Round %d of %d."
            .formatted(
                failing.isEmpty() ? "PASS" : "FAIL",
                Plain.line(Words.list(names), 80),
                Plain.line(against, 80),
                Phrases.counts(summary.changes().stream().map(Change::finding).toList()),
                round,
                ROUNDS);
    List<String> lines =
        Stream.concat(
                failing.stream()
                    .map(change -> Phrases.change(change, names.size()) + missing(change, frames)),
                notes(summary).map(Phrases::note))
            .limit(MOST_LINES)
            .toList();
    return Tokens.fullest(
        lines.size(),
        BUDGET,
        shown -> {
          List<String> text = new ArrayList<>(List.of(head));
          text.addAll(lines.subList(0, shown));
          if (shown < failing.size()) {
            text.add((failing.size() - shown) + " more did not fit; later rounds show them.");
          }
          text.add(next(failing.isEmpty(), summary.changes().size() > failing.size(), round));
          return String.join("\n", text) + "\n";
        });
  }

  /** Why there is no verdict, if there is none. */
  public static Optional<ScreenResult.Problem> problem(Result result) {
    return Stream.concat(
            Stream.ofNullable(result.error()), result.screens().stream().map(AgentText::problem))
        .filter(Objects::nonNull)
        .findFirst();
  }

  public static String failure(ScreenResult.Problem problem) {
    String message = Plain.line(problem.message(), MESSAGE_LENGTH);
    int length = message.codePointCount(0, message.length());
    return Tokens.fullest(
        length,
        BUDGET,
        shown ->
            "ERROR %s. %s\nCause: %s\n"
                .formatted(
                    Words.blame(problem.kind()),
                    advice(problem.kind()),
                    Plain.line(message, Math.max(1, shown))));
  }

  private static ScreenResult.@Nullable Problem problem(ScreenResult screen) {
    if (screen.outcome() != Outcome.NEUTRAL) {
      return screen.error();
    }
    return new ScreenResult.Problem(
        Fault.Kind.LOCK,
        screen.name()
            + " was locked with another "
            + Words.list(screen.mismatch().stream().map(ScreenResult.Mismatch::field).toList())
            + ". For a baseline of this machine, run this before editing: specgate accept --local");
  }

  /** What an element that is not there should look like, since no source line can tell. */
  private static String missing(Change change, Map<String, Frame> frames) {
    Finding finding = change.finding();
    Frame frame = frames.get(change.screenNames().getFirst());
    return frame == null || finding.gotBox() != null || !finding.property().equals("presence")
        ? ""
        : frame
            .layers()
            .filter(layer -> layer.box().equals(finding.wantBox()))
            .findFirst()
            .map(layer -> " Design: " + Outline.sketch(frame, layer))
            .orElse("");
  }

  private static String advice(Fault.Kind kind) {
    return switch (kind) {
      case INPUT, INFRASTRUCTURE -> "Do not change code because of this.";
      case NEW_SCREEN, LOCK ->
          "Do not change code because of this, and accept only if the user agrees.";
      case PAGE ->
          "Do not change code because of this, unless your edit keeps the page from loading.";
    };
  }

  private static Stream<String> notes(Summary summary) {
    return Stream.concat(
        summary.notices().keySet().stream(),
        summary.unseen().keySet().stream().map(what -> "Not measured: " + what));
  }

  private static String next(boolean passed, boolean minor, int round) {
    if (passed) {
      return minor ? "Only LOW is left: stop here." : "Done.";
    }
    return round >= ROUNDS
        ? "Stop, and tell the user what is left."
        : "Fix these from the top, then verify again. Leave .specgate/ as it is.";
  }
}
