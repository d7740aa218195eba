package dev.specgate.engine.supplied;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonAlias;
import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import dev.specgate.engine.Fault;
import dev.specgate.engine.tree.Box;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One element, as the caller measured it.
 *
 * @param key a key of the viewport's map, or a layer's id
 * @param styles computed values; what is left out is not compared
 * @param textBox the box of its text's glyphs
 */
public record Element(
    String key,
    Rect box,
    Map<String, String> styles,
    @Nullable String text,
    @Nullable Rect textBox) {

  /** No browser lays out beyond this many pixels. */
  private static final double FURTHEST = 1 << 25;

  /** Reads a {@code DOMRect} as it stands. */
  @JsonIgnoreProperties({"top", "right", "bottom", "left"})
  public record Rect(
      Double x, Double y, @JsonAlias("w") Double width, @JsonAlias("h") Double height) {
    private boolean fitsAPage() {
      return Stream.of(x, y, width, height).allMatch(n -> n != null && Math.abs(n) <= FURTHEST)
          && width >= 0
          && height >= 0;
    }

    Box box() {
      return new Box(x, y, width, height);
    }
  }

  public Element {
    if (requireNonNullElse(key, "").isBlank() || Objects.isNull(box)) {
      throw Fault.input(
          "An element needs a \"key\" (its data-fig key or its layer's id) and a \"box\".");
    }
    if (!box.fitsAPage() || (textBox != null && !textBox.fitsAPage())) {
      throw Fault.input(
          "A box needs \"x\", \"y\", \"width\" and \"height\" as finite numbers, with no negative size.");
    }
    key = key.strip();
    styles = requireNonNullElse(styles, Map.of());
  }
}
