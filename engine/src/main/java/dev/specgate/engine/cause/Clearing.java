package dev.specgate.engine.cause;

import dev.specgate.engine.paint.PaintChanges;
import dev.specgate.engine.paint.PixelChange;
import dev.specgate.engine.tree.Box;
import dev.specgate.engine.tree.Node;
import dev.specgate.engine.tree.Property;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/**
 * Drops each cause that lies wholly in the picture, with all that it moved, and changed not one
 * pixel there: a colour under an opaque overlay, or an underline of {@code 1px} for {@code auto}.
 */
final class Clearing {
  private final Scene scene;
  private final Footprints footprints;
  private final PaintChanges pixels;

  Clearing(Scene scene, Footprints footprints, PaintChanges pixels) {
    this.scene = scene;
    this.footprints = footprints;
    this.pixels = pixels;
  }

  void clear() {
    List<Suspect> causes =
        scene.suspects.stream()
            .filter(suspect -> suspect.counts() && !suspect.beyondPicture)
            .toList();
    if (causes.isEmpty()) {
      return;
    }
    Coverage coverage = new Coverage(scene, pixels.compared());
    Areas<PixelChange> inPlace = areasOf(pixels.inPlace());
    Areas<PixelChange> afterMoving = areasOf(pixels.afterMoving());
    for (Suspect suspect : causes) {
      List<Footprints.Footprint> all = new ArrayList<>(footprints.of(suspect));
      suspect.movedLinks.forEach(link -> all.addAll(Footprints.of(link)));
      // A keyword such as "overflow: hidden" has no tolerance of its own to absorb rounding.
      Predicate<PixelChange> counts =
          change -> suspect.hasAmount() || change.amount().degree() != PixelChange.Degree.ROUNDED;
      boolean unchanged =
          all.stream().noneMatch(footprint -> inPlace.anyAt(footprint.area(), counts))
              || (isOnlyPushed(suspect)
                  && all.stream()
                      .noneMatch(footprint ->
                          !footprint.isNew()
                              && afterMoving.anyAt(withoutMargin(footprint), counts)));
      suspect.cleared = unchanged && all.stream().allMatch(coverage::shows);
    }
    // Of two edits that push the same things, only one is charged with the movement.
    if (scene.suspects.stream()
        .anyMatch(suspect -> suspect.counts() && !suspect.movedLinks.isEmpty())) {
      causes.stream()
          .filter(suspect -> suspect.active && suspect.movedLinks.isEmpty())
          .forEach(suspect -> suspect.cleared = false);
    }
  }

  /**
   * The spare pixels around a box or a text are its neighbours', which may not have moved with it.
   */
  private static Box withoutMargin(Footprints.Footprint footprint) {
    Node node = footprint.node();
    boolean spills =
        node.isText()
            ? !node.value(Property.TEXT_SHADOW).equals("none")
            : !node.box().grown(1).contains(footprint.area());
    return spills ? footprint.area() : node.box();
  }

  /** Whether it moved nothing, so that its element can be compared where another cause put it. */
  private static boolean isOnlyPushed(Suspect suspect) {
    return suspect.wantNode != null
        && suspect.gotNode != null
        && suspect.movedLinks.isEmpty()
        && suspect.link.keepsSize();
  }

  private static Areas<PixelChange> areasOf(List<PixelChange> changes) {
    Areas<PixelChange> areas = new Areas<>();
    for (PixelChange change : changes) {
      change.area().forEach(box -> areas.add(change.scroll().applyTo(box), change));
    }
    return areas;
  }
}
