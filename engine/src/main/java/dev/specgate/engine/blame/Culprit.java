package dev.specgate.engine.blame;

import dev.specgate.engine.port.Cascade;
import org.jspecify.annotations.Nullable;

/**
 * What is known of where a cause was written.
 *
 * @param id equal for causes that one edit made; null when that is not known
 * @param rule the selector, or the utility class, whose declaration won
 */
record Culprit(@Nullable String id, Cascade.@Nullable Place place, @Nullable String rule) {
  static final Culprit UNKNOWN = new Culprit(null, null, null);

  /** A style attribute that no edit accounts for, and so most likely a script's work. */
  static final Culprit INLINE = new Culprit(null, null, "style attribute");
}
