package dev.specgate.engine.config;

import dev.specgate.engine.Fault;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One thing that a user does before a capture. Exactly one action is set, and all but {@code press}
 * hold a selector.
 *
 * @param value the text that {@code fill} types
 */
public record Step(
    @Nullable String click,
    @Nullable String hover,
    @Nullable String focus,
    @Nullable String fill,
    @Nullable String value,
    @Nullable String press,
    @Nullable String waitFor) {

  public Step {
    if (Stream.of(click, hover, focus, fill, press, waitFor).filter(Objects::nonNull).count()
        != 1) {
      throw Fault.input(
          "A step takes exactly one of click, hover, focus, fill, press and waitFor.");
    }
    if ((fill == null) != (value == null)) {
      throw Fault.input(
          "\"fill\" and \"value\" go together: { \"fill\": \"#email\", \"value\": \"a@b.c\" }.");
    }
  }

  /** The selector, or the key for {@code press}. */
  public String subject() {
    return Stream.of(click, hover, focus, fill, press, waitFor)
        .filter(Objects::nonNull)
        .findFirst()
        .orElseThrow();
  }
}
