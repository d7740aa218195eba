package dev.specgate.engine.tolerance;

import java.util.HexFormat;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** An sRGB colour with straight alpha; every channel runs from 0 to 1. */
public record Colour(double red, double green, double blue, double alpha) {
  public static final Colour WHITE = new Colour(1, 1, 1, 1);
  public static final Colour BLACK = new Colour(0, 0, 0, 1);
  public static final Colour TRANSPARENT = new Colour(0, 0, 0, 0);

  /** Finds the colours that {@link #parse} reads inside a longer value. */
  public static final Pattern SYNTAX =
      Pattern.compile(
          "#(\\p{XDigit}{6})\\b|transparent|rgba?\\(([\\d.]+), ?([\\d.]+), ?([\\d.]+)(?:, ?([\\d.]+))?\\)");

  /** Reads {@code #rrggbb}, {@code rgb()}, {@code rgba()} and {@code transparent}. */
  public static Optional<Colour> parse(String css) {
    Matcher m = SYNTAX.matcher(css);
    if (!m.matches()) {
      return Optional.empty();
    }
    if (m.group(1) != null) {
      int rgb = Integer.parseInt(m.group(1), 16);
      return Optional.of(
          new Colour((rgb >> 16) / 255.0, (rgb >> 8 & 255) / 255.0, (rgb & 255) / 255.0, 1));
    }
    if (m.group(2) == null) {
      return Optional.of(TRANSPARENT);
    }
    return Optional.of(
        new Colour(
            Css.number(m.group(2)) / 255,
            Css.number(m.group(3)) / 255,
            Css.number(m.group(4)) / 255,
            m.group(5) == null ? 1 : Css.number(m.group(5))));
  }

  /** This colour painted on {@code backdrop}. */
  public Colour over(Colour backdrop) {
    double behind = backdrop.alpha * (1 - alpha);
    double total = alpha + behind;
    return total == 0
        ? TRANSPARENT
        : new Colour(
            (red * alpha + backdrop.red * behind) / total,
            (green * alpha + backdrop.green * behind) / total,
            (blue * alpha + backdrop.blue * behind) / total,
            total);
  }

  public Colour faded(double opacity) {
    return new Colour(red, green, blue, alpha * opacity);
  }

  /** CIEDE2000. Alpha is not looked at: composite with {@link #over} first. */
  public double distance(Colour other) {
    return Lab.of(this).distance(Lab.of(other));
  }

  /** The distance on a backdrop that is not known: the greater of those on white and on black. */
  public double distanceOnAny(Colour other) {
    return Math.max(
        over(WHITE).distance(other.over(WHITE)), over(BLACK).distance(other.over(BLACK)));
  }

  /** The form that trees, locks and findings hold. */
  public String css() {
    int r = (int) Math.round(red * 255);
    int g = (int) Math.round(green * 255);
    int b = (int) Math.round(blue * 255);
    if (alpha >= 1) {
      return "#" + HexFormat.of().toHexDigits(r << 16 | g << 8 | b).substring(2);
    }
    return alpha <= 0
        ? "transparent"
        : "rgba(" + r + ", " + g + ", " + b + ", " + Css.format(alpha) + ")";
  }
}
