package dev.specgate.reporter.summary;

import java.util.regex.Pattern;

/** Makes text from pages and result folders inert. */
public final class Plain {
  private static final Pattern SHELL_WORD = Pattern.compile("\\w[\\w./-]*");

  private Plain() {}

  /**
   * One line that can neither steer a terminal nor reorder what follows it. GitHub's runner obeys
   * {@code ##[command]} anywhere in a line of the log, so that is broken up too.
   */
  public static String line(String text) {
    StringBuilder safe = new StringBuilder(text.length());
    text.codePoints()
        .forEach(c -> safe.appendCodePoint(isBreak(c) ? ' ' : isControl(c) ? 0xFFFD : c));
    return safe.toString().replace("##[", "## [");
  }

  /** {@link #line(String)}, cut to {@code most} characters. */
  public static String line(String text, int most) {
    return line(
        text.codePointCount(0, text.length()) <= most
            ? text
            : text.substring(0, text.offsetByCodePoints(0, most - 1)) + "…");
  }

  /** One argument of a command that the reader may paste into a shell. */
  public static String argument(String text) {
    return SHELL_WORD.matcher(text).matches() ? text : "'" + line(text).replace("'", "'\\''") + "'";
  }

  private static boolean isBreak(int c) {
    return c == '\n' || c == '\r' || c == '\t' || c == 0x2028 || c == 0x2029;
  }

  private static boolean isControl(int c) {
    return Character.isISOControl(c)
        || Character.getType(c) == Character.SURROGATE
        || (c >= 0x202A && c <= 0x202E)
        || (c >= 0x2066 && c <= 0x2069)
        || c == 0xFFFE
        || c == 0xFFFF;
  }
}
