package dev.specgate.figma;

import dev.specgate.engine.design.Design;
import dev.specgate.engine.tree.Property;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import tools.jackson.databind.JsonNode;

/** Which of a layer's values are bound to variables. Their names need an Enterprise plan. */
final class Variables {
  private static final Map<String, Property> FIELDS =
      Map.ofEntries(
          Map.entry("strokes", Property.BORDER_TOP_COLOR),
          Map.entry("strokeWeight", Property.BORDER_TOP_WIDTH),
          Map.entry("individualStrokeWeights", Property.BORDER_TOP_WIDTH),
          Map.entry("cornerRadius", Property.BORDER_TOP_LEFT_RADIUS),
          Map.entry("topLeftRadius", Property.BORDER_TOP_LEFT_RADIUS),
          Map.entry("rectangleCornerRadii", Property.BORDER_TOP_LEFT_RADIUS),
          Map.entry("paddingTop", Property.PADDING_TOP),
          Map.entry("paddingRight", Property.PADDING_RIGHT),
          Map.entry("paddingBottom", Property.PADDING_BOTTOM),
          Map.entry("paddingLeft", Property.PADDING_LEFT),
          Map.entry("opacity", Property.OPACITY),
          Map.entry("fontFamily", Property.FONT_FAMILY),
          Map.entry("fontSize", Property.FONT_SIZE),
          Map.entry("fontWeight", Property.FONT_WEIGHT),
          Map.entry("lineHeight", Property.LINE_HEIGHT),
          Map.entry("letterSpacing", Property.LETTER_SPACING));

  private Variables() {}

  static Set<Property> bound(JsonNode layer, String tag) {
    Set<Property> bound = EnumSet.noneOf(Property.class);
    JsonNode variables = layer.path("boundVariables");
    FIELDS.forEach((field, property) -> {
      if (variables.has(field)) {
        bound.add(property);
      }
    });
    // A hidden paint keeps its binding, so the paints are asked where they can tell.
    if (layer.path("fills").findValue("boundVariables") == null
        ? variables.has("fills")
        : Paints.shown(layer.path("fills")).stream()
            .anyMatch(p -> p.path("boundVariables").has("color"))) {
      bound.add(tag.equals(Design.TEXT) ? Property.COLOR : Property.BACKGROUND_COLOR);
    }
    if (variables.has("itemSpacing")) {
      bound.add(
          layer.path("layoutMode").asString("").equals("HORIZONTAL")
              ? Property.COLUMN_GAP
              : Property.ROW_GAP);
    }
    return bound;
  }
}
