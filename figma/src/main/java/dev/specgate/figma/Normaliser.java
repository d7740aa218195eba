package dev.specgate.figma;

import dev.specgate.engine.Fault;
import dev.specgate.engine.design.Design;
import dev.specgate.engine.design.FrameId;
import dev.specgate.engine.design.Revision;
import dev.specgate.engine.tolerance.Css;
import dev.specgate.engine.tree.Box;
import dev.specgate.engine.tree.Identity;
import dev.specgate.engine.tree.Node;
import dev.specgate.engine.tree.Property;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Turns a node in the form of Figma's REST API into the tree that a page becomes too. */
public final class Normaliser {
  private static final int MAX_DEPTH = 200;
  private static final int MAX_LAYERS = 50_000;

  /** Figma leaves noise such as 4e-8 in rotations, which are in radians. */
  private static final double UNROTATED = 0.001;

  private static final Set<String> SHAPES =
      Set.of("VECTOR", "BOOLEAN_OPERATION", "STAR", "REGULAR_POLYGON", "LINE", "TEXT_PATH");

  private final Map<Node, Design.Layer> layers = new HashMap<>();
  private final Box origin;

  private Normaliser(Box origin) {
    this.origin = origin;
  }

  public static Design design(FrameId id, Revision revision, JsonNode document) {
    Box origin =
        box(document.path("absoluteBoundingBox"))
            .filter(box -> box.area() > 0)
            .orElseThrow(() ->
                Fault.input(
                    "Figma node "
                        + id
                        + " is a "
                        + document.path("type").asString("node")
                        + " with no size. Point \"figmaNode\" at a frame: select it and use \"Copy link to selection\"."));
    Normaliser normaliser = new Normaliser(origin);
    Node root = normaliser.layer(null, document, normaliser.local(origin), 0);
    return new Design(id, revision, root, normaliser.layers, null, List.of());
  }

  static Fault tooDeep() {
    return Fault.infrastructure(
        "The Figma frame nests more than "
            + MAX_DEPTH
            + " layers deep. Flatten it, or point \"figmaNode\" at a part of it.");
  }

  private Node layer(@Nullable Node parent, JsonNode json, Box hull, int depth) {
    if (depth > MAX_DEPTH) {
      throw tooDeep();
    }
    if (layers.size() == MAX_LAYERS) {
      throw Fault.infrastructure(
          "The Figma frame has more than "
              + MAX_LAYERS
              + " layers. Point \"figmaNode\" at one screen, not at a section.");
    }
    String tag = tag(json, hull);
    Map<Property, String> style = new EnumMap<>(Property.class);
    Box box = tag.equals(Design.LINE) ? thickened(json, hull) : hull;
    switch (tag) {
      case Design.TEXT -> Texts.layer(json, style);
      case Design.LINE -> Paints.background(json.path("strokes"), box, style);
      case Design.VECTOR -> Paints.shape(json, style);
      default -> {
        Paints.box(json, box, style);
        AutoLayout.container(json, style);
      }
    }
    Paints.effects(json, style);
    AutoLayout.item(json, style);
    double rotation = json.path("rotation").asDouble(0);
    if (Math.abs(rotation) > UNROTATED) {
      style.put(Property.ROTATE, Css.format(Math.toDegrees(rotation)) + "deg");
    }
    Identity identity =
        new Identity(
            tag,
            null,
            json.path("id").asString(""),
            null,
            null,
            json.path("name").asString(""),
            null);
    Node node = new Node(parent, identity, box, style, null);
    layers.put(node, new Design.Layer(Variables.bound(json, tag), Texts.pitch(json)));
    if (tag.equals(Design.TEXT)) {
      Texts.runs(json, node);
    } else if (!tag.equals(Design.VECTOR)) {
      children(node, json, depth);
    }
    return node;
  }

  /** A mask is not painted; it cuts the layers above it. */
  private void children(Node node, JsonNode json, int depth) {
    Box mask = null;
    for (JsonNode child : json.path("children")) {
      Box box = box(child.path("absoluteBoundingBox")).map(this::local).orElse(null);
      if (box == null || !shown(child) || child.path("type").asString("").equals("SLICE")) {
        continue;
      }
      if (child.path("isMask").asBoolean(false)) {
        mask = box;
        Identity identity =
            new Identity(
                Design.VECTOR,
                null,
                child.path("id").asString(""),
                null,
                null,
                child.path("name").asString(""),
                null);
        new Node(node, identity, box, Map.of(), null);
      } else if (mask == null || child.has("characters")) {
        layer(node, child, box, depth + 1);
      } else {
        layer(node, child, box.intersection(mask), depth + 1).style().put(Property.MASK, "layer");
      }
    }
  }

  private static boolean shown(JsonNode layer) {
    return Paints.visible(layer) && layer.path("opacity").asDouble(1) > 0;
  }

  private static String tag(JsonNode json, Box box) {
    String type = json.path("type").asString("FRAME");
    if (SHAPES.contains(type)) {
      return Math.min(box.width(), box.height()) < 0.1 ? Design.LINE : Design.VECTOR;
    }
    JsonNode arc = json.path("arcData");
    double sweep = arc.path("endingAngle").asDouble(0) - arc.path("startingAngle").asDouble(0);
    boolean sliced =
        arc.isObject()
            && (arc.path("innerRadius").asDouble(0) > 0 || Math.abs(sweep) < 2 * Math.PI - 0.01);
    return sliced ? Design.VECTOR : type.toLowerCase(Locale.ROOT);
  }

  /** A line has no thickness of its own. Only its render bounds say on which side the stroke is. */
  private Box thickened(JsonNode json, Box line) {
    double weight = json.path("strokeWeight").asDouble(1);
    Box drawn = box(json.path("absoluteRenderBounds")).map(this::local).orElse(line);
    if (line.width() > line.height()) {
      double y = Math.abs(drawn.height() - weight) < 0.1 ? drawn.y() : line.y() - weight / 2;
      return new Box(line.x(), y, line.width(), weight);
    }
    double x = Math.abs(drawn.width() - weight) < 0.1 ? drawn.x() : line.x() - weight / 2;
    return new Box(x, line.y(), weight, line.height());
  }

  private Box local(Box canvas) {
    return new Box(
        canvas.x() - origin.x(), canvas.y() - origin.y(), canvas.width(), canvas.height());
  }

  private static Optional<Box> box(JsonNode json) {
    return json.path("width").isNumber() && json.path("height").isNumber()
        ? Optional.of(
            new Box(
                json.path("x").asDouble(0),
                json.path("y").asDouble(0),
                json.path("width").asDouble(0),
                json.path("height").asDouble(0)))
        : Optional.empty();
  }
}
