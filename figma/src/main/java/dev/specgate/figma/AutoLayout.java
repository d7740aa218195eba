package dev.specgate.figma;

import dev.specgate.engine.design.Design;
import dev.specgate.engine.tolerance.Css;
import dev.specgate.engine.tree.Property;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** Auto-layout as flex and grid values. Figma leaves out whatever has its default. */
final class AutoLayout {
  private static final Map<String, String> ALIGNMENTS =
      Map.of(
          "CENTER",
          "center",
          "MAX",
          "flex-end",
          "SPACE_BETWEEN",
          "space-between",
          "BASELINE",
          "baseline");
  private static final Map<String, String> SIZINGS = Map.of("HUG", Design.HUG, "FILL", Design.FILL);

  private AutoLayout() {}

  static void container(JsonNode layer, Map<Property, String> style) {
    String mode = layer.path("layoutMode").asString("");
    switch (mode) {
      case "HORIZONTAL", "VERTICAL" -> flex(layer, mode.equals("HORIZONTAL"), style);
      case "GRID" -> {
        style.put(Property.DISPLAY, "grid");
        style.put(
            Property.GRID_TEMPLATE_COLUMNS,
            layer.path("gridColumnsSizing").asString("none").strip());
        style.put(
            Property.GRID_TEMPLATE_ROWS, layer.path("gridRowsSizing").asString("none").strip());
        length(layer.path("gridRowGap"), Property.ROW_GAP, style);
        length(layer.path("gridColumnGap"), Property.COLUMN_GAP, style);
      }
      default -> {
        return;
      }
    }
    length(layer.path("paddingTop"), Property.PADDING_TOP, style);
    length(layer.path("paddingRight"), Property.PADDING_RIGHT, style);
    length(layer.path("paddingBottom"), Property.PADDING_BOTTOM, style);
    length(layer.path("paddingLeft"), Property.PADDING_LEFT, style);
  }

  static void item(JsonNode layer, Map<Property, String> style) {
    named(SIZINGS, layer.path("layoutSizingHorizontal"), Property.WIDTH, style);
    named(SIZINGS, layer.path("layoutSizingVertical"), Property.HEIGHT, style);
    if (floats(layer)) {
      style.put(Property.POSITION, "absolute");
    }
  }

  private static void flex(JsonNode layer, boolean row, Map<Property, String> style) {
    style.put(Property.DISPLAY, "flex");
    style.put(Property.FLEX_DIRECTION, row ? "row" : "column");
    named(ALIGNMENTS, layer.path("primaryAxisAlignItems"), Property.JUSTIFY_CONTENT, style);
    named(ALIGNMENTS, layer.path("counterAxisAlignItems"), Property.ALIGN_ITEMS, style);
    long inFlow =
        layer.path("children").valueStream().filter(c -> Paints.visible(c) && !floats(c)).count();
    // Under "space between", and with one child, the spacing is a left-over. The lone child is
    // centred.
    if ("space-between".equals(style.get(Property.JUSTIFY_CONTENT))) {
      style.put(Property.JUSTIFY_CONTENT, inFlow == 1 ? "center" : "space-between");
    } else if (inFlow > 1) {
      length(layer.path("itemSpacing"), row ? Property.COLUMN_GAP : Property.ROW_GAP, style);
    }
    if (layer.path("layoutWrap").asString("").equals("WRAP")) {
      style.put(Property.FLEX_WRAP, "wrap");
      length(layer.path("counterAxisSpacing"), row ? Property.ROW_GAP : Property.COLUMN_GAP, style);
    }
  }

  private static boolean floats(JsonNode layer) {
    return layer.path("layoutPositioning").asString("").equals("ABSOLUTE");
  }

  private static void length(JsonNode value, Property property, Map<Property, String> style) {
    if (value.asDouble(0) != 0) {
      style.put(property, Css.px(value.asDouble(0)));
    }
  }

  private static void named(
      Map<String, String> names, JsonNode value, Property property, Map<Property, String> style) {
    String css = names.get(value.asString(""));
    if (css != null) {
      style.putIfAbsent(property, css);
    }
  }
}
