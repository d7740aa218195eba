package dev.specgate.engine.config;

import static java.util.Objects.requireNonNullElse;

import dev.specgate.engine.result.Severity;
import dev.specgate.engine.tolerance.Profile;
import dev.specgate.engine.tolerance.Scale;
import dev.specgate.engine.tolerance.Tolerance;
import java.util.Map;

/**
 * Rows that replace those of the two built-in tolerance profiles.
 *
 * @param text how grave changed words are in drift
 */
public record ToleranceSettings(
    Map<Scale, Tolerance> design, Map<Scale, Tolerance> drift, Severity text) {
  public static final ToleranceSettings NONE =
      new ToleranceSettings(Map.of(), Map.of(), Profile.DRIFT.text());

  public ToleranceSettings {
    design = requireNonNullElse(design, Map.of());
    drift = requireNonNullElse(drift, Map.of());
    text = requireNonNullElse(text, Profile.DRIFT.text());
  }

  public Profile designProfile() {
    return Profile.DESIGN.with(design);
  }

  public Profile driftProfile() {
    return Profile.DRIFT.with(drift).withText(text);
  }
}
