package dev.specgate.engine.tolerance;

import dev.specgate.engine.Fault;
import dev.specgate.engine.result.Severity;
import java.util.Optional;

/** At or below {@code drop} a difference is ignored; at or above {@code high} it is HIGH. */
public record Tolerance(double drop, double high) {
  /** 0.55 - 0.5 is a hair above 0.05 in binary. */
  private static final double ROUNDING = 1e-9;

  public Tolerance {
    if (!(drop >= 0 && high >= drop)) {
      throw Fault.input(
          "A tolerance needs 0 <= \"drop\" <= \"high\", as in { \"drop\": 1, \"high\": 8 }.");
    }
  }

  /** Empty when the difference is dropped. One that is not finite is HIGH. */
  public Optional<Severity> classify(double difference) {
    double size = Math.abs(difference);
    if (size <= drop + ROUNDING) {
      return Optional.empty();
    }
    return Optional.of(size < high - ROUNDING ? Severity.MEDIUM : Severity.HIGH);
  }
}
