package dev.specgate.engine.result;

import com.fasterxml.jackson.annotation.JsonProperty;

/** The most important first. */
public enum Severity {
  @JsonProperty("high")
  HIGH,
  @JsonProperty("medium")
  MEDIUM,
  @JsonProperty("low")
  LOW;

  public boolean fails() {
    return this != LOW;
  }

  public Severity max(Severity other) {
    return compareTo(other) <= 0 ? this : other;
  }
}
