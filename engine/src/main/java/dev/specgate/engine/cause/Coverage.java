package dev.specgate.engine.cause;

import static java.util.Objects.requireNonNull;

import dev.specgate.engine.tree.Box;
import dev.specgate.engine.tree.Node;
import dev.specgate.engine.tree.Property;
import java.util.Map;

/** Tells whether the compared pictures show all that a visitor can come to see of a node. */
final class Coverage {
  private final Scene scene;
  private final Map<Node, Box> compared;
  private final Box page;
  private final Areas<Node> leftOut = new Areas<>();

  /** What stays in view over content that scrolling would bring out from under it. */
  private final Areas<Node> covers = new Areas<>();

  /** {@code compared} is keyed by the old tree's root and scrolling boxes. */
  Coverage(Scene scene, Map<Node, Box> compared) {
    this.scene = scene;
    this.compared = compared;
    Link root = scene.links.getFirst();
    this.page = root.wantBox.union(root.gotBox);
    for (Link link : scene.links) {
      if (isLeftOut(link.want) || isLeftOut(link.got)) {
        leftOut.add(link.wantBox.union(link.gotBox), link.got);
      }
      Node pinned = scene.gotScrolling.pinnedAround(link.got).orElse(null);
      if (pinned != null && pinned.box().y() > 0 && scene.paints(link)) {

        covers.add(link.gotBox, pinned);
      }
    }
  }

  boolean shows(Footprints.Footprint footprint) {
    Node node = footprint.node();
    Scrolling scrolling = footprint.isNew() ? scene.gotScrolling : scene.wantScrolling;
    if (leftOut.touches(node.box())
        || (scrolling.pinnedAround(node).isEmpty() && isCovered(node))
        // A field may hold more text than it shows.
        || (node.isText()
            && node.upwards()
                .anyMatch(up -> up.tag().equals("textarea") || up.tag().equals("select")))
        || node.upwards().anyMatch(up -> isLeftOut(up) || moves(up))) {
      return false;
    }
    Box area = node.box();
    for (Node up = node.parent(); up != null && up.parent() != null; up = up.parent()) {
      if (scrolling.scrolls(up) && !scrolling.window(up).grown(1).contains(area)) {
        Link link = scene.linkOf(up);
        Box toured = link == null ? null : compared.get(link.want);
        if (toured == null || !toured.union(up.box()).grown(1).contains(area)) {
          return false;
        }
        area = up.box();
      }
    }
    Node root = scene.links.getFirst().want;
    // A page that runs from right to left can be scrolled to what lies left of its corner.
    Box visible = node.value(Property.DIRECTION).equals("rtl") ? area : area.intersection(page);
    return visible.area() == 0 || requireNonNull(compared.get(root)).grown(0.5).contains(visible);
  }

  private boolean isCovered(Node node) {
    Link link = scene.linkOf(node);
    return covers.anyAt(node.box(), pinned -> !Ink.above(link == null ? node : link.got, pinned));
  }

  private static boolean moves(Node node) {
    return node.style().containsKey(Property.ANIMATION) || node.showsMovingImage();
  }

  private static boolean isLeftOut(Node node) {
    return node.style().containsKey(Property.LEFT_OUT)
        || node.style().containsKey(Property.IGNORED);
  }
}
