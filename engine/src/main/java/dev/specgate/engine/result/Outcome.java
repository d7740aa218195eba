package dev.specgate.engine.result;

import com.fasterxml.jackson.annotation.JsonProperty;

/** A verdict. Each outranks those before it. */
public enum Outcome {
  @JsonProperty("clean")
  CLEAN,
  @JsonProperty("neutral")
  NEUTRAL,
  @JsonProperty("drift")
  DRIFT,
  @JsonProperty("error")
  ERROR;

  public Outcome max(Outcome other) {
    return compareTo(other) >= 0 ? this : other;
  }
}
