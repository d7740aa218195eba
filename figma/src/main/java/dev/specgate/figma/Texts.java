package dev.specgate.figma;

import dev.specgate.engine.design.Design;
import dev.specgate.engine.tolerance.Css;
import dev.specgate.engine.tree.Identity;
import dev.specgate.engine.tree.Node;
import dev.specgate.engine.tree.Property;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Text layers, and their runs of one style. */
final class Texts {
  private static final Map<String, String> CASES =
      Map.of("UPPER", "uppercase", "LOWER", "lowercase", "TITLE", "capitalize");
  private static final Map<String, String> DECORATIONS =
      Map.of("UNDERLINE", "underline", "STRIKETHROUGH", "line-through");
  private static final Map<String, String> ALIGNMENTS =
      Map.of("CENTER", "center", "RIGHT", "right", "BOTTOM", "end", "JUSTIFIED", "justify");

  /** A list indents its text by this many ems a level. */
  private static final double LIST_INDENT = 1.5;

  private Texts() {}

  /** An override may cover every character, so the layer takes the style of its first. */
  static void layer(JsonNode layer, Map<Property, String> style) {
    JsonNode first = styleAt(layer, 0);
    style.putAll(type(first));
    style.put(
        Property.TEXT_ALIGN,
        ALIGNMENTS.getOrDefault(first.path("textAlignHorizontal").asString(""), "left"));
    style.put(
        Property.ALIGN_CONTENT,
        ALIGNMENTS.getOrDefault(first.path("textAlignVertical").asString(""), "start"));
    String resize = first.path("textAutoResize").asString("");
    if (resize.equals("WIDTH_AND_HEIGHT")) {
      style.put(Property.WIDTH, Design.HUG);
    }
    if (resize.endsWith("HEIGHT")) {
      style.put(Property.HEIGHT, Design.HUG);
    }
    if (layer.at("/lineTypes/0").asString("").endsWith("ORDERED")) {
      double levels = layer.at("/lineIndentations/0").asDouble(1);
      style.put(
          Property.PADDING_LEFT, Css.px(LIST_INDENT * levels * first.path("fontSize").asDouble(0)));
    }
  }

  static double pitch(JsonNode layer) {
    return layer.has("characters")
        ? styleAt(layer, 0).path("lineHeightPx").asDouble(Double.NaN)
        : Double.NaN;
  }

  static void runs(JsonNode layer, Node node) {
    String text = layer.path("characters").asString("");
    JsonNode overrides = layer.path("characterStyleOverrides");
    int start = 0;
    for (int end = 1; end <= text.length(); end++) {
      if (end == text.length() || overrides.path(end).asInt(0) != overrides.path(start).asInt(0)) {
        Map<Property, String> own = type(styleAt(layer, start));
        own.entrySet()
            .removeIf(e -> e.getKey().inherited() && node.value(e.getKey()).equals(e.getValue()));
        own.remove(Property.TEXT_DECORATION_LINE, "none");
        new Node(
            node,
            Identity.TEXT,
            node.box(),
            own,
            text.substring(start, end).replace('\u2028', '\n'));
        start = end;
      }
    }
  }

  /** Trailing zeros are left out of the overrides, and zero stands for the layer's own style. */
  private static JsonNode styleAt(JsonNode layer, int index) {
    ObjectNode merged = FrameStore.JSON.createObjectNode().set("fills", layer.path("fills"));
    String override = layer.path("characterStyleOverrides").path(index).asString("0");
    for (JsonNode style :
        List.of(layer.path("style"), layer.path("styleOverrideTable").path(override))) {
      if (style instanceof ObjectNode values) {
        merged.setAll(values);
      }
    }
    return merged;
  }

  private static Map<Property, String> type(JsonNode style) {
    Map<Property, String> css = new EnumMap<>(Property.class);
    css.put(Property.FONT_FAMILY, style.path("fontFamily").asString(""));
    css.put(Property.FONT_SIZE, Css.px(style.path("fontSize").asDouble(0)));
    css.put(Property.FONT_WEIGHT, Css.format(style.path("fontWeight").asDouble(400)));
    boolean italic =
        style.path("italic").asBoolean(false)
            || style.path("fontStyle").asString("").contains("Italic");
    css.put(Property.FONT_STYLE, italic ? "italic" : "normal");
    css.put(Property.COLOR, Paints.flat(style.path("fills")));
    // "Auto" has a pixel value too, which no one chose.
    boolean auto =
        style.path("lineHeightUnit").asString("").equals("INTRINSIC_%")
            || !style.has("lineHeightPx");
    css.put(Property.LINE_HEIGHT, auto ? "normal" : Css.px(style.path("lineHeightPx").asDouble(0)));
    css.put(Property.LETTER_SPACING, Css.px(style.path("letterSpacing").asDouble(0)));
    css.put(
        Property.TEXT_TRANSFORM, CASES.getOrDefault(style.path("textCase").asString(""), "none"));
    css.put(
        Property.TEXT_DECORATION_LINE,
        DECORATIONS.getOrDefault(style.path("textDecoration").asString(""), "none"));
    return css;
  }
}
