package dev.specgate.engine.tolerance;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Numbers as CSS writes them. */
public final class Css {
  private static final Pattern NUMBER =
      Pattern.compile("-?(?:\\d+\\.?\\d*|\\.\\d+)(?:e[+-]?\\d+)?(px)?");

  private Css() {}

  /** The value of a bare number or a pixel length; NaN for anything else. */
  public static double number(String css) {
    Matcher m = NUMBER.matcher(css);
    return m.matches()
        ? Double.parseDouble(m.group(1) == null ? css : css.substring(0, m.start(1)))
        : Double.NaN;
  }

  /** At most three decimals, with no trailing zeros. */
  public static String format(double value) {
    if (!Double.isFinite(value)) {
      return String.valueOf(value);
    }
    long thousandths = Math.round(Math.abs(value) * 1000);
    StringBuilder text =
        new StringBuilder(value < 0 && thousandths > 0 ? "-" : "").append(thousandths / 1000);
    for (long rest = thousandths % 1000, unit = 100; rest > 0; rest %= unit, unit /= 10) {
      text.append(unit == 100 ? "." : "").append(rest / unit);
    }
    return text.toString();
  }

  public static String px(double value) {
    return format(value) + "px";
  }
}
