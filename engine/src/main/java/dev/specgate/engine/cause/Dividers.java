package dev.specgate.engine.cause;

import dev.specgate.engine.tolerance.Css;
import dev.specgate.engine.tree.Box;
import dev.specgate.engine.tree.Node;
import dev.specgate.engine.tree.Property;
import dev.specgate.engine.tree.Side;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The plain straight lines of two trees. A divider looks the same whether it is one box's bottom
 * border, the next one's top border or a thin box of its own.
 */
final class Dividers {
  private static final double THICKEST = 4;

  private final Node wantRoot;
  private final Node gotRoot;
  private final Map<Node, Set<String>> byRoot = new HashMap<>();

  Dividers(Node want, Node got) {
    this.wantRoot = want;
    this.gotRoot = got;
  }

  /** Whether the link paints only lines, and they were there before and are still. */
  boolean areHandedOver(Link link) {
    return !link.want.style().equals(link.got.style())
        && paintsOnlyLines(link.want)
        && paintsOnlyLines(link.got)
        && isInOtherTree(link.want, false)
        && isInOtherTree(link.got, true);
  }

  /** Whether the node paints only lines, and the other tree has each of them. */
  boolean isInOtherTree(Node node, boolean got) {
    return paintsOnlyLines(node)
        && linesOf(node).allMatch(line -> all(got ? wantRoot : gotRoot).contains(line));
  }

  private Set<String> all(Node root) {
    return byRoot.computeIfAbsent(
        root,
        _ ->
            root.flatten().stream()
                .filter(Dividers::isPlain)
                .flatMap(Dividers::linesOf)
                .collect(Collectors.toSet()));
  }

  private static boolean paintsOnlyLines(Node node) {
    return !node.isText()
        && isPlain(node)
        && node.style().keySet().stream()
            .allMatch(p ->
                p.shows() != Property.Shows.BOX
                    || p.gate().matches("border[A-Z].*")
                    || (p == Property.BACKGROUND_COLOR && isThin(node)));
  }

  private static boolean isPlain(Node node) {
    for (Property property : node.style().keySet()) {
      Property.Shows shows = property.shows();
      if (shows == Property.Shows.GROUP
          || shows == Property.Shows.TRANSFORM
          || property.gate().equals("radius")
          || (shows == Property.Shows.CLIP && !isThin(node))) {
        return false;
      }
    }
    return !node.isHidden() && node.parent() != null;
  }

  private static boolean isThin(Node node) {
    return Math.min(node.box().width(), node.box().height()) <= THICKEST;
  }

  private static Stream<String> linesOf(Node node) {
    Stream<String> borders =
        Stream.of(Side.values())
            .filter(side -> node.style().containsKey(side.borderColor()))
            .map(side ->
                line(
                    side.strip(node.box(), Css.number(node.value(side.borderWidth()))),
                    node.value(side.borderStyle()),
                    node.value(side.borderColor())));
    String fill = node.style().get(Property.BACKGROUND_COLOR);
    return fill != null && isThin(node)
        ? Stream.concat(borders, Stream.of(line(node.box(), "solid", fill)))
        : borders;
  }

  private static String line(Box box, String style, String colour) {
    return Stream.of(box.x(), box.y(), box.width(), box.height())
            .map(length -> Math.round(length * 10) + " ")
            .collect(Collectors.joining())
        + style
        + colour;
  }
}
