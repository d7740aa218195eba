package dev.specgate.engine.result;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.specgate.engine.Fault;
import dev.specgate.engine.config.Target;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The verdict on one capture.
 *
 * @param findings causes, the most important first; advisory when the outcome is neutral
 * @param mismatch the fields in which the lock's environment differs from this one
 * @param unseen what is painted but could not be looked into
 * @param notices sentences for the reader that decide nothing
 * @param approved findings that somebody has reviewed, which decide nothing either
 * @param stale approvals for this capture that match no finding any more
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record ScreenResult(
    String screen,
    String viewport,
    @Nullable String state,
    Outcome outcome,
    List<Finding> findings,
    @Nullable Problem error,
    List<Mismatch> mismatch,
    List<String> unseen,
    List<String> notices,
    @JsonInclude(JsonInclude.Include.NON_EMPTY) List<Approved> approved,
    @JsonInclude(JsonInclude.Include.NON_EMPTY) List<Stale> stale) {

  public ScreenResult {
    approved = requireNonNullElse(approved, List.of());
    stale = requireNonNullElse(stale, List.of());
  }

  /** A verdict that no approval touches. */
  public ScreenResult(
      String screen,
      String viewport,
      @Nullable String state,
      Outcome outcome,
      List<Finding> findings,
      @Nullable Problem error,
      List<Mismatch> mismatch,
      List<String> unseen,
      List<String> notices) {
    this(
        screen, viewport, state, outcome, findings, error, mismatch, unseen, notices, List.of(),
        List.of());
  }

  /** A finding, with the id and reason of its approval. */
  public record Approved(String id, String reason, Finding finding) {}

  /** An approval, by its id. */
  public record Stale(String id, String key, String property, String value, String reason) {}

  /** Why a screen, or a whole run, has no verdict. */
  public record Problem(Fault.Kind kind, String message) {
    public static Problem of(Fault fault) {
      return new Problem(fault.kind(), fault.getMessage());
    }
  }

  /** A field of the environment, as locked and as it is here. */
  public record Mismatch(String field, String want, String got) {}

  public static ScreenResult of(Target target, List<Finding> findings) {
    return new ScreenResult(
        target.screen(),
        target.viewport(),
        target.state(),
        verdictOn(findings),
        findings,
        null,
        List.of(),
        List.of(),
        List.of());
  }

  public static ScreenResult failed(Target target, Fault fault) {
    return new ScreenResult(
        target.screen(),
        target.viewport(),
        target.state(),
        Outcome.ERROR,
        List.of(),
        Problem.of(fault),
        List.of(),
        List.of(),
        List.of());
  }

  public String name() {
    return screen + "/" + viewport + (state == null ? "" : "/" + state);
  }

  /** With an environment that differs, findings only advise. */
  public ScreenResult neutral(List<Mismatch> fields) {
    return new ScreenResult(
        screen,
        viewport,
        state,
        Outcome.NEUTRAL,
        findings,
        error,
        fields,
        unseen,
        notices,
        approved,
        stale);
  }

  /** The same capture under another verdict. */
  public ScreenResult judged(Outcome verdict, List<Finding> counted) {
    return new ScreenResult(
        screen, viewport, state, verdict, counted, error, mismatch, unseen, notices, approved,
        stale);
  }

  public ScreenResult noting(List<String> moreUnseen, List<String> moreNotices) {
    return new ScreenResult(
        screen,
        viewport,
        state,
        outcome,
        findings,
        error,
        mismatch,
        both(unseen, moreUnseen),
        both(notices, moreNotices),
        approved,
        stale);
  }

  /** The same capture with other findings, and the verdict that they give. */
  public ScreenResult judgedBy(List<Finding> counted) {
    return judged(verdictOn(counted), counted);
  }

  public static Outcome verdictOn(List<Finding> findings) {
    return findings.stream().anyMatch(Finding::fails) ? Outcome.DRIFT : Outcome.CLEAN;
  }

  public ScreenResult reviewed(List<Approved> moreApproved, List<Stale> moreStale) {
    return new ScreenResult(
        screen,
        viewport,
        state,
        outcome,
        findings,
        error,
        mismatch,
        unseen,
        notices,
        both(approved, moreApproved),
        both(stale, moreStale));
  }

  /** The verdicts of two checks on the same capture, as one. */
  public ScreenResult and(ScreenResult other) {
    return new ScreenResult(
        screen,
        viewport,
        state,
        outcome.max(other.outcome),
        both(findings, other.findings).stream()
            .sorted(Comparator.comparing(Finding::severity))
            .toList(),
        error == null ? other.error : error,
        both(mismatch, other.mismatch),
        both(unseen, other.unseen),
        both(notices, other.notices),
        both(approved, other.approved),
        both(stale, other.stale));
  }

  private static <T> List<T> both(List<T> first, List<T> second) {
    return Stream.concat(first.stream(), second.stream()).distinct().toList();
  }
}
