package dev.specgate.engine.cause;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.specgate.engine.match.Alignment;
import dev.specgate.engine.tree.Box;
import dev.specgate.engine.tree.Names;
import dev.specgate.engine.tree.Node;
import dev.specgate.engine.tree.Property;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Finds nodes that changed places with their siblings, and stacking that changed what is on top.
 */
final class Ordering {
  /** How many painted nodes of one element are tried against the rest of the page. */
  private static final int TRIED = 100;

  private final Scene scene;
  private final List<Suspect> reordered = new ArrayList<>();

  Ordering(Scene scene) {
    this.scene = scene;
  }

  void examine() {
    Link root = scene.links.getFirst();
    Map<Node, Integer> places = new HashMap<>();
    root.want.flatten().forEach(node -> places.put(node, places.size()));
    for (Link link : scene.links) {
      if (link.children.size() > 1
          || (link.children.size() == 1 && !Ink.above(link.want, link.children.getFirst().want))) {
        examineChildren(link, places);
      }
    }
    List<Suspect> stacking = new ArrayList<>(reordered);
    // What moved is a cause anyway, and each of these reads the whole page.
    stacking.removeIf(suspect -> scene.exceeds(suspect.link.wantBox.distance(suspect.link.gotBox)));
    scene.suspects.stream()
        .filter(s -> s.is(Property.Shows.STACK) || s.property == Property.POSITION)
        .forEach(stacking::add);
    if (!stacking.isEmpty()) {
      PaintOrder want = new PaintOrder(root.want);
      PaintOrder got = new PaintOrder(root.got);
      List<Link> painted =
          scene.links.stream().filter(link -> link != root && scene.paints(link)).toList();
      stacking.forEach(suspect -> examineStacking(suspect, painted, want, got));
    }
  }

  private void examineChildren(Link parent, Map<Node, Integer> places) {
    int[] before =
        parent.children.stream()
            .mapToInt(child ->
                Ink.above(parent.want, child.want) ? requireNonNull(places.get(child.want)) : -1)
            .toArray();
    BitSet stayed = Alignment.rising(before);
    int[] sorted =
        stayed.cardinality() == before.length ? before : Arrays.stream(before).sorted().toArray();
    for (int i = stayed.nextClearBit(0); i < before.length; i = stayed.nextClearBit(i + 1)) {
      Link child = parent.children.get(i);
      Node oldParent = requireNonNullElse(child.want.parent(), child.want);
      Suspect.Change change =
          before[i] < 0
              ? new Suspect.Change(
                  "place",
                  "in " + Names.key(oldParent),
                  "in " + Names.key(parent.got),
                  Difference.OTHER)
              : new Suspect.Change(
                  "place",
                  "child " + (Arrays.binarySearch(sorted, before[i]) + 1),
                  "child " + (i + 1),
                  Difference.OTHER);
      Suspect suspect = scene.suspect(child, change, Property.Moves.BOTH);
      reordered.add(suspect);
      Link left = scene.linkOf(oldParent);
      if (before[i] < 0 && left != null) {
        left.atEnd.add(suspect);
      }
    }
  }

  /** Shows a suspect that puts another thing on top, as the page lies or once it is scrolled. */
  private void examineStacking(
      Suspect suspect, List<Link> painted, PaintOrder want, PaintOrder got) {
    List<Link> own =
        scene.within(suspect.link).stream().filter(scene::paints).limit(TRIED).toList();
    Box reach = own.stream().map(link -> link.gotBox).reduce(suspect.link.gotBox, Box::union);
    for (Link other : painted) {
      // Scrolling can bring together what lies one above the other.
      if (Axis.X.overlap(other.gotBox, reach) <= 0) {
        continue;
      }
      for (Link link : own) {
        if (want.isOver(link.want, other.want) == got.isOver(link.got, other.got)) {
          continue;
        }
        if (scene.gotScrolling.meets(link.got, other.got)
            || scene.gotScrolling.meets(other.got, link.got)) {
          suspect.leads(other.got);
          suspect.showsBeyondPicture();
          return;
        }
        if (!suspect.shown && overlap(link, other)) {
          suspect.leads(other.got);
          suspect.shown = true;
        }
      }
    }
  }

  /** Lines of text overlap a little without their glyphs doing so. */
  private boolean overlap(Link one, Link other) {
    Box a = scene.gotInk.of(one.got);
    Box b = scene.gotInk.of(other.got);
    double slack = one.got.isText() || other.got.isText() ? 2 : 0.25;
    return a != null && b != null && a.grown(-slack).intersection(b).area() > 0;
  }
}
