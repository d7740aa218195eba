package dev.specgate.engine.tolerance;

import java.util.Arrays;
import java.util.HexFormat;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Rewrites the colours that browsers compute, and that people type, as trees hold them. */
public final class Colours {
  private static final Pattern COLOUR =
      Pattern.compile(
          "#(\\p{XDigit}{8}|\\p{XDigit}{6}|\\p{XDigit}{3,4})\\b|\\b(rgba?\\(|okl(?:ch|ab)\\(|color\\(srgb )([^()]*)\\)|\\b(?:white|black)\\b");
  private static final Map<String, Colour> NAMED =
      Map.of("white", Colour.WHITE, "black", Colour.BLACK);

  /** What 100% stands for in Oklab's chroma and its two axes. */
  private static final double FULL_CHROMA = 0.4;

  private Colours() {}

  /** {@code value} is in lower case. A colour that cannot be read stays as it is. */
  public static String plain(String value) {
    return COLOUR.matcher(value).replaceAll(match -> Matcher.quoteReplacement(css(match)));
  }

  private static String css(MatchResult match) {
    if (match.group(2) == null) {
      return (match.group(1) == null
              ? NAMED.getOrDefault(match.group(), Colour.BLACK)
              : hex(match.group(1)))
          .css();
    }
    String[] parts = match.group(3).strip().split("[\\s,/]+", -1);
    if (parts.length < 3 || Arrays.stream(parts).anyMatch(part -> Double.isNaN(number(part, 1)))) {
      return match.group();
    }
    double[] rgb =
        switch (match.group(2)) {
          case "oklab(" ->
              oklab(
                  number(parts[0], 1),
                  number(parts[1], FULL_CHROMA),
                  number(parts[2], FULL_CHROMA));
          case "oklch(" -> {
            double chroma = number(parts[1], FULL_CHROMA);
            double hue = Math.toRadians(number(parts[2], 1));
            yield oklab(number(parts[0], 1), chroma * Math.cos(hue), chroma * Math.sin(hue));
          }
          case "color(srgb " -> Arrays.stream(parts).mapToDouble(p -> number(p, 1)).toArray();
          default -> Arrays.stream(parts).mapToDouble(p -> number(p, 255) / 255).toArray();
        };
    double alpha = parts.length > 3 ? number(parts[3], 1) : 1;
    return new Colour(unit(rgb[0]), unit(rgb[1]), unit(rgb[2]), unit(alpha)).css();
  }

  private static Colour hex(String digits) {
    String wide = digits.length() < 6 ? digits.replaceAll("\\w", "$0$0") : digits;
    byte[] bytes = HexFormat.of().parseHex(wide + "ff");
    return new Colour(
        (bytes[0] & 255) / 255.0,
        (bytes[1] & 255) / 255.0,
        (bytes[2] & 255) / 255.0,
        (bytes[3] & 255) / 255.0);
  }

  /** The matrices are those of CSS Color 4. */
  private static double[] oklab(double lightness, double a, double b) {
    double l = Math.pow(lightness + 0.3963377774 * a + 0.2158037573 * b, 3);
    double m = Math.pow(lightness - 0.1055613458 * a - 0.0638541728 * b, 3);
    double s = Math.pow(lightness - 0.0894841775 * a - 1.2914855480 * b, 3);
    return new double[] {
      gamma(4.0767416621 * l - 3.3077115913 * m + 0.2309699292 * s),
      gamma(-1.2684380046 * l + 2.6097574011 * m - 0.3413193965 * s),
      gamma(-0.0041960863 * l - 0.7034186147 * m + 1.7076147010 * s)
    };
  }

  private static double gamma(double linear) {
    return linear <= 0.0031308 ? 12.92 * linear : 1.055 * Math.pow(linear, 1 / 2.4) - 0.055;
  }

  private static double number(String part, double full) {
    return part.endsWith("%")
        ? Css.number(part.replace("%", "")) / 100 * full
        : Css.number(part.replace("none", "0").replace("deg", ""));
  }

  private static double unit(double channel) {
    return Math.clamp(channel, 0, 1);
  }
}
