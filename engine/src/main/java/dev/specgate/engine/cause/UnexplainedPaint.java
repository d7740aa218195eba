package dev.specgate.engine.cause;

import dev.specgate.engine.paint.Offset;
import dev.specgate.engine.paint.PaintChanges;
import dev.specgate.engine.paint.PixelChange;
import dev.specgate.engine.result.Delta;
import dev.specgate.engine.result.Severity;
import dev.specgate.engine.tolerance.Scale;
import dev.specgate.engine.tree.Box;
import dev.specgate.engine.tree.Node;
import dev.specgate.engine.tree.Property;
import dev.specgate.engine.tree.Shorthand;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Turns changed pixels that no cause explains into causes. They go to a changed value that can
 * paint there and was thought not to show. Failing that, they go to the element that paints them.
 */
final class UnexplainedPaint {
  /** Changed pixels this near to each other are one patch. */
  private static final int NEAR = 24;

  /** Further patches join the last one. A reviewer reads no more, and joining takes time. */
  private static final int MOST_PATCHES = 200;

  private final Scene scene;
  private final Footprints footprints;
  private final List<Box> leftOut;

  /** Changes that lie together, and the box around them on the old page. */
  private record Patch(Box bounds, List<PixelChange> changes) {}

  UnexplainedPaint(Scene scene, Footprints footprints, List<Box> leftOut) {
    this.scene = scene;
    this.footprints = footprints;
    this.leftOut = leftOut;
  }

  void report(PaintChanges pixels) {
    boolean moving =
        scene.suspects.stream()
            .anyMatch(
                suspect -> suspect.counts() && (suspect.active || !suspect.movedLinks.isEmpty()));
    List<PixelChange> left =
        (moving ? pixels.afterMoving() : pixels.inPlace())
            .stream()
                .filter(change -> change.amount().isVisible())
                .collect(Collectors.toCollection(ArrayList::new));
    if (left.isEmpty()) {
      return;
    }
    left.removeIf(new ExpectedPaint(scene, footprints, leftOut, moving)::accountsFor);
    if (!left.isEmpty()) {
      wakeSuspects(left);
      patchesOf(left).forEach(this::blamePainter);
    }
  }

  /** Takes the changes that dormant suspects explain out of {@code left}, the best fit first. */
  private void wakeSuspects(List<PixelChange> left) {
    Areas<PixelChange> changes = new Areas<>();
    left.forEach(change -> changes.add(change.bounds(), change));
    record Fit(Suspect suspect, Set<PixelChange> changes, double area) {}
    List<Fit> fits = new ArrayList<>();
    for (Suspect suspect : scene.suspects) {
      if (suspect.isDormant()) {
        Set<PixelChange> explained = Collections.newSetFromMap(new IdentityHashMap<>());
        double area = 0;
        for (Footprints.Footprint footprint : footprintsOfDormant(suspect)) {
          area += footprint.area().area();
          changes.eachAt(footprint.area(), explained::add);
        }
        fits.add(new Fit(suspect, explained, area));
      }
    }
    fits.sort(
        Comparator.comparingInt((Fit fit) -> -fit.changes.size())
            .thenComparing(fit -> fit.suspect.is(Property.Shows.LAYOUT))
            .thenComparingDouble(Fit::area));
    Set<PixelChange> open = Collections.newSetFromMap(new IdentityHashMap<>());
    open.addAll(left);
    for (Fit fit : fits) {
      fit.changes.retainAll(open);
      if (!fit.changes.isEmpty()) {
        Box bounds = fit.changes.stream().map(PixelChange::bounds).reduce(Box::union).orElseThrow();
        withOtherSides(fit.suspect)
            .forEach(side -> side.explains(bounds, side.link.pixelShift().applyTo(bounds)));
        open.removeAll(fit.changes);
      }
    }
    left.removeIf(change -> !open.contains(change));
  }

  /** The suspect, and those for the other longhands of its shorthand on the same element. */
  private static List<Suspect> withOtherSides(Suspect suspect) {
    Stream<Suspect> sides =
        Stream.ofNullable(suspect.property)
            .flatMap(property -> Shorthand.of(property.css()).stream())
            .flatMap(shorthand -> shorthand.longhands().stream())
            .flatMap(side -> Stream.ofNullable(suspect.link.suspect(side)));
    return Stream.concat(Stream.of(suspect), sides.filter(Suspect::isDormant)).toList();
  }

  /** In the old page's coordinates, where changes are kept. */
  private List<Footprints.Footprint> footprintsOfDormant(Suspect suspect) {
    Offset back = Offset.between(suspect.link.gotBox, suspect.link.wantBox);
    return footprints.of(suspect).stream()
        .map(one ->
            one.isNew()
                ? new Footprints.Footprint(one.node(), true, back.applyTo(one.area()))
                : one)
        .toList();
  }

  private static List<Patch> patchesOf(List<PixelChange> changes) {
    List<Patch> patches = new ArrayList<>();
    for (PixelChange change : changes) {
      Patch patch = new Patch(change.bounds(), new ArrayList<>(List.of(change)));
      for (int i = patches.size() - 1; i >= 0; i--) {
        if (patches.size() >= MOST_PATCHES
            || patches.get(i).bounds.grown(NEAR).overlaps(patch.bounds)) {
          Patch near = patches.remove(i);
          near.changes.addAll(patch.changes);
          patch = new Patch(near.bounds.union(patch.bounds), near.changes);
        }
      }
      patches.add(patch);
    }
    return patches;
  }

  private void blamePainter(Patch patch) {
    Link painter = painterOf(patch);
    PixelChange.Amount most =
        patch.changes.stream()
            .map(PixelChange::amount)
            .max(Comparator.comparingDouble(PixelChange.Amount::levels))
            .orElseThrow();
    double distance = most.wantColour().distance(most.gotColour());
    // A fingerprint knows only the mean colour, which a shape can change without touching.
    Suspect.Change change =
        scene.profile.classify(Scale.COLOR, distance).isEmpty()
            ? new Suspect.Change("paint", "as locked", "other pixels", Difference.OTHER)
            : new Suspect.Change(
                "paint",
                most.wantColour().css(),
                most.gotColour().css(),
                new Difference(Severity.HIGH, new Delta(distance, Delta.Unit.DELTA_E)));
    Suspect suspect = scene.add(new Suspect(painter, change, Property.Moves.NOTHING));
    suspect.explains(patch.bounds, painter.pixelShift().applyTo(patch.bounds));
    suspect.note =
        "Its pixels changed in an area of %.0f × %.0f px, and no measured value says why."
            .formatted(patch.bounds.width(), patch.bounds.height());
  }

  /** The innermost element that holds all of the patch. */
  private Link painterOf(Patch patch) {
    Link painter = scene.linkAround(patch.changes.getFirst().owner());
    for (PixelChange change : patch.changes) {
      Link owner = scene.linkAround(change.owner());
      while (!painter.holds(owner) && painter.parent != null) {
        painter = painter.parent;
      }
    }
    // Shadows and overhanging letters lie in the box of another element than their own.
    return scene.within(painter).stream()
        .filter(link -> link.wantBox.grown(NEAR).overlaps(patch.bounds) && !link.want.isHidden())
        .filter(link -> Reach.of(link.want).contains(patch.bounds) && !isShape(link.want))
        .min(
            Comparator.comparingDouble((Link link) -> link.wantBox.area())
                .thenComparingInt(link -> -link.index))
        .orElse(painter);
  }

  private static boolean isShape(Node node) {
    return node.upwards().skip(1).anyMatch(up -> up.tag().equals("svg"));
  }
}
