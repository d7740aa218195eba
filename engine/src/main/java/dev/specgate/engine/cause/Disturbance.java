package dev.specgate.engine.cause;

import static java.util.Objects.requireNonNullElse;

import dev.specgate.engine.tolerance.Css;
import dev.specgate.engine.tree.Node;
import dev.specgate.engine.tree.Property;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells the suspects that changed the layout around them from those that changed nothing. */
final class Disturbance {
  static final Set<Property> SIZING =
      EnumSet.of(
          Property.WIDTH,
          Property.HEIGHT,
          Property.MIN_WIDTH,
          Property.MIN_HEIGHT,
          Property.MAX_WIDTH,
          Property.MAX_HEIGHT,
          Property.FLEX_BASIS,
          Property.FLEX_GROW,
          Property.FLEX_SHRINK,
          Property.ASPECT_RATIO,
          Property.IMAGE);
  private static final Set<String> ARRANGING =
      Set.of("flex", "grid", "container", "gaps", "columns", "padding", "table", "overflow");

  private final Scene scene;
  private final List<Link> painted;

  /** For each place in document order, how many painted links come before it. */
  private final int[] paintedBefore;

  Disturbance(Scene scene) {
    this.scene = scene;
    this.painted = scene.links.stream().filter(scene::paints).toList();
    this.paintedBefore = new int[scene.links.size() + 1];
    for (Link link : scene.links) {
      paintedBefore[link.index + 1] = paintedBefore[link.index] + (scene.paints(link) ? 1 : 0);
    }
  }

  void markActive() {
    for (Link link : scene.links) {
      for (Suspect suspect : link.suspects) {
        for (Axis axis : Axis.values()) {
          suspect.active =
              suspect.active || (axis.isIn(suspect.moves) && disturbs(suspect, link, axis));
        }
      }
      link.before.forEach(suspect -> markUnpaired(suspect, link.index));
      link.atEnd.forEach(suspect -> markUnpaired(suspect, link.end));
    }
    Map<Link, Boolean> passing = new HashMap<>();
    scene.suspects.stream()
        .filter(suspect ->
            suspect.active
                && suspect.isStructural()
                && passing.computeIfAbsent(suspect.link, this::onlyPassesOn))
        .toList()
        .forEach(suspect -> suspect.active = false);
  }

  /**
   * Whether all in and around the link lies where the sizes of other things put it. A wrapper, or a
   * keyword such as {@code display: flex}, that came beside a real cause has then done nothing.
   */
  private boolean onlyPassesOn(Link link) {
    for (Axis axis : Axis.values()) {
      Link next = link.sibling(1);
      boolean around =
          isPushed(link, axis)
              && (next == null
                  ? link.parent == null || growsWithContent(link.parent, axis)
                  : isPushed(next, axis));
      if (!around || !growsWithContent(link, axis)) {
        return false;
      }
      for (Link child : link.children) {
        if ((!isPushed(child, axis) || resized(child, axis))
            && scene.within(child).stream().noneMatch(inner -> hasRealSuspect(inner, axis))) {
          return false;
        }
      }
    }
    return true;
  }

  private static boolean hasRealSuspect(Link link, Axis axis) {
    return Stream.of(link.suspects, link.before, link.atEnd)
        .flatMap(List::stream)
        .anyMatch(suspect -> suspect.active && !suspect.isStructural() && axis.isIn(suspect.moves));
  }

  private boolean growsWithContent(Link link, Axis axis) {
    Link last = link.children.isEmpty() ? null : link.children.getLast();
    return !resized(link, axis)
        || (last != null
            && !scene.exceeds(link.growth(axis) - last.ownShift(axis) - last.growth(axis)));
  }

  private boolean isPushed(Link link, Axis axis) {
    Link previous = link.sibling(-1);
    return !scene.exceeds(link.ownShift(axis))
        || (previous != null
            && !scene.exceeds(link.shift(axis) - previous.shift(axis) - previous.growth(axis)));
  }

  /** Whether it sizes its own box or arranges what is inside, rather than placing the box. */
  static boolean actsInside(Suspect suspect) {
    Property property = suspect.property;
    return suspect.isWording()
        || (property != null
            && (property.inherited()
                || SIZING.contains(property)
                || ARRANGING.contains(property.gate())
                || property.shows() == Property.Shows.BOX));
  }

  boolean resized(Link link, Axis axis) {
    return scene.exceeds(link.growth(axis)) || (axis == Axis.X && rewrapped(link));
  }

  /** Whether the lines of a text break or align differently inside the same box. */
  boolean rewrapped(Link link) {
    if (!link.got.isText() || link.isRecut() || !link.differs(Property.LINES)) {
      return false;
    }
    String[] want = link.want.value(Property.LINES).split(" ", -1);
    String[] got = link.got.value(Property.LINES).split(" ", -1);
    return want.length != got.length
        || IntStream.range(0, want.length)
            .anyMatch(i -> scene.exceeds(Css.number(got[i]) - Css.number(want[i])));
  }

