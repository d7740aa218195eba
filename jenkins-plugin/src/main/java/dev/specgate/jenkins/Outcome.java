package dev.specgate.jenkins;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** A verdict. Each outranks those before it. */
public enum Outcome {
  CLEAN("success"),
  NEUTRAL("warning"),
  DRIFT("danger"),
  ERROR("danger");

  private final String alert;

  Outcome(String alert) {
    this.alert = alert;
  }

  static Outcome ofExit(int code) {
    return switch (code) {
      case 0 -> CLEAN;
      case 1 -> DRIFT;
      case 3 -> NEUTRAL;
      default -> ERROR;
    };
  }

  Outcome max(Outcome other) {
    return compareTo(other) >= 0 ? this : other;
  }

  @JsonValue
  public String getWord() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** The suffix of Jenkins's alert style. */
  public String getAlert() {
    return alert;
  }
}
