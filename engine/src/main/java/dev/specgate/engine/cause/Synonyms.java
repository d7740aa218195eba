package dev.specgate.engine.cause;

import java.util.List;
import java.util.regex.Pattern;

/** Computed values that the browser spells in several ways and paints in one. */
final class Synonyms {
  private record Rewrite(Pattern from, String to) {
    Rewrite(String from, String to) {
      this(Pattern.compile(from), to);
    }
  }

  private static final String COLOUR = "(?:#\\p{XDigit}{6}|transparent|rgba\\([^)]*\\))";

  private static final List<Rewrite> REWRITES =
      List.of(
          new Rewrite("linear-gradient\\((to top|360deg)(?=,| in)", "linear-gradient(0deg"),
          new Rewrite("linear-gradient\\((to right|-270deg)(?=,| in)", "linear-gradient(90deg"),
          new Rewrite("linear-gradient\\((to left|-90deg)(?=,| in)", "linear-gradient(270deg"),
          new Rewrite("linear-gradient\\((to bottom|-?180deg), ", "linear-gradient("),
          new Rewrite(
              "(?<!repeating-)((?:linear|radial)-gradient\\([^#()]*?" + COLOUR + ") 0(%|px),",
              "$1,"),
          new Rewrite("(" + COLOUR + ") 100%\\)", "$1)"),
          new Rewrite(
              " ?\\b(blur\\(0px\\)|hue-rotate\\(0deg\\)|(grayscale|invert|sepia)\\(0\\))", ""),
          new Rewrite(" ?\\b(brightness|contrast|opacity|saturate)\\(1\\)", ""));

  private Synonyms() {}

  static String plain(String value) {
    if (!value.contains("(")) {
      return value;
    }
    String plain = value;
    for (Rewrite rewrite : REWRITES) {
      plain = rewrite.from.matcher(plain).replaceAll(rewrite.to);
    }
    return plain.isEmpty() ? "none" : plain.strip();
  }
}
