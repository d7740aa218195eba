package dev.specgate.engine.supplied;

import static java.util.Objects.requireNonNullElse;

import dev.specgate.engine.Fault;
import dev.specgate.engine.tolerance.Scale;
import dev.specgate.engine.tolerance.Tolerance;
import java.util.List;
import java.util.Map;

/**
 * What a caller hands in.
 *
 * @param tolerances rows that replace those of the design profile
 */
public record Measurements(List<Element> elements, Map<Scale, Tolerance> tolerances) {
  public static final int MOST = 5000;

  public Measurements {
    int count = requireNonNullElse(elements, List.of()).size();
    if (count == 0 || count > MOST) {
      throw Fault.input(
          "\"elements\" has "
              + count
              + " entries. Give 1 to "
              + MOST
              + ", each with a \"key\" and a \"box\".");
    }
    tolerances = requireNonNullElse(tolerances, Map.of());
  }
}
