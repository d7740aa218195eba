package dev.specgate.engine.cause;

import dev.specgate.engine.tree.Property;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Drops the differences that the page or the browser derives from another one. */
final class Redrawing {
  private final Scene scene;

  Redrawing(Scene scene) {
    this.scene = scene;
  }

  void excuse() {
    for (Link link : scene.links) {
      if (isResizedChart(link)) {
        drop(
            link,
            link.suspects,
            suspect ->
                suspect.link == link && (suspect.property == Property.IMAGE || isSize(suspect)));
      }
      if (isScriptSized(link)) {
        drop(link, link.suspects, suspect -> suspect.link == link && isSize(suspect));
      }
      if (link.suspect(Property.LIST_STYLE_TYPE) != null) {
        link.children.forEach(text -> drop(text, text.suspects, Suspect::isWording));
      }
    }
  }

  /** A chart draws itself anew, and sets its own size, when its container resizes. */
  private boolean isResizedChart(Link link) {
    boolean drawing = link.got.tag().equals("canvas") || link.got.tag().equals("svg");
    return drawing && link.differs(Property.IMAGE) && followsParent(link);
  }

  /** The wrappers that a chart library puts around its drawing, sized in pixels by script. */
  private boolean isScriptSized(Link link) {
    return followsParent(link)
        && link.suspects.stream().anyMatch(Redrawing::isSize)
        && link.children.stream()
            .anyMatch(child -> isResizedChart(child) && child.gotBox.distance(link.gotBox) < 1)
        && link.got.identity().classes() == null
        && link.got.identity().id() == null;
  }

  private boolean followsParent(Link link) {
    Link parent = link.parent;
    return parent != null
        && Stream.of(Axis.values())
            .anyMatch(axis ->
                scene.exceeds(parent.growth(axis))
                    && Math.abs(link.growth(axis) - parent.growth(axis)) <= 1.5
                    && axis.size(link.gotBox) > 64);
  }

  private static boolean isSize(Suspect suspect) {
    return suspect.property == Property.WIDTH
        || suspect.property == Property.HEIGHT
        || suspect.property == Property.ASPECT_RATIO;
  }

  private void drop(Link link, List<Suspect> suspects, Predicate<Suspect> derived) {
    List<Suspect> dropped = suspects.stream().filter(derived).toList();
    link.suspects.removeAll(dropped);
    scene.suspects.removeAll(dropped);
  }
}
