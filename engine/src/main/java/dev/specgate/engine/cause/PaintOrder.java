package dev.specgate.engine.cause;

import dev.specgate.engine.tolerance.Css;
import dev.specgate.engine.tree.Node;
import dev.specgate.engine.tree.Property;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The order in which CSS paints the nodes of a tree. */
final class PaintOrder {
  private final Map<Node, Integer> ranks = new HashMap<>();

  PaintOrder(Node root) {
    paintContext(root);
  }

  boolean isOver(Node one, Node other) {
    return ranks.getOrDefault(one, 0) > ranks.getOrDefault(other, 0);
  }

  private void paintContext(Node context) {
    List<Node> layers = new ArrayList<>();
    collect(context, layers);
    layers.sort(Comparator.comparingDouble(PaintOrder::level));
    ranks.put(context, ranks.size());
    layers.stream().filter(layer -> level(layer) < 0).forEach(this::paintContext);
    paintFlow(context);
    for (Node layer : layers) {
      if (!isContext(layer)) {
        ranks.put(layer, ranks.size());
        paintFlow(layer);
      } else if (level(layer) >= 0) {
        paintContext(layer);
      }
    }
  }

  /** Backgrounds go first, then text and pictures. */
  private void paintFlow(Node layer) {
    List<Node> flow = new ArrayList<>();
    collectFlow(layer, flow);
    flow.sort(
        Comparator.comparing(node -> node.isText() || node.style().containsKey(Property.IMAGE)));
    flow.forEach(node -> ranks.put(node, ranks.size()));
  }

  private static void collectFlow(Node node, List<Node> flow) {
    for (Node child : node.children()) {
      if (!isLayer(child)) {
        flow.add(child);
        collectFlow(child, flow);
      }
    }
  }

  private static void collect(Node node, List<Node> layers) {
    for (Node child : node.children()) {
      if (isLayer(child)) {
        layers.add(child);
      }
      if (!isContext(child)) {
        collect(child, layers);
      }
    }
  }

  private static boolean isLayer(Node node) {
    return node.style().containsKey(Property.POSITION) || isContext(node);
  }

  private static boolean isContext(Node node) {
    String position = node.value(Property.POSITION);
    return position.equals("fixed")
        || position.equals("sticky")
        || hasLevel(node)
        || node.style().keySet().stream()
            .anyMatch(p ->
                p == Property.ISOLATION
                    || p == Property.TRANSLATE
                    || p.shows() == Property.Shows.GROUP
                    || p.shows() == Property.Shows.TRANSFORM);
  }

  /** A z-index counts on positioned boxes and on flex and grid items. */
  private static boolean hasLevel(Node node) {
    Node parent = node.parent();
    return node.style().containsKey(Property.Z_INDEX)
        && (node.style().containsKey(Property.POSITION)
            || (parent != null && parent.value(Property.DISPLAY).matches(".*(flex|grid)")));
  }

  private static double level(Node node) {
    return hasLevel(node) ? Css.number(node.value(Property.Z_INDEX)) : 0;
  }
}
