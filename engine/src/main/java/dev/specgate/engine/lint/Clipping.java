package dev.specgate.engine.lint;

import static dev.specgate.engine.tree.Property.*;

import dev.specgate.engine.tolerance.Css;
import dev.specgate.engine.tree.Names;
import dev.specgate.engine.tree.Node;
import dev.specgate.engine.tree.Property;
import dev.specgate.engine.tree.Side;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Finds text that a box cuts off with no scroll bar, ellipsis or clamp to say so. */
final class Clipping {
  private static final Set<String> FIELDS = Set.of("input", "textarea", "select", "iframe");
  private static final double SLACK = 2;

  /** The share of the font size by which a glyph box overhangs the ink of most text. */
  private static final double LEADING = 0.3;

  private Clipping() {}

  /** What is {@code outside} the screen has its finding already. */
  static List<Flaw> of(Survey survey, Set<Node> outside) {
    Map<Node, Flaw> worst = new LinkedHashMap<>();
    for (Node node : survey.nodes()) {
      if (node.isText() && !isIndentedAway(node)) {
        Stream.concat(
                across(node).filter(_ -> !outside.contains(node)).stream(), down(node).stream())
            .forEach(
                flaw -> worst.merge(flaw.node(), flaw, (a, b) -> a.excess() >= b.excess() ? a : b));
      }
    }
    return List.copyOf(worst.values());
  }

  /** The ancestors that clip or scroll the node on an axis, nearest first, short of the page. */
  static List<Node> containers(Node node, Property axis) {
    List<Node> containers = new ArrayList<>(0);
    String escaping = node.value(POSITION);
    for (Node at = node.parent(); at != null && !isFrame(at); at = at.parent()) {
      boolean holds =
          isMoved(at)
              || (!escaping.equals("fixed")
                  && !(escaping.equals("absolute") && at.value(POSITION).equals("static")));
      if (holds) {
        escaping = at.value(POSITION);
        if (!at.value(axis).equals("visible") || FIELDS.contains(at.tag())) {
          containers.add(at);
        }
      }
    }
    return containers;
  }

  /** The overflow of these two belongs to the viewport. */
  static boolean isFrame(Node node) {
    Node parent = node.parent();
    return parent == null || (node.tag().equals("body") && parent.parent() == null);
  }

  static boolean hides(Node node, Property axis) {
    return (node.value(axis).equals("hidden") || node.value(axis).equals("clip"))
        && !FIELDS.contains(node.tag());
  }

  static boolean isMoved(Node node) {
    return !node.value(TRANSFORM).equals("none") || !node.value(TRANSLATE).equals("none");
  }

  static boolean isOutOfFlow(Node node) {
    return node.value(POSITION).equals("absolute") || node.value(POSITION).equals("fixed");
  }

  /** The old way to put a picture in the place of text. */
  static boolean isIndentedAway(Node text) {
    String indent = text.value(TEXT_INDENT);
    return indent.equals("100%") || Css.number(indent) < -100;
  }

  private static Optional<Flaw> across(Node text) {
    for (Node box : containers(text, OVERFLOW_X)) {
      if (!hides(box, OVERFLOW_X)
          || !box.value(TEXT_OVERFLOW).equals("clip")
          || isDeliberate(text, box)) {
        break;
      }
      double excess = overhang(text, box);
      if (excess > SLACK) {
        return excess >= text.box().width()
            ? Optional.empty()
            : Optional.of(sideways(text, box, excess));
      }
    }
    return Optional.empty();
  }

  /** Names the outermost block that sticks out of the box, or else the box as too narrow. */
  private static Flaw sideways(Node text, Node box, double excess) {
    Node wide = null;
    for (Node at = text.parent(); at != null && !at.equals(box); at = at.parent()) {
      if (!at.value(DISPLAY).equals("inline") && overhang(at, box) > SLACK) {
        wide = at;
      }
    }
    return wide == null
        ? flaw(text, box, excess, Culprit.among(box, MAX_WIDTH, WIDTH, WHITE_SPACE, OVERFLOW_X))
        : flaw(text, wide, excess, Edges.culprit(wide));
  }

  private static double overhang(Node node, Node box) {
    return Math.max(node.box().right() - box.box().right(), box.box().x() - node.box().x());
  }

  private static Optional<Flaw> down(Node text) {
    for (Node box : containers(text, OVERFLOW_Y)) {
      if (!hides(box, OVERFLOW_Y)
          || !box.value(WEBKIT_LINE_CLAMP).equals("none")
          || isFolded(box)
          || isDeliberate(text, box)) {
        break;
      }
      double excess =
          Math.max(text.box().bottom() - box.box().bottom(), box.box().y() - text.box().y());
      if (excess > Math.max(SLACK, LEADING * Css.number(text.value(FONT_SIZE)))) {
        return Optional.of(
            flaw(text, box, excess, Culprit.among(box, MAX_HEIGHT, HEIGHT, OVERFLOW_Y)));
      }
    }
    return Optional.empty();
  }

  /** A closed panel keeps its padding and borders, so only the room inside them tells. */
  private static boolean isFolded(Node box) {
    double edges =
        Stream.of(Side.TOP, Side.BOTTOM)
            .flatMap(side -> Stream.of(side.padding(), side.borderWidth()))
            .mapToDouble(edge -> Css.number(box.value(edge)))
            .sum();
    return box.box().height() - edges <= 1;
  }

  /** A fade says that there is more, and tracks, tickers and captions slide in when asked. */
  private static boolean isDeliberate(Node text, Node box) {
    for (Node at = text.parent(); at != null && !at.equals(box); at = at.parent()) {
      boolean slide =
          at.value(FLEX_SHRINK).equals("0")
              && at.parent() != null
              && at.parent().children().size() > 2
              && at.box().width() > box.box().width() / 5
              && at.box().height() > box.box().height() / 2
              && at.flatten().size() > 2;
      boolean waiting = isOutOfFlow(at) && at.box().intersection(box.box()).area() == 0;
      if (isMoved(at) || slide || waiting) {
        return true;
      }
    }
    return !box.value(MASK).equals("none");
  }

  private static Flaw flaw(Node text, Node box, double excess, Culprit culprit) {
    return new Flaw(
        Flaw.Kind.CLIPPED,
        box,
        excess,
        culprit,
        "\"" + Names.excerpt(text) + "\" is cut off, with no ellipsis or scroll bar.");
  }
}
