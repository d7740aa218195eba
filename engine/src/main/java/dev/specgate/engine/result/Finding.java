package dev.specgate.engine.result;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import dev.specgate.engine.tree.Box;
import org.jspecify.annotations.Nullable;

/**
 * One cause.
 *
 * @param id the same for the same element and property, from run to run and across screens
 * @param key the element's {@code data-fig} key, or else a short name for it
 * @param consequences how many other elements follow from it
 * @param rule the CSS selector or utility class whose declaration won
 * @param note a sentence that the values alone do not tell
 * @param wantBox where the element was, in the pixels of the reference picture
 * @param gotBox where it is now
 * @param blocking whether it fails the gate, where the config makes that differ from its severity
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Finding(
    String id,
    Kind kind,
    Severity severity,
    String key,
    String selector,
    String property,
    String want,
    String got,
    @Nullable Delta delta,
    int consequences,
    @Nullable Source source,
    @Nullable String rule,
    @Nullable String note,
    @Nullable Box wantBox,
    @Nullable Box gotBox,
    @Nullable Boolean blocking) {
  /** Longer values are shortened. */
  public static final int LONGEST_VALUE = 300;

  /** The check that found it. */
  public enum Kind {
    @JsonProperty("guard")
    GUARD,
    @JsonProperty("verify")
    VERIFY,
    @JsonProperty("lint")
    LINT,
    @JsonProperty("audit")
    AUDIT;

    public boolean approvable() {
      return this == VERIFY || this == LINT;
    }
  }

  public boolean fails() {
    return blocking == null ? severity.fails() : blocking;
  }

  public Finding failing(boolean fails) {
    return with(id, fails == severity.fails() ? null : fails);
  }

  public Finding withId(String other) {
    return with(other, blocking);
  }

  private Finding with(String newId, @Nullable Boolean newBlocking) {
    return new Finding(
        newId,
        kind,
        severity,
        key,
        selector,
        property,
        want,
        got,
        delta,
        consequences,
        source,
        rule,
        note,
        wantBox,
        gotBox,
        newBlocking);
  }
}
