package dev.specgate.engine.cause;

import dev.specgate.engine.tolerance.Css;
import dev.specgate.engine.tolerance.Scale;
import dev.specgate.engine.tree.Box;
import dev.specgate.engine.tree.Node;
import dev.specgate.engine.tree.Property;
import dev.specgate.engine.tree.Shorthand;
import dev.specgate.engine.tree.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * Whether a change to what one box paints may be seen. The picture has the last word wherever it
 * shows the box; see {@link Clearing}.
 */
final class BoxPaint {
  private static final List<Property> CORNERS = Shorthand.BORDER_RADIUS.longhands();

  private final Scene scene;

  BoxPaint(Scene scene) {
    this.scene = scene;
  }

  boolean shows(Link link, Property property) {
    // An endless animation may start from nothing, and is measured at its start.
    if (link.got.upwards().anyMatch(up -> up.style().containsKey(Property.ANIMATION))) {
      return !link.got.value(Property.VISIBILITY).equals("hidden");
    }
    if (link.want.isHidden()
        || link.got.isHidden()
        || paintedAlike(link.want, link.got, property)) {
      return false;
    }
    if (CORNERS.contains(property)) {
      return cornerShows(link, property);
    }
    for (Side side : Side.values()) {
      if (property == side.borderWidth() || property == side.borderStyle()) {
        return Ink.colour(link.want, side.borderColor()).alpha()
                + Ink.colour(link.got, side.borderColor()).alpha()
            > 0;
      }
    }
    return scene.paints(link) || isCanvas(link.got) || property == Property.LIST_STYLE_TYPE;
  }

  boolean clipShows(Link link, Property property) {
    if (link.got.isHidden() || isCanvas(link.got) || paintedAlike(link.want, link.got, property)) {
      return false;
    }
    return property == Property.WEBKIT_LINE_CLAMP
        || scene.wantInk.overflows(link.want)
        || scene.gotInk.overflows(link.got)
        || (Ink.clips(link.want) != Ink.clips(link.got)
            && CORNERS.stream().anyMatch(link.got.style()::containsKey));
  }

  /**
   * Whether the boxes that share a place with each node, wrappers among them, set the same values.
   */
  static boolean paintedAlike(Node want, Node got, Property property) {
    return valuesAround(want, property).equals(valuesAround(got, property));
  }

  /** The node and those of its ancestors and descendants that have its box. */
  static List<Node> stack(Node node) {
    Node top = node;
    for (Node up = top.parent(); up != null && samePlace(up, node); up = up.parent()) {
      top = up;
    }
    List<Node> stack = new ArrayList<>(List.of(top));
    for (int i = 0; i < stack.size(); i++) {
      stack.get(i).children().stream()
          .filter(child -> !child.isText() && samePlace(child, node))
          .forEach(stack::add);
    }
    return stack;
  }

  private static List<String> valuesAround(Node node, Property property) {
    return stack(node).stream()
        .map(member -> member.style().get(property))
        .filter(Objects::nonNull)
        .toList();
  }

  private static boolean samePlace(Node one, Node other) {
    return one.box().distance(other.box()) < 0.05 || (isCanvas(one) && isCanvas(other));
  }

  private static boolean isCanvas(Node node) {
    return node.parent() == null || node.tag().equals("body");
  }

  /** A pill is a pill at 50px, 999px or 50rem, so radii are compared as drawn. */
  private boolean cornerShows(Link link, Property corner) {
    double[] want = radii(link.want, corner, link.gotBox);
    double[] got = radii(link.got, corner, link.gotBox);
    double change = Math.max(Math.abs(want[0] - got[0]), Math.abs(want[1] - got[1]));
    return scene.profile.classify(Scale.RADIUS, change).isPresent()
        && (scene.paints(link) || Ink.clips(link.got));
  }

  private static double[] radii(Node node, Property corner, Box box) {
    double[][] all =
        CORNERS.stream().map(each -> declared(node.value(each), box)).toArray(double[][]::new);
    double fit =
        Math.min(
            box.width() / Math.max(all[0][0] + all[1][0], all[2][0] + all[3][0]),
            box.height() / Math.max(all[0][1] + all[3][1], all[1][1] + all[2][1]));
    double scale = fit < 1 ? fit : 1;
    double[] own = all[CORNERS.indexOf(corner)];
    return new double[] {own[0] * scale, own[1] * scale};
  }

  private static double[] declared(String value, Box box) {
    String[] parts = value.split(" ", -1);
    return new double[] {
      length(parts[0], box.width()), length(parts[parts.length - 1], box.height())
    };
  }

  private static double length(String value, double whole) {
    return value.endsWith("%")
        ? Css.number(value.replace("%", "")) * whole / 100
        : Css.number(value);
  }
}
