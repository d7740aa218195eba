package dev.specgate.engine.lint;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.specgate.engine.Fault;
import dev.specgate.engine.tolerance.Scale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The kinds of value that a design language is made of, one row each. */
public enum Token {
  @JsonProperty("colors")
  COLOR(
      "palette",
      Scale.COLOR,
      "(background-|outline-)?color|background-image|border(-(top|right|bottom|left))?-color"),
  @JsonProperty("fontFamilies")
  FONT_FAMILY("font families", Scale.FONT_WEIGHT, "font-family"),
  @JsonProperty("fontSizes")
  FONT_SIZE("type scale", Scale.FONT_SIZE, "font-size"),
  @JsonProperty("fontWeights")
  FONT_WEIGHT("font weights", Scale.FONT_WEIGHT, "font-weight"),
  @JsonProperty("lineHeights")
  LINE_HEIGHT("line heights", Scale.LINE_HEIGHT, "line-height"),
  @JsonProperty("letterSpacings")
  LETTER_SPACING("letter spacings", Scale.LETTER_SPACING, "letter-spacing"),
  @JsonProperty("spacing")
  SPACING(
      "spacing scale",
      Scale.LENGTH,
      "(padding|margin)(-(top|right|bottom|left))?|(row-|column-)?gap"),
  @JsonProperty("radii")
  RADIUS("radii", Scale.RADIUS, "border(-(top|bottom)-(left|right))?-radius"),
  @JsonProperty("shadows")
  SHADOW("shadows", Scale.LENGTH, "box-shadow"),
  @JsonProperty("borders")
  BORDER("borders", Scale.BORDER_WIDTH, "border(-(top|right|bottom|left))?"),
  @JsonProperty("controlHeights")
  CONTROL_HEIGHT("control heights", Scale.LENGTH, "height");

  private final String noun;
  private final Scale scale;
  private final Pattern properties;

  Token(String noun, Scale scale, String properties) {
    this.noun = noun;
    this.scale = scale;
    this.properties = Pattern.compile(properties);
  }

  /** The kind of value that a CSS property, as users name it, takes. */
  static Token of(String property) {
    return Stream.of(values())
        .filter(token -> token.properties.matcher(property).matches())
        .findFirst()
        .orElseThrow(() ->
            Fault.input(
                "lint does not read \""
                    + property
                    + "\". Name a colour, font, padding, margin, gap, radius, box-shadow, border or height property."));
  }

  /** What a sentence calls all of its values. */
  public String noun() {
    return noun;
  }

  Scale scale() {
    return scale;
  }

  /** Whether text inherits it. */
  boolean typographic() {
    return compareTo(FONT_FAMILY) >= 0 && compareTo(LETTER_SPACING) <= 0;
  }
}
