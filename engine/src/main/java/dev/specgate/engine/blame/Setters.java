package dev.specgate.engine.blame;

import dev.specgate.engine.cause.Shorthands;
import dev.specgate.engine.tree.Property;
import java.util.Map;

/** Which names, as authors write them, can set a finding's property. */
final class Setters {
  /** Shorthands whose longhands do not start with their name, and what those look like. */
  private static final Map<String, String> IRREGULAR =
      Map.of(
          "font", "font-.*|line-height",
          "inset", "top|right|bottom|left",
          "flex", "flex-(grow|shrink|basis)",
          "flex-flow", "flex-(direction|wrap)",
          "place-items", "(align|justify)-items",
          "place-content", "(align|justify)-content",
          "place-self", "(align|justify)-self",
          "grid-area", "grid-(row|column)",
          "list-style", "list-style-.*|presence",
          "display", "display|presence");

  private Setters() {}

  static boolean sets(String name, String property) {
    if (IRREGULAR.containsKey(name)) {
      return property.matches(IRREGULAR.get(name));
    }
    if (name.equals("content")) {
      return property.matches("presence|image|text");
    }
    if (name.endsWith("radius") != property.endsWith("radius")) {
      return false;
    }
    String sideless = name.replaceAll("-(inline|block)(-start|-end)?$", "");
    String family = Shorthands.family(property);
    return (property + "-").startsWith(sideless + "-")
        || name.startsWith(property + "-")
        || name.equals(family)
        || Shorthands.family(name).equals(property)
        || (property.matches("border-(width|style|color)")
            && name.matches("border-(top|right|bottom|left)"));
  }

  /** Whether it is a CSS property, and so no name for a value that other properties may read. */
  static boolean isProperty(String name) {
    return Property.named(name).isPresent()
        || IRREGULAR.containsKey(name)
        || name.matches(
            "(margin|padding|border|outline)(-(top|right|bottom|left|inline|block|start|end|width|radius))*|gap");
  }
}
