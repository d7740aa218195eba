package dev.specgate.engine.design.mark;

import dev.specgate.engine.cause.Ink;
import dev.specgate.engine.tolerance.Colour;
import dev.specgate.engine.tolerance.Css;
import dev.specgate.engine.tree.Box;
import dev.specgate.engine.tree.Node;
import dev.specgate.engine.tree.Property;
import dev.specgate.engine.tree.Shorthand;
import java.util.List;

/** What a node of either tree puts on the screen. */
public final class Paint {
  public static final List<Property> CORNERS = Shorthand.BORDER_RADIUS.longhands();

  /** Stands for any gradient or picture that something is painted on. */
  private static final Colour UNKNOWN = new Colour(0.5, 0.5, 0.5, 1);

  private Paint() {}

  public static Colour colour(String css) {
    return Colour.parse(css).orElse(Colour.TRANSPARENT);
  }

  public static Colour fill(Node node) {
    return isClippedToText(node)
        ? Colour.TRANSPARENT
        : colour(node.value(Property.BACKGROUND_COLOR));
  }

  public static boolean hasImage(Node node) {
    return !node.value(Property.BACKGROUND_IMAGE).equals("none") && !isClippedToText(node);
  }

  public static boolean isFilled(Node node) {
    return fill(node).alpha() > 0 || hasImage(node);
  }

  static boolean hasAny(Node node) {
    return isFilled(node) || !Stroke.all(node).isEmpty() || !Shadow.of(node).isEmpty();
  }

  /** A value in pixels; zero for {@code auto}, {@code normal} and percentages. */
  public static double length(Node node, Property property) {
    double value = Css.number(node.value(property));
    return Double.isNaN(value) ? 0 : value;
  }

  /** With that of every group that it is in. */
  public static double opacity(Node node) {
    return Lineage.of(node).stream().mapToDouble(Paint::ownOpacity).reduce(1, (a, b) -> a * b);
  }

  public static double ownOpacity(Node node) {
    return Css.number(node.value(Property.OPACITY));
  }

  /** The opaque colour that shows where {@code node} paints {@code colour} on its own fill. */
  public static Colour shown(Colour colour, Node node) {
    Colour seen = colour;
    for (Node at = node; at != null; at = at.parent()) {
      seen = seen.over(at.isText() ? Colour.TRANSPARENT : surface(at)).faded(ownOpacity(at));
      if (seen.alpha() < 1) {
        seen = seen.over(beneath(at, node.box()));
      }
    }
    return seen.over(Colour.WHITE);
  }

  /** The opaque colour that would show if the node were not there. */
  public static Colour behind(Node node) {
    Node parent = node.parent();
    return parent == null ? Colour.WHITE : shown(beneath(node, node.box()), parent);
  }

  /** A corner's radius, cut to what fits, or that of a box which clips it at the same corner. */
  public static double radius(Node node, int corner) {
    double radius = ownRadius(node, corner);
    for (Node above : Lineage.of(node)) {
      Box a = above.box();
      Box b = node.box();
      double dx = corner == 0 || corner == 3 ? a.x() - b.x() : a.right() - b.right();
      double dy = corner < 2 ? a.y() - b.y() : a.bottom() - b.bottom();
      if (Ink.clips(above)
          && Math.max(Math.abs(dx), Math.abs(dy))
              <= 0.5 + length(above, Property.BORDER_TOP_WIDTH)) {
        radius = Math.max(radius, ownRadius(above, corner));
      }
    }
    return Math.min(radius, half(node));
  }

  /** The radius that makes it a pill or a circle. */
  public static double half(Node node) {
    return Math.min(node.box().width(), node.box().height()) / 2;
  }

  private static double ownRadius(Node node, int corner) {
    String css = node.value(CORNERS.get(corner)).replaceFirst(" .*", "");
    double radius =
        css.endsWith("%") ? Css.number(css.replace("%", "")) / 50 * half(node) : Css.number(css);
    // What is left is calc(), which in practice is calc(infinity * 1px).
    return Double.isNaN(radius) ? half(node) : radius;
  }

  /** What the earlier siblings of {@code node} paint under all of {@code box}. */
  private static Colour beneath(Node node, Box box) {
    Colour colour = Colour.TRANSPARENT;
    Node parent = node.parent();
    for (Node sibling : parent == null ? List.<Node>of() : parent.children()) {
      if (sibling == node) {
        break;
      }
      colour = covering(sibling, box).over(colour);
    }
    return colour;
  }

  private static Colour covering(Node node, Box box) {
    if (node.isText() || !node.box().grown(1).contains(box)) {
      return Colour.TRANSPARENT;
    }
    Colour colour = surface(node);
    for (Node child : node.children()) {
      colour = covering(child, box).over(colour);
    }
    return colour.faded(ownOpacity(node));
  }

  private static Colour surface(Node node) {
    return hasImage(node) || node.tag().equals("img") ? UNKNOWN : fill(node);
  }

  private static boolean isClippedToText(Node node) {
    return node.value(Property.BACKGROUND_CLIP).equals("text");
  }
}
