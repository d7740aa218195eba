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
    /** An edited line that the browser names: the winning declaration, or the class behind it. */
    EDIT,
    /** An edited line that was found by searching the change for names and values. */
    SEARCH,
    /** An edited line, known only because undoing it ends the cause. */
    UNDOING,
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

  boolean isEdit() {
    return basis == Basis.EDIT || basis == Basis.SEARCH || basis == Basis.UNDOING;
  }
}
