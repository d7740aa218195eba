package dev.specgate.probe.css;

import dev.specgate.engine.cause.Shorthands;
import dev.specgate.engine.tree.Property;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Which declarations can set a measured property. */
final class Longhands {
  private static final Set<String> ALSO_INHERITED =
      Set.of(
          "visibility",
          "fill",
          "stroke",
          "accent-color",
          "border-collapse",
          "border-spacing",
          "caption-side",
          "image-rendering",
          "paint-order",
          "text-decoration-skip-ink",
          "color-scheme");

  /** As they map in left-to-right horizontal text. */
  private static final Map<String, String> LOGICAL =
      Map.of(
          "inline-start", "left",
          "inline-end", "right",
          "block-start", "top",
          "block-end", "bottom",
          "inline-size", "width",
          "block-size", "height");

  /** Measured as one value, and set by longhands whose names start with theirs. */
  private static final Set<String> COMPOSITE =
      Set.of(
          "animation",
          "white-space",
          "font-variant",
          "background-position",
          "background-repeat",
          "border-image",
          "mask",
          "column-rule",
          "grid-column",
          "grid-row",
          "-webkit-text-stroke");

  private Longhands() {}

  /** The CSS properties behind a finding's property, the likeliest first. */
  static List<String> sourcesOf(String property, boolean pseudo) {
    return switch (property) {
      case "presence" -> pseudo ? List.of("content") : List.of("display");
      case "image" -> List.of("content");
      case "columns" -> List.of("column-count", "column-width");
      default -> List.of(property);
    };
  }

  static boolean inherits(String property) {
    return property.startsWith("--")
        || ALSO_INHERITED.contains(property)
        || property.matches("(fill|stroke|list-style|text-underline)-.*")
        || Property.named(property).map(Property::inherited).orElse(false);
  }

  static boolean is(String declared, String property, boolean rightToLeft) {
    if (declared.equals(property) || declared.startsWith("--") || property.startsWith("--")) {
      return declared.equals(property);
    }
    String name =
        declared.startsWith("-webkit-") && !property.startsWith("-")
            ? declared.substring(8)
            : declared;
    if (name.contains("inline") || name.contains("block")) {
      for (Map.Entry<String, String> side : LOGICAL.entrySet()) {
        name = name.replace(side.getKey(), side.getValue()).replace("inset-", "");
      }
      if (rightToLeft) {
        name =
            name.contains("left") ? name.replace("left", "right") : name.replace("right", "left");
      }
    }
    return name.equals(property)
        || (COMPOSITE.contains(property) && name.startsWith(property + "-"))
        || (property.equals("white-space") && name.equals("text-wrap-mode"))
        || Shorthands.family(name).equals(property);
  }
}
