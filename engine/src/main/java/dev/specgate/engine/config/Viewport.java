package dev.specgate.engine.config;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonCreator;
import dev.specgate.engine.Fault;
import dev.specgate.engine.tree.Box;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A window size, and the Figma frame that shows the screen at that size. In a screen, zero and null
 * stand for the values of the top-level viewport of the same name.
 *
 * @param map logical key to the Figma node and element that carry it
 */
public record Viewport(
    int width,
    int height,
    @Nullable Double dpr,
    @Nullable Boolean isMobile,
    @Nullable Insets safeArea,
    @Nullable String figmaNode,
    Map<String, Mapping> map) {
  private static final int MAX_SIDE = 10_000;

  /** What {@code env(safe-area-inset-*)} gives, in CSS pixels. */
  public record Insets(int top, int right, int bottom, int left) {
    public Insets {
      if (top < 0 || right < 0 || bottom < 0 || left < 0) {
        throw Fault.input("A safe-area inset cannot be negative. Give 0 or more pixels.");
      }
    }
  }

  /** Without a selector, the element is the one whose {@code data-fig} holds the key. */
  public record Mapping(String node, @Nullable String selector) {
    public Mapping {
      if (requireNonNullElse(node, "").isBlank()) {
        throw Fault.input("\"node\" is missing. Give the Figma node's id, such as \"1:2\".");
      }
    }

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    static Mapping of(String node) {
      return new Mapping(node, null);
    }
  }

  public Viewport {
    if (width < 0 || height < 0 || width > MAX_SIDE || height > MAX_SIDE) {
      throw Fault.input("\"width\" and \"height\" must be from 1 to " + MAX_SIDE + " pixels.");
    }
    if (dpr != null && (dpr < 0.5 || dpr > 4)) {
      throw Fault.input("\"dpr\" must be from 0.5 to 4.");
    }
    map = requireNonNullElse(map, Map.of());
  }

  public Box box() {
    return new Box(0, 0, width(), height());
  }

  public double scale() {
    return requireNonNullElse(dpr, 1.0);
  }

  public boolean mobile() {
    return requireNonNullElse(isMobile, false);
  }

  Viewport over(Viewport base) {
    Viewport merged =
        new Viewport(
            width == 0 ? base.width : width,
            height == 0 ? base.height : height,
            dpr == null ? base.dpr : dpr,
            isMobile == null ? base.isMobile : isMobile,
            safeArea == null ? base.safeArea : safeArea,
            figmaNode,
            map);
    if (merged.width == 0 || merged.height == 0) {
      throw Fault.input("A viewport needs a \"width\" and a \"height\" of at least 1 pixel.");
    }
    return merged;
  }
}
