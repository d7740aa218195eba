package dev.specgate.engine.lint;

import dev.specgate.engine.result.Delta;
import dev.specgate.engine.tolerance.Colour;
import dev.specgate.engine.tolerance.Css;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How far a value on a page is from an allowed one, in the unit of its tolerance row. */
final class Distance {
  private static final double UNLIKE = 1e6;

  private Distance() {}

  static double of(Sample sample, String allowed) {
    String value = sample.value();
    if (value.equalsIgnoreCase(allowed)) {
      return 0;
    }
    double distance =
        switch (sample.token()) {
          case COLOR -> colours(value, allowed);
          case FONT_FAMILY -> UNLIKE;
          case FONT_WEIGHT -> Math.abs(Css.number(value) - Css.number(allowed));
          case SHADOW, BORDER -> wordByWord(value, allowed);
          case RADIUS ->
              isRound(sample, value) && isRound(sample, allowed) ? 0 : lengths(sample, allowed);
          default -> lengths(sample, allowed);
        };
    return Double.isNaN(distance) ? UNLIKE : distance;
  }

  /** The difference as a finding gives it, where there is a number for it. */
  static @Nullable Delta delta(Sample sample, String allowed) {
    double distance = of(sample, allowed);
    if (distance >= UNLIKE) {
      return null;
    }
    return switch (sample.token()) {
      case COLOR -> new Delta(distance, Delta.Unit.DELTA_E);
      case FONT_WEIGHT ->
          new Delta(Css.number(sample.value()) - Css.number(allowed), Delta.Unit.NUMBER);
      case FONT_FAMILY, SHADOW, BORDER -> null;
      default -> Delta.px(signed(sample, allowed));
    };
  }

  private static boolean isRound(Sample sample, String radius) {
    return radius.equals(Values.FULL) || Sampler.isRound(sample.node(), Css.number(radius));
  }

  private static double lengths(Sample sample, String allowed) {
    return Math.abs(signed(sample, allowed));
  }

  private static double signed(Sample sample, String allowed) {
    double size = sample.fontSize();
    return Values.pixels(sample.value(), size) - Values.pixels(allowed, size);
  }

  /** A token may lie on any surface, so two are the same only if they are on white and on black. */
  private static double colours(String first, String second) {
    Optional<Colour> a = Colour.parse(first);
    Optional<Colour> b = Colour.parse(second);
    if (a.isEmpty() || b.isEmpty()) {
      return Double.NaN;
    }
    return Math.max(
        a.get().over(Colour.WHITE).distance(b.get().over(Colour.WHITE)),
        a.get().over(Colour.BLACK).distance(b.get().over(Colour.BLACK)));
  }

  private static double wordByWord(String first, String second) {
    List<String> a = Values.words(first);
    List<String> b = Values.words(second);
    double sum = a.size() == b.size() ? 0 : Double.NaN;
    for (int i = 0; i < Math.min(a.size(), b.size()); i++) {
      if (!a.get(i).equals(b.get(i))) {
        double length = Math.abs(Css.number(a.get(i)) - Css.number(b.get(i)));
        // Scaled so that a colour nobody can tell apart is a length nobody can.
        sum += Double.isNaN(length) ? colours(a.get(i), b.get(i)) / 10 : length;
      }
    }
    return sum;
  }
}
