package dev.specgate.engine.cause;

import dev.specgate.engine.tolerance.Css;
import dev.specgate.engine.tree.Node;
import dev.specgate.engine.tree.Property;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Finds changed values that are not inherited, and tells which of them show by themselves. */
final class StyleChanges {
  /** The page reads a gate's properties only where this one is set, so they come and go with it. */
  private static final Map<String, Property> LEADERS =
      Map.ofEntries(
          Map.entry("backgroundImage", Property.BACKGROUND_IMAGE),
          Map.entry("borderTop", Property.BORDER_TOP_WIDTH),
          Map.entry("borderRight", Property.BORDER_RIGHT_WIDTH),
          Map.entry("borderBottom", Property.BORDER_BOTTOM_WIDTH),
          Map.entry("borderLeft", Property.BORDER_LEFT_WIDTH),
          Map.entry("outline", Property.OUTLINE_WIDTH),
          Map.entry("decoration", Property.TEXT_DECORATION_LINE),
          Map.entry("fill", Property.FILL),
          Map.entry("stroke", Property.STROKE));

  private static final Set<String> CONTAINER =
      Set.of("flex", "grid", "container", "gaps", "table", "inline");
  private static final Set<String> ITEM = Set.of("item", "gridItem", "inline");

  private final Scene scene;
  private final BoxPaint paint;

  StyleChanges(Scene scene) {
    this.scene = scene;
    this.paint = new BoxPaint(scene);
  }

  void examine(Link link) {
    if (link.got.isText() || link.want.style().equals(link.got.style())) {
      return;
    }
    if (scene.ignored(link)) {
      Suspect.Change size =
          new Suspect.Change(
              "text", "ignored, " + size(link.want), "ignored, " + size(link.got), null);
      scene.suspect(link, size, Property.Moves.BOTH).note =
          "Ignored content changed its size. Give it a fixed size, or stub its data.";
      return;
    }
    if (Scene.veiled(link.want) != Scene.veiled(link.got)) {
      examineVeil(link);
      return;
    }
    Set<Property> properties = EnumSet.noneOf(Property.class);
    properties.addAll(link.want.style().keySet());
    properties.addAll(link.got.style().keySet());
    for (Property property : properties) {
      if (!property.inherited()
          && property.shows() != Property.Shows.RECORD
          && !(scene.formatOne && property == Property.ANIMATION)
          && link.differs(property)
          && !comesWithAnother(link, property)) {
        examine(link, property);
      }
    }
  }

  /** Whether the value is the old one with the new {@code currentColor} in it. */
  static boolean followsColour(Link link, Property property) {
    return link.want
        .value(property)
        .replace(link.want.value(Property.COLOR), link.got.value(Property.COLOR))
        .equals(link.got.value(property));
  }

  /** The values that a node and its ancestors set, whichever of them does. */
  static List<String> layered(Node node, Property property) {
    List<String> values = new ArrayList<>();
    for (Node at = node; at != null; at = at.parent()) {
      String value = at.style().get(property);
      if (value != null) {
        values.add(value);
      }
    }
    return values;
  }

  /** Whether a value that applies to a whole subtree reaches any of these painted links changed. */
  boolean reaches(List<Link> links, Property property) {
    Property layer = property.shows() == Property.Shows.TRANSFORM ? Property.MATRIX : property;
    for (Link link : links) {
      if (scene.paints(link)
          && (link.got.isText() || property.shows() != Property.Shows.DECORATION)) {
        List<String> want = layered(link.want, layer);
        List<String> got = layered(link.got, layer);
        if (layer == Property.OPACITY
            ? Math.abs(product(want) - product(got)) > 1e-3
            : !Set.copyOf(want).equals(Set.copyOf(got))) {
          return true;
        }
      }
    }
    return false;
  }

