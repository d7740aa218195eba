package dev.specgate.figma;

import dev.specgate.engine.tolerance.Colour;
import dev.specgate.engine.tolerance.Css;
import dev.specgate.engine.tree.Box;
import dev.specgate.engine.tree.Property;
import dev.specgate.engine.tree.Shorthand;
import dev.specgate.engine.tree.Side;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Fills, strokes, corners and effects as CSS values. */
final class Paints {
  private static final List<Property> CORNERS = Shorthand.BORDER_RADIUS.longhands();

  private Paints() {}

  static void box(JsonNode layer, Box box, Map<Property, String> style) {
    background(layer.path("fills"), box, style);
    stroke(layer, style);
    for (int i = 0; i < CORNERS.size(); i++) {
      double radius =
          layer
              .path("rectangleCornerRadii")
              .path(i)
              .asDouble(layer.path("cornerRadius").asDouble(0));
      if (layer.path("type").asString("").equals("ELLIPSE")) {
        style.put(CORNERS.get(i), "50%");
      } else if (radius > 0) {
        style.put(
            CORNERS.get(i), Css.px(Math.min(radius, Math.min(box.width(), box.height()) / 2)));
      }
    }
    if (layer.path("clipsContent").asBoolean(false)) {
      style.put(Property.OVERFLOW_X, "hidden");
      style.put(Property.OVERFLOW_Y, "hidden");
    }
  }

  /** Figma lists paints from the bottom up, CSS from the top down. */
  static void background(JsonNode paints, Box box, Map<Property, String> style) {
    Colour colour = Colour.TRANSPARENT;
    Deque<String> images = new ArrayDeque<>();
    for (JsonNode paint : shown(paints)) {
      if (!isSolid(paint)) {
        images.push(Gradients.css(paint, box));
      } else if (images.isEmpty() || colour(paint).alpha() == 1) {
        colour = colour(paint).over(colour);
        images.clear();
      } else {
        images.push("linear-gradient(" + colour(paint).css() + ", " + colour(paint).css() + ")");
      }
    }
    if (colour.alpha() > 0) {
      style.put(Property.BACKGROUND_COLOR, colour.css());
    }
    if (!images.isEmpty()) {
      style.put(Property.BACKGROUND_IMAGE, String.join(", ", images));
    }
  }

  static void shape(JsonNode layer, Map<Property, String> style) {
    if (!shown(layer.path("fills")).isEmpty()) {
      style.put(Property.FILL, flat(layer.path("fills")));
    }
    if (!shown(layer.path("strokes")).isEmpty()) {
      style.put(Property.STROKE, flat(layer.path("strokes")));
      style.put(Property.STROKE_WIDTH, Css.px(layer.path("strokeWeight").asDouble(1)));
    }
  }

  /** The paints as one colour, or the name of the kind that has no one colour. */
  static String flat(JsonNode paints) {
    Colour colour = Colour.TRANSPARENT;
    for (JsonNode paint : shown(paints)) {
      if (!isSolid(paint)) {
        return paint.path("type").asString("").toLowerCase(Locale.ROOT);
      }
      colour = colour(paint).over(colour);
    }
    return colour.css();
  }

  /** A stroke that reaches outside the box is an outline, as it takes no room there. */
  private static void stroke(JsonNode layer, Map<Property, String> style) {
    // Layers with no stroke have a strokeWeight too.
    if (shown(layer.path("strokes")).isEmpty()) {
      return;
    }
    String colour = flat(layer.path("strokes"));
    String line = layer.path("strokeDashes").isEmpty() ? "solid" : "dashed";
    double weight = layer.path("strokeWeight").asDouble(1);
    String align = layer.path("strokeAlign").asString("INSIDE");
    JsonNode sides = layer.path("individualStrokeWeights");
    if (!align.equals("INSIDE") && !sides.isObject()) {
      style.put(Property.OUTLINE_WIDTH, Css.px(weight));
      style.put(Property.OUTLINE_COLOR, colour);
      style.put(Property.OUTLINE_STYLE, line);
      style.put(Property.OUTLINE_OFFSET, Css.px(align.equals("CENTER") ? -weight / 2 : 0));
      return;
    }
    for (Side side : Side.values()) {
      double width =
          sides.isObject() ? sides.path(side.name().toLowerCase(Locale.ROOT)).asDouble(0) : weight;
      if (width > 0) {
        style.put(side.borderWidth(), Css.px(width));
        style.put(side.borderColor(), colour);
        style.put(side.borderStyle(), line);
      }
    }
  }

  static void effects(JsonNode layer, Map<Property, String> style) {
    double opacity = layer.path("opacity").asDouble(1);
    if (opacity < 1) {
      style.put(Property.OPACITY, Css.format(opacity));
    }
    boolean text = layer.has("characters");
    for (JsonNode effect : shown(layer.path("effects"))) {
      String type = effect.path("type").asString("");
      // Figma's blur radius is twice CSS's deviation.
      String blur = "blur(" + Css.px(effect.path("radius").asDouble(0) / 2) + ")";
      if (type.equals("DROP_SHADOW") || (type.equals("INNER_SHADOW") && !text)) {
        String shadow =
            Stream.of(
                    effect.at("/offset/x"),
                    effect.at("/offset/y"),
                    effect.path("radius"),
                    effect.path("spread"))
                .limit(text ? 3 : 4)
                .map(length -> Css.px(length.asDouble(0)))
                .collect(
                    Collectors.joining(
                        " ", colour(effect).css() + " ", type.startsWith("INNER") ? " inset" : ""));
        style.merge(
            text ? Property.TEXT_SHADOW : Property.BOX_SHADOW,
            shadow,
            (under, over) -> over + ", " + under);
      } else if (type.equals("LAYER_BLUR")) {
        style.put(Property.FILTER, blur);
      } else if (type.equals("BACKGROUND_BLUR")) {
        style.put(Property.BACKDROP_FILTER, blur);
      }
    }
  }

  /** A solid paint keeps its alpha in "opacity", a shadow or a gradient stop in its colour. */
  static Colour colour(JsonNode holder) {
    JsonNode c = holder.path("color");
    return new Colour(
            c.path("r").asDouble(0),
            c.path("g").asDouble(0),
            c.path("b").asDouble(0),
            c.path("a").asDouble(1))
        .faded(holder.path("opacity").asDouble(1));
  }

  static boolean visible(JsonNode thing) {
    return thing.path("visible").asBoolean(true);
  }

  static List<JsonNode> shown(JsonNode paints) {
    return paints
        .valueStream()
        .filter(p -> visible(p) && p.path("opacity").asDouble(1) > 0)
        .toList();
  }

  private static boolean isSolid(JsonNode paint) {
    return paint.path("type").asString("").equals("SOLID");
  }
}