  boolean changed(@Nullable Link link, Axis axis) {
    return link != null && (resized(link, axis) || scene.exceeds(link.ownShift(axis)));
  }

  private boolean disturbs(Suspect suspect, Link link, Axis axis) {
    Property property = suspect.property;
    if (suspect.isWording()) {
      return resized(link, axis);
    }
    if (property != null
        && property.inherited()
        && !link.got.isText()
        && suspect.is(Property.Shows.TEXT)) {
      // Through em, a font size reaches boxes as well.
      return property == Property.FONT_SIZE
          && !link.want.style().equals(link.got.style())
          && changed(link, axis)
          && inkMoves(link, axis);
    }
    if (property != null && property.inherited()) {
      boolean inLine = link.got.isText() || link.got.value(Property.DISPLAY).startsWith("inline");
      boolean lineGrew =
          property == Property.LINE_HEIGHT && link.parent != null && resized(link.parent, axis);
      boolean same = property == Property.FONT_FAMILY && !link.differs(Property.FONT_FACE);
      return inLine && !same && (changed(link, axis) || lineGrew) && inkMoves(link, axis);
    }
    return boxesMove(suspect, link, axis) && !pseudoFollows(suspect, link) && inkMoves(link, axis);
  }

  private boolean boxesMove(Suspect suspect, Link link, Axis axis) {
    if (SIZING.contains(suspect.property)) {
      return resized(link, axis);
    }
    if (actsInside(suspect)) {
      return resized(link, axis) || link.children.stream().anyMatch(child -> changed(child, axis));
    }
    Link parent = link.parent;
    if (changed(link, axis) || link.children.stream().anyMatch(child -> changed(child, axis))) {
      return true;
    }
    if (changed(link.sibling(1), axis)
        || changed(link.sibling(-1), axis)
        || (parent != null && resized(parent, axis))) {
      return true;
    }
    // A margin at the edge of its parent collapses through it.
    boolean margin = suspect.property != null && suspect.property.gate().equals("margin");
    return margin
        && parent != null
        && (link.sibling(-1) == null || link.sibling(1) == null)
        && boxesMove(suspect, parent, axis);
  }

  /**
   * The browser tells only the used size and offsets of a pseudo-element, which follow its host.
   */
  private boolean pseudoFollows(Suspect suspect, Link link) {
    Property property = suspect.property;
    if (!link.got.isPseudo() || property == null || link.parent == null) {
      return false;
    }
    Axis axis = property.moves() == Property.Moves.X ? Axis.X : Axis.Y;
    return isUsedValue(property)
        && (resized(link.parent, axis)
            || link.children.stream().anyMatch(text -> resized(text, axis))
            || link.suspects.stream()
                .anyMatch(other ->
                    !isUsedValue(other.property) && other.active && axis.isIn(other.moves)));
  }

  private static boolean isUsedValue(@Nullable Property property) {
    return property != null
        && (SIZING.contains(property)
            || property.gate().equals("positioned")
            || property == Property.TRANSFORM);
  }

  private void markUnpaired(Suspect suspect, int place) {
    Node node = requireNonNullElse(suspect.gotNode, suspect.wantNode);
    int end = place;
    for (Node member : node.flatten()) {
      Link link = scene.linkOf(member);
      end = link != null && suspect.link.holds(link) ? Math.max(end, link.end) : end;
    }
    for (Axis axis : Axis.values()) {
      boolean near =
          resized(suspect.link, axis)
              || suspect.link.children.stream().anyMatch(child -> changed(child, axis));
      suspect.active =
          suspect.active || (near && (suspect.shown || inkMoves(place, end, suspect.link, axis)));
    }
  }

  private boolean inkMoves(Link link, Axis axis) {
    return link.parent == null || inkMoves(link.index, link.end, link.parent, axis);
  }

  /** Whether the painted links of a stretch, and their painted neighbours, fail to move as one. */
  private boolean inkMoves(int from, int to, Link around, Axis axis) {
    Link frame = around;
    while (frame.parent != null && !scene.paints(frame)) {
      frame = frame.parent;
    }
    int first = paintedBefore[from];
    int last = paintedBefore[to];
    Link previous = first == 0 ? frame : painted.get(first - 1);
    Link next = last < painted.size() && frame.holds(painted.get(last)) ? painted.get(last) : frame;
    double base = previous.shift(axis) + (previous == frame ? 0 : previous.growth(axis));
    for (Link link : painted.subList(first, last)) {
      if (scene.exceeds(link.shift(axis) - base) || resized(link, axis)) {
        return true;
      }
    }
    return scene.exceeds(next.shift(axis) + (next == frame ? next.growth(axis) : 0) - base);
  }
}