  private void examine(Link link, Property property) {
    Suspect.Change change =
        scene.change(property, painted(link.want, property), painted(link.got, property), link.got);
    boolean shown = change.difference() != null && shows(link, property);
    Suspect colour = link.suspect(Property.COLOR);
    Suspect origin =
        colour != null && followsColour(link, property)
            ? colour
            : isMirrored(link, property)
                ? link.suspect(Property.DIRECTION)
                : TextChanges.fontSizeBehind(link, property);
    if (origin == null) {
      scene.suspect(link, change, property.moves()).shown = shown;
      return;
    }
    if (shown) {
      origin.shown = true;
      origin.leads(link.got);
    }
    if (!link.suspects.contains(origin)) {
      link.suspects.add(origin);
    }
  }

  /** The node's value. A root with no background colour paints the canvas in that of its body. */
  private static String painted(Node node, Property property) {
    boolean borrows =
        property == Property.BACKGROUND_COLOR
            && node.tag().equals("html")
            && !node.style().containsKey(property);
    return node.children().stream()
        .filter(child -> borrows && child.tag().equals("body"))
        .findFirst()
        .orElse(node)
        .value(property);
  }

  /** A logical side, such as {@code margin-inline-start}, changes places with the direction. */
  private static boolean isMirrored(Link link, Property property) {
    String name = property.css();
    return link.differs(Property.DIRECTION)
        && Property.named(
                name.contains("left")
                    ? name.replace("left", "right")
                    : name.replace("right", "left"))
            .filter(mirror -> link.want.value(mirror).equals(link.got.value(property)))
            .isPresent();
  }

  private boolean shows(Link link, Property property) {
    return switch (property.shows()) {
      case BOX -> paint.shows(link, property);
      case GROUP, DECORATION, TRANSFORM -> reaches(scene.within(link), property);
      case MOTION -> !link.got.style().containsKey(Property.VISIBILITY);
      case CLIP -> paint.clipShows(link, property);
      default -> false;
    };
  }

  private void examineVeil(Link link) {
    Property property = link.differs(Property.VISIBILITY) ? Property.VISIBILITY : Property.OPACITY;
    Suspect suspect =
        scene.suspect(
            link,
            scene.change(property, link.want.value(property), link.got.value(property)),
            Property.Moves.BOTH);
    suspect.shown = scene.wantInk.anyIn(link.want) || scene.gotInk.anyIn(link.got);
  }

  private static boolean comesWithAnother(Link link, Property property) {
    Property leader = LEADERS.get(property.gate());
    if (leader != null && leader != property) {
      return link.want.style().containsKey(leader) != link.got.style().containsKey(leader);
    }
    if (property == Property.BOX_SIZING) {
      return Stream.of(link.want, link.got)
          .anyMatch(node -> Collections.disjoint(node.style().keySet(), Disturbance.SIZING));
    }
    if (property == Property.TRANSFORM_ORIGIN) {
      return (link.got.isPseudo()
              && (link.differs(Property.WIDTH) || link.differs(Property.HEIGHT)))
          || link.differs(Property.MATRIX);
    }
    Link parent = link.parent;
    boolean reflowed = link.differs(Property.POSITION) || link.differs(Property.FLOAT);
    boolean newContext = parent != null && parent.differs(Property.DISPLAY);
    if (property == Property.DISPLAY) {
      // Flex and grid items, floats and positioned boxes become blocks whatever they declare.
      return (reflowed || newContext) && blockified(link.want).equals(blockified(link.got));
    }
    return (CONTAINER.contains(property.gate()) && link.differs(Property.DISPLAY))
        || (ITEM.contains(property.gate()) && newContext)
        || (property.gate().equals("positioned") && link.differs(Property.POSITION));
  }

  private static String blockified(Node node) {
    String display = node.value(Property.DISPLAY);
    return display.equals("inline") ? "block" : display.replace("inline-", "");
  }

  private static double product(List<String> values) {
    return values.stream().mapToDouble(Css::number).reduce(1, (a, b) -> a * b);
  }

  private static String size(Node node) {
    return node.style()
        .getOrDefault(
            Property.IGNORED,
            Css.format(node.box().width()) + "×" + Css.format(node.box().height()));
  }
}
