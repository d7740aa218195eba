package dev.specgate.engine.tolerance;

import static java.util.Objects.requireNonNull;

import dev.specgate.engine.result.Severity;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * A tolerance for every scale.
 *
 * @param name changes whenever a row does; locks record it
 * @param text how grave changed words are when they move nothing
 */
public record Profile(String name, Map<Scale, Tolerance> rows, Severity text) {
  /** A page against its lock: one renderer on both sides, so there is no noise to allow for. */
  public static final Profile DRIFT =
      new Profile(
          "drift-1",
          Map.of(
              Scale.LENGTH, new Tolerance(0.05, 0.5),
              Scale.FONT_SIZE, new Tolerance(0.05, 0.5),
              Scale.LINE_HEIGHT, new Tolerance(0.05, 0.5),
              Scale.LETTER_SPACING, new Tolerance(0.02, 0.2),
              Scale.FONT_WEIGHT, new Tolerance(0, 0),
              Scale.BORDER_WIDTH, new Tolerance(0.05, 0.5),
              Scale.RADIUS, new Tolerance(0.05, 0.5),
              Scale.OPACITY, new Tolerance(0.01, 0.05),
              Scale.COLOR, new Tolerance(0.5, 2)),
          Severity.MEDIUM);

  /** A page against Figma, which lays out and rounds in its own way. */
  public static final Profile DESIGN =
      new Profile(
          "design-1",
          Map.of(
              Scale.LENGTH, new Tolerance(1, 8),
              Scale.FONT_SIZE, new Tolerance(0.5, 2),
              Scale.LINE_HEIGHT, new Tolerance(1, 4),
              Scale.LETTER_SPACING, new Tolerance(0.15, 0.8),
              Scale.FONT_WEIGHT, new Tolerance(0, 0),
              Scale.BORDER_WIDTH, new Tolerance(0.5, 1.5),
              Scale.RADIUS, new Tolerance(0.5, 4),
              Scale.OPACITY, new Tolerance(0.02, 0.1),
              Scale.COLOR, new Tolerance(1.2, 4)),
          Severity.LOW);

  public Tolerance row(Scale scale) {
    return requireNonNull(rows.get(scale));
  }

  public Optional<Severity> classify(Scale scale, double difference) {
    return row(scale).classify(difference);
  }

  public Profile with(Map<Scale, Tolerance> overrides) {
    Map<Scale, Tolerance> merged = new EnumMap<>(rows);
    StringBuilder label = new StringBuilder(name);
    new TreeMap<>(overrides)
        .forEach((scale, row) -> {
          if (!row.equals(merged.put(scale, row))) {
            label.append(
                " " + scale.name().toLowerCase(Locale.ROOT) + "=" + row.drop() + "," + row.high());
          }
        });
    return new Profile(label.toString(), merged, text);
  }

  /** The name stays, so that locks still hold: what is measured and compared is the same. */
  public Profile withText(Severity severity) {
    return new Profile(name, rows, severity);
  }
}
