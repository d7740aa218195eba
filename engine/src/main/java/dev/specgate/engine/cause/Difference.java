package dev.specgate.engine.cause;

import dev.specgate.engine.result.Delta;
import dev.specgate.engine.result.Severity;
import dev.specgate.engine.tolerance.Colour;
import dev.specgate.engine.tolerance.Css;
import dev.specgate.engine.tolerance.Profile;
import dev.specgate.engine.tolerance.Scale;
import dev.specgate.engine.tree.Property;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** How far two values of a property are apart. */
public record Difference(Severity severity, @Nullable Delta delta) {
  static final Difference OTHER = new Difference(Severity.HIGH, null);

  private static final Pattern PART =
      Pattern.compile("image\\([^)]*\\)|" + Colour.SYNTAX.pattern() + "|-?[\\d.]+(?:e-?\\d+)?px");

  /** Empty when the profile drops it. Colours lie on {@code backdrop}; null is one not known. */
  public static Optional<Difference> between(
      Property property, String want, String got, Profile profile, @Nullable Colour backdrop) {
    if (want.equals(got)) {
      return Optional.empty();
    }
    Optional<Colour> was = Colour.parse(want);
    Optional<Colour> is = Colour.parse(got);
    if (was.isPresent() && is.isPresent()) {
      double distance = distance(was.get(), is.get(), backdrop);
      return profile
          .classify(Scale.COLOR, distance)
          .map(s -> new Difference(s, new Delta(distance, Delta.Unit.DELTA_E)));
    }
    double change = number(property, got) - number(property, want);
    boolean px = want.endsWith("px") || got.endsWith("px");
    if (Double.isNaN(change)) {
      return sameParts(Synonyms.plain(want), Synonyms.plain(got), profile)
          ? Optional.empty()
          : Optional.of(OTHER);
    }
    Delta delta = new Delta(change, px ? Delta.Unit.PX : Delta.Unit.NUMBER);
    return px || property.scale() != Scale.LENGTH
        ? profile
            .classify(property.scale(), change)
            .map(severity -> new Difference(severity, delta))
        : Optional.of(new Difference(Severity.HIGH, delta));
  }

  /** The value as a number, or NaN. */
  static double number(Property property, String value) {
    boolean zero =
        property == Property.LETTER_SPACING
            || property == Property.ROW_GAP
            || property == Property.COLUMN_GAP;
    return zero && value.equals("normal") ? 0 : Css.number(value);
  }

  private static double distance(Colour want, Colour got, @Nullable Colour backdrop) {
    return backdrop == null
        ? want.distanceOnAny(got)
        : want.over(backdrop).distance(got.over(backdrop));
  }

  /** Shadows, gradients and the like are equal when their colours and lengths each are. */
  private static boolean sameParts(String want, String got, Profile profile) {
    if (!PART.matcher(want).replaceAll("_").equals(PART.matcher(got).replaceAll("_"))) {
      return false;
    }
    Matcher was = PART.matcher(want);
    Matcher is = PART.matcher(got);
    while (was.find() && is.find()) {
      Optional<Colour> one = Colour.parse(was.group());
      Optional<Colour> other = Colour.parse(is.group());
      boolean same =
          was.group().equals(is.group())
              || ((one.isPresent() && other.isPresent())
                  ? profile.classify(Scale.COLOR, distance(one.get(), other.get(), null)).isEmpty()
                  : profile
                      .classify(Scale.LENGTH, Css.number(is.group()) - Css.number(was.group()))
                      .isEmpty());
      if (!same) {
        return false;
      }
    }
    return true;
  }
}
