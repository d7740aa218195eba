package dev.specgate.engine.tolerance;

import com.fasterxml.jackson.annotation.JsonProperty;

/** The rows of a tolerance profile. */
public enum Scale {
  @JsonProperty("length")
  LENGTH,
  @JsonProperty("fontSize")
  FONT_SIZE,
  @JsonProperty("lineHeight")
  LINE_HEIGHT,
  @JsonProperty("letterSpacing")
  LETTER_SPACING,
  @JsonProperty("fontWeight")
  FONT_WEIGHT,
  @JsonProperty("borderWidth")
  BORDER_WIDTH,
  @JsonProperty("radius")
  RADIUS,
  @JsonProperty("opacity")
  OPACITY,
  @JsonProperty("color")
  COLOR
}
