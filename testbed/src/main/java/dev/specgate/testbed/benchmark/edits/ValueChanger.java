package dev.specgate.testbed.benchmark.edits;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Draws another plausible value for a declaration or an attribute, whatever its name. */
final class ValueChanger {
  /** The first alternative steps over URLs and strings, whose digits are no numbers. */
  private static final Pattern TOKEN =
      Pattern.compile(
          "url\\([^)]*\\)|\"[^\"]*\"|'[^']*'"
              + "|(?<colour>#\\p{XDigit}{3,8}\\b|(?:rgb|hsl)a?\\([^()]*\\))"
              + "|(?<![\\w.#/\\\\-])(?<number>-?\\d*\\.?\\d+)(?<unit>[a-z]{1,4}|%)?(?![\\w.-])");

  private static final List<String> FACTORS = List.of("0.5", "0.75", "1.25", "1.5", "2");

  private ValueChanger() {}

  /**
   * Changes one number or colour in the value or, if it has none, swaps it for another.
   *
   * @param others the values that the same property or attribute has elsewhere in the site
   */
  static Optional<String> change(String value, List<String> others, Dice dice) {
    List<MatchResult> tokens =
        TOKEN.matcher(value).results().filter(ValueChanger::canChange).toList();
    if (tokens.isEmpty()) {
      return dice.pickOther(value, others);
    }
    MatchResult token = dice.pick(tokens);
    String group = token.group("colour") != null ? "colour" : "number";
    String changed =
        group.equals("colour")
            ? "#%06x".formatted(dice.below(1 << 24))
            : otherNumber(token.group(group), dice);
    return Optional.of(
            value.substring(0, token.start(group)) + changed + value.substring(token.end(group)))
        .filter(result -> !result.equals(value));
  }

  /** A bare 0 cannot be scaled, and nothing tells which unit it would need once shifted. */
  private static boolean canChange(MatchResult token) {
    String number = token.group("number");
    return token.group("colour") != null
        || (number != null && (token.group("unit") != null || Double.parseDouble(number) != 0));
  }

  /** A whole number stays whole, as z-index and colspan demand. */
  private static String otherNumber(String text, Dice dice) {
    BigDecimal number = new BigDecimal(text);
    boolean whole = !text.contains(".");
    BigDecimal scaled =
        number
            .multiply(new BigDecimal(dice.pick(FACTORS)))
            .setScale(whole ? 0 : 4, RoundingMode.HALF_UP);
    boolean shift = scaled.compareTo(number) == 0 || (whole && dice.below(4) == 0);
    BigDecimal other = shift ? number.add(BigDecimal.valueOf(1L + dice.below(3))) : scaled;
    return other.stripTrailingZeros().toPlainString();
  }
}
