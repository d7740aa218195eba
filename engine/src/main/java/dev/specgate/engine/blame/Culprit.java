package dev.specgate.engine.blame;

import dev.specgate.engine.port.Cascade;
import org.jspecify.annotations.Nullable;

/**
 * What is known of where a cause was written.
 *
 * @param id equal for causes that one edit made; null when that is not known
 * @param rule the selector, or the utility class, whose declaration won
 */
record Culprit(
    Basis basis, @Nullable String id, Cascade.@Nullable Place place, @Nullable String rule) {
  /** What the value comes from. */
  enum Basis {
    /** A line that the change touched. */
    EDIT,
    /** A declaration that the change is not known to have touched. */
    RULE,
    /** The same, in a unit that depends on the font. */
    FONT,
    /** A style attribute that no edit accounts for, and so most likely a script's work. */
    ATTRIBUTE,
    /** Nothing in the page's styles. */
    BROWSER,
    UNKNOWN
  }

  static final Culprit UNKNOWN = new Culprit(Basis.UNKNOWN, null, null, null);
}
