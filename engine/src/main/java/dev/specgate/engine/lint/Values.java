package dev.specgate.engine.lint;

import static java.util.Objects.requireNonNullElse;

import dev.specgate.engine.Fault;
import dev.specgate.engine.tolerance.Colour;
import dev.specgate.engine.tolerance.Colours;
import dev.specgate.engine.tolerance.Css;
import dev.specgate.engine.tree.Names;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Brings values, as people type them and as pages compute them, to one spelling. */
public final class Values {
  /** The radius of a pill or a circle, whatever length gives it. */
  public static final String FULL = "full";

  /** No shadow, border or background. */
  static final String NONE = "none";

  private static final int ROOT_FONT_SIZE = 16;
  private static final Pattern LENGTH =
      Pattern.compile("(-?(?:\\d{1,9}(?:\\.\\d+)?|\\.\\d+))(px|rem|em|%)?");
  private static final Pattern SPACE = Pattern.compile("[\\h\\v]+");
  private static final Pattern WORD = Pattern.compile("\\w+\\([^)]*\\)|[^ ,]+|,");
  private static final Pattern BORDER_STYLE =
      Pattern.compile("solid|dashed|dotted|double|groove|ridge|inset|outset");

  private Values() {}

  /** Throws a {@link Fault} that says how to write the value. */
  static String typed(Token token, String text) {
    return read(token, text)
        .orElseThrow(() ->
            Fault.input(
                "\""
                    + Names.shorten(text, 60)
                    + "\" cannot be one of the "
                    + token.noun()
                    + ". Write it like "
                    + example(token)
                    + "."));
  }

  static Optional<String> read(Token token, String text) {
    String value = SPACE.matcher(text).replaceAll(" ").strip();
    String lower = value.toLowerCase(Locale.ROOT);
    return switch (token) {
      case COLOR -> colour(lower);
      case FONT_FAMILY -> Optional.of(firstFamily(value)).filter(name -> !name.isEmpty());
      case FONT_WEIGHT ->
          Optional.of(lower.replace("bold", "700").replace("normal", "400"))
              .filter(weight -> weight.matches("\\d{1,4}(\\.\\d+)?"));
      case LINE_HEIGHT -> lower.equals("normal") ? Optional.of(lower) : lineHeight(lower);
      case LETTER_SPACING -> length(lower.replace("normal", "0"));
      case RADIUS ->
          lower.matches("full|(50|100)%|9{3,}px")
              ? Optional.of(FULL)
              : lower.matches("\\d+(\\.\\d+)?%") ? Optional.of(lower) : length(lower);
      case SHADOW -> shadow(lower);
      case BORDER -> border(lower);
      case SPACING -> length(lower.startsWith("-") ? lower.substring(1) : lower);
      case FONT_SIZE, CONTROL_HEIGHT -> length(lower);
    };
  }

  /** In pixels on text of this size; NaN for a keyword. A bare number is a line height's ratio. */
  static double pixels(String value, double fontSize) {
    return value.endsWith("px")
        ? Css.number(value)
        : Css.number(value.replace("em", "")) * fontSize;
  }

  /** The words of a value, with a colour function as one word. */
  static List<String> words(String value) {
    return WORD.matcher(value).results().map(MatchResult::group).toList();
  }

  static String firstFamily(String families) {
    return families.split(",", 2)[0].replace("\"", "").replace("'", "").strip();
  }

  private static String example(Token token) {
    return switch (token) {
      case COLOR -> "\"#2563eb\" or \"rgba(0, 0, 0, 0.5)\"";
      case FONT_FAMILY -> "\"Inter\"";
      case FONT_WEIGHT -> "\"600\"";
      case LINE_HEIGHT -> "\"24px\" or \"1.5\"";
      case RADIUS -> "\"8px\" or \"full\"";
      case SHADOW -> "\"0 1px 2px rgba(0, 0, 0, 0.1)\"";
      case BORDER -> "\"1px solid\", with its colour in the palette";
      case FONT_SIZE, LETTER_SPACING, SPACING, CONTROL_HEIGHT -> "\"16px\" or \"1rem\"";
    };
  }

  private static Optional<String> length(String value) {
    Matcher m = LENGTH.matcher(value);
    if (!m.matches()) {
      return Optional.empty();
    }
    double number = Css.number(m.group(1));
    return switch (requireNonNullElse(m.group(2), "px")) {
      case "rem" -> Optional.of(Css.px(number * ROOT_FONT_SIZE));
      case "em" -> Optional.of(Css.format(number) + "em");
      case "px" -> Optional.of(Css.px(number));
      default -> Optional.empty();
    };
  }

  private static Optional<String> lineHeight(String value) {
    Matcher m = LENGTH.matcher(value);
    if (!m.matches() || value.endsWith("px") || value.endsWith("rem")) {
      return length(value);
    }
    return Optional.of(Css.format(Css.number(m.group(1)) / (value.endsWith("%") ? 100 : 1)));
  }

  private static Optional<String> colour(String value) {
    return Colour.parse(Colours.plain(value)).map(Colour::css);
  }

  private static Optional<String> border(String value) {
    if (value.equals(NONE)) {
      return Optional.of(NONE);
    }
    String[] parts = value.split(" ", 2);
    String style = parts.length == 1 ? "solid" : parts[1];
    return length(parts[0])
        .filter(_ -> BORDER_STYLE.matcher(style).matches())
        .map(width -> width + " " + style);
  }

  /** Utility frameworks pad every shadow with layers that paint nothing; those are left out. */
  private static Optional<String> shadow(String value) {
    List<String> layers = new ArrayList<>();
    List<String> lengths = new ArrayList<>();
    String inset = "";
    String colour = null;
    for (String word : value.equals(NONE) ? List.<String>of() : words(value + ",")) {
      if (word.equals(",")) {
        if (colour == null || lengths.size() < 2 || lengths.size() > 4) {
          return Optional.empty();
        }
        lengths.addAll(Collections.nCopies(4 - lengths.size(), "0px"));
        if (!colour.equals("transparent") && !lengths.stream().allMatch("0px"::equals)) {
          layers.add(inset + String.join(" ", lengths) + " " + colour);
        }
        lengths.clear();
        inset = "";
        colour = null;
      } else if (word.equals("inset")) {
        inset = "inset ";
      } else if (length(word).isPresent()) {
        lengths.add(length(word).orElseThrow());
      } else if (colour == null && colour(word).isPresent()) {
        colour = colour(word).orElseThrow();
      } else {
        return Optional.empty();
      }
    }
    return Optional.of(layers.isEmpty() ? NONE : String.join(", ", layers));
  }
}
