package dev.specgate.engine.blame;

import dev.specgate.engine.cause.Cause;
import dev.specgate.engine.tolerance.Colour;
import dev.specgate.engine.tolerance.Css;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What tells a cause's new value from its old one, in a form that can be looked for in source code.
 */
record Literals(Set<String> went, Set<String> came) {
  private static final double REM = 16;
  private static final Pattern LITERAL =
      Pattern.compile(
          "#(?<hex>\\p{XDigit}{6}|\\p{XDigit}{3})\\b"
              + "|rgba?\\((?<red>\\d+)[ ,]+(?<green>\\d+)[ ,]+(?<blue>\\d+)"
              + "|(?<word>[A-Za-z][\\w-]*)"
              + "|(?<number>-?\\d*\\.?\\d+)(?<unit>[a-z]*)");

  static Literals of(Cause cause) {
    Set<String> went = in(cause.want());
    Set<String> came = in(cause.got());
    went.removeAll(in(cause.got()));
    came.removeAll(in(cause.want()));
    return new Literals(went, came);
  }

  boolean isNewIn(Set<String> source) {
    return !came.isEmpty() && source.containsAll(came);
  }

  boolean isOldIn(Set<String> source) {
    return !went.isEmpty() && source.containsAll(went);
  }

  static Set<String> in(String text) {
    Set<String> literals = new HashSet<>();
    for (Matcher found = LITERAL.matcher(text); found.find(); ) {
      literals.add(plain(found));
    }
    return literals;
  }

  private static String plain(Matcher literal) {
    String hex = literal.group("hex");
    if (hex != null) {
      return "#"
          + (hex.length() == 3 ? hex.replaceAll("\\w", "$0$0") : hex).toLowerCase(Locale.ROOT);
    }
    if (literal.group("red") != null) {
      return new Colour(
              channel(literal, "red"), channel(literal, "green"), channel(literal, "blue"), 1)
          .css();
    }
    if (literal.group("word") != null) {
      return literal.group("word").equals("bold") ? "700" : literal.group("word");
    }
    return Css.format(
        Css.number(literal.group("number")) * (literal.group("unit").equals("rem") ? REM : 1));
  }

  private static double channel(Matcher literal, String name) {
    return Css.number(literal.group(name)) / 255;
  }
}
