package dev.specgate.engine.cause;

import static java.util.Objects.requireNonNullElse;

import dev.specgate.engine.tree.Box;
import dev.specgate.engine.tree.Node;
import dev.specgate.engine.tree.Property;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Where each suspect can change pixels by its own value, apart from what it moves. */
final class Footprints {
  /** A node of either tree, and the area that it can paint. */
  record Footprint(Node node, boolean isNew, Box area) {}

  private final Scene scene;

  /** For each suspect, the links that hold it: its own, and those that inherit or follow it. */
  private final Map<Suspect, List<Link>> holders = new HashMap<>();

  Footprints(Scene scene) {
    this.scene = scene;
    scene.links.forEach(link ->
        link.suspects.forEach(
            suspect -> holders.computeIfAbsent(suspect, _ -> new ArrayList<>()).add(link)));
  }

  List<Footprint> of(Suspect suspect) {
    List<Footprint> all = new ArrayList<>();
    Property property = suspect.property;
    if (suspect.wantNode == null || suspect.gotNode == null) {
      Node unpaired = requireNonNullElse(suspect.gotNode, suspect.wantNode);
      if (!suspect.wraps && (property == null || property.shows() != Property.Shows.LAYOUT)) {
        all.addAll(below(unpaired, suspect.gotNode != null));
      }
    } else if (paintsCanvas(suspect)) {
      all.addAll(of(scene.links.getFirst()));
    }
    for (Link link : holders.getOrDefault(suspect, List.of())) {
      if (reachesBelow(suspect, link)) {
        all.addAll(below(link.want, false));
        all.addAll(below(link.got, true));
      } else if (repaints(suspect, link)) {
        all.addAll(of(link));
      }
    }
    return all;
  }

  /** The link's node as it was and as it is. */
  static List<Footprint> of(Link link) {
    return List.of(footprint(link.want, false), footprint(link.got, true));
  }

  static List<Footprint> below(Node node, boolean isNew) {
    return node.flatten().stream().map(member -> footprint(member, isNew)).toList();
  }

  private static Footprint footprint(Node node, boolean isNew) {
    return new Footprint(node, isNew, Reach.of(node));
  }

  /** The background of the root, or of a body whose root has none, fills the whole page. */
  private static boolean paintsCanvas(Suspect suspect) {
    return suspect.link.got.tag().equals("body") && suspect.is(Property.Shows.BOX);
  }

  private static boolean reachesBelow(Suspect suspect, Link link) {
    Property property = suspect.property;
    if (property == null) {
      return suspect.link == link && !suspect.isWording();
    }
    return switch (property.shows()) {
      case GROUP, DECORATION, TRANSFORM, CLIP, STACK, RECORD, MOTION -> true;
      case LAYOUT -> property == Property.POSITION || property == Property.ORDER;
      case BOX ->
          Ink.clips(link.got)
              || property == Property.COLOR_SCHEME
              || property == Property.BACKGROUND_CLIP;
      case TEXT, TEXT_LAYOUT -> false;
    };
  }

  private boolean repaints(Suspect suspect, Link link) {
    Property property = suspect.property;
    if (property == null || property.shows() == Property.Shows.BOX) {
      return true;
    }
    if (property.inherited()) {
      // A border in currentColor, or a radius in em, follows an inherited value too.
      return Reach.isOnePiece(link.got) || paintDiffers(link);
    }
    return (Reach.isOnePiece(link.got) && !property.gate().equals("margin"))
        || (!property.onlyPlaces() && scene.paints(link) && !isPlain(link.got));
  }

  private static boolean paintDiffers(Link link) {
    return link.got.style().keySet().stream()
        .anyMatch(
            own -> !own.inherited() && own.shows() != Property.Shows.LAYOUT && link.differs(own));
  }

  /** Whether it paints one colour inside its edges, wherever it lies and however large it is. */
  static boolean isPlain(Node node) {
    return !Reach.isOnePiece(node)
        && node.style().keySet().stream()
            .noneMatch(own ->
                switch (own) {
                  case BACKGROUND_IMAGE,
                      BACKGROUND_CLIP,
                      BACKDROP_FILTER,
                      BORDER_IMAGE,
                      COLUMN_RULE,
                      MASK,
                      CLIP_PATH,
                      MATRIX,
                      IMAGE,
                      STATE,
                      RESIZE ->
                      true;
                  default -> false;
                });
  }
}
