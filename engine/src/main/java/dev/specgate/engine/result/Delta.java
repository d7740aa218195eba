package dev.specgate.engine.result;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.specgate.engine.tolerance.Css;

/** Got minus want. A colour distance has no sign. */
public record Delta(double amount, Unit unit) {
  /** What the amount counts. */
  public enum Unit {
    PX,
    NUMBER,
    DELTA_E
  }

  private static final String DELTA_E = "ΔE ";

  public static Delta px(double amount) {
    return new Delta(amount, Unit.PX);
  }

  @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
  static Delta parse(String text) {
    Unit unit =
        text.startsWith(DELTA_E) ? Unit.DELTA_E : text.endsWith("px") ? Unit.PX : Unit.NUMBER;
    return new Delta(Css.number(text.replace(DELTA_E, "").replace("+", "")), unit);
  }

  /** {@code +40px}, {@code -300} or {@code ΔE 12.3}. */
  @JsonValue
  public String text() {
    return unit == Unit.DELTA_E
        ? DELTA_E + Css.format(Math.rint(amount * 10) / 10)
        : (amount > 0 ? "+" : "") + Css.format(amount) + (unit == Unit.PX ? "px" : "");
  }
}
