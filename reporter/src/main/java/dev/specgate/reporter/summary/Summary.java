package dev.specgate.reporter.summary;

import dev.specgate.engine.Fault;
import dev.specgate.engine.result.Finding;
import dev.specgate.engine.result.Outcome;
import dev.specgate.engine.result.Result;
import dev.specgate.engine.result.ScreenResult;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * A result in the groups that every report shows.
 *
 * @param skipped how many captures the change cannot affect
 * @param changes causes on screens whose findings count
 * @param advisory causes on screens that were locked in another environment
 * @param fresh screens that have no lock yet
 * @param failures each other problem, with the screens that it stopped
 * @param mismatches each differing field, with the screens whose locks have it
 */
public record Summary(
    Result result,
    int skipped,
    List<Change> changes,
    List<Change> advisory,
    List<ScreenResult> fresh,
    Map<ScreenResult.Problem, List<String>> failures,
    Map<ScreenResult.Mismatch, List<String>> mismatches,
    Map<String, List<String>> unseen,
    Map<String, List<String>> notices) {

  public static Summary of(Result result) {
    return of(result, 0);
  }

  public static Summary of(Result result, int skipped) {
    List<ScreenResult> screens = result.screens();
    Map<ScreenResult.Problem, List<String>> failures = new LinkedHashMap<>();
    if (result.error() != null) {
      failures.put(result.error(), List.of());
    }
    failures.putAll(
        grouped(screens, s -> s.error() == null || isNew(s) ? List.of() : List.of(s.error())));
    return new Summary(
        result,
        skipped,
        Change.across(screens.stream().filter(s -> s.outcome() != Outcome.NEUTRAL).toList()),
        Change.across(screens.stream().filter(s -> s.outcome() == Outcome.NEUTRAL).toList()),
        screens.stream().filter(Summary::isNew).toList(),
        failures,
        grouped(screens, ScreenResult::mismatch),
        grouped(screens, ScreenResult::unseen),
        grouped(screens, ScreenResult::notices));
  }

  /** The verdict in a few words, made of numbers alone: {@code 1 change on 2 of 14 screens}. */
  public String headline() {
    int checked = result.screens().size();
    int all = checked + skipped;
    long failing = changes.stream().filter(Change::fails).count();
    long drifting =
        count(
            s -> s.outcome() != Outcome.NEUTRAL && s.findings().stream().anyMatch(Finding::fails));
    long foreign = count(s -> s.outcome() == Outcome.DRIFT && !s.mismatch().isEmpty());
    long neutral = count(s -> s.outcome() == Outcome.NEUTRAL);
    long broken = count(s -> s.error() != null && !isNew(s));
    List<String> parts = new ArrayList<>();
    if (failing > 0) {
      parts.add(Words.count(failing, noun()) + " on " + share(drifting, all));
    } else if (foreign > 0) {
      parts.add(share(foreign, all) + " must be accepted in this environment");
    }
    if (!fresh.isEmpty()) {
      parts.add(Words.count(fresh.size(), "new screen"));
    }
    if (broken > 0) {
      parts.add(share(broken, all) + " could not be checked");
    }
    if (neutral > 0) {
      parts.add("no verdict on " + share(neutral, all) + ", locked in another environment");
    }
    if (result.error() != null) {
      parts.add(checked == 0 ? "nothing could be checked" : "the run is incomplete");
    }
    if (!parts.isEmpty()) {
      return String.join("; ", parts);
    }
    if (checked == 0) {
      return "no screen is affected";
    }
    return Words.count(checked, "screen")
        + " clean"
        + (changes.isEmpty() ? "" : ", with " + Words.count(changes.size(), "minor " + noun()));
  }

  /** {@code (9 not affected)} after a space, or nothing. */
  public String notAffected() {
    return skipped == 0 || result.screens().isEmpty() ? "" : " (" + skipped + " not affected)";
  }

  /** The screens that accepting would turn clean. */
  public List<ScreenResult> acceptable() {
    return result.screens().stream().filter(Summary::isAcceptable).toList();
  }

  /** Whether a check of this kind has a finding that fails. */
  public boolean failsBy(Finding.Kind kind) {
    return changes.stream().anyMatch(c -> c.fails() && c.finding().kind() == kind);
  }

  public static boolean isNew(ScreenResult screen) {
    return screen.error() != null && screen.error().kind() == Fault.Kind.NEW_SCREEN;
  }

  public static boolean isAcceptable(ScreenResult screen) {
    return isNew(screen)
        || (screen.error() != null && screen.error().kind() == Fault.Kind.LOCK)
        || !screen.mismatch().isEmpty()
        || screen.findings().stream().anyMatch(f -> f.kind() == Finding.Kind.GUARD && f.fails());
  }

  private String noun() {
    return changes.stream().allMatch(c -> c.finding().kind() == Finding.Kind.GUARD)
        ? "change"
        : "finding";
  }

  private long count(Predicate<ScreenResult> test) {
    return result.screens().stream().filter(test).count();
  }

  private static String share(long some, int all) {
    return (all == 1 ? "" : some + " of ") + Words.count(all, "screen");
  }

  private static <T> Map<T, List<String>> grouped(
      List<ScreenResult> screens, Function<ScreenResult, List<T>> items) {
    Map<T, List<String>> groups = new LinkedHashMap<>();
    for (ScreenResult screen : screens) {
      for (T item : items.apply(screen)) {
        groups.computeIfAbsent(item, _ -> new ArrayList<>()).add(screen.name());
      }
    }
    return groups;
  }
}
