package dev.specgate.engine.cause;

import dev.specgate.engine.tree.Names;
import dev.specgate.engine.tree.Node;
import dev.specgate.engine.tree.Property;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;

/** Finds the suspects that a visitor sees only by scrolling or by waiting. */
final class ScrollChanges {
  private final Scene scene;
  private final Scrolling want;
  private final Scrolling got;

  ScrollChanges(Scene scene) {
    this.scene = scene;
    this.want = scene.wantScrolling;
    this.got = scene.gotScrolling;
  }

  void examine() {
    for (Link link : scene.links) {
      for (Axis axis : Axis.values()) {
        examineScroller(link, axis);
        examinePinning(link, axis);
      }
    }
    for (Suspect suspect : scene.suspects) {
      suspect.beyondPicture |=
          suspect.is(Property.Shows.MOTION)
              || (suspect.property == Property.BACKGROUND_ATTACHMENT
                  && got.scrolls(scene.links.getFirst().got));
      if (isSeenAgainstPassingContent(suspect)) {
        suspect.showsBeyondPicture();
      }
    }
  }

  /** A page or a box that can no longer be scrolled, or now can. */
  private void examineScroller(Link link, Axis axis) {
    Suspect overflow = link.suspect(Scrolling.overflow(axis));
    if (overflow != null
        && !link.got.isHidden()
        && want.scrolls(Scrolling.scrolledBy(link.want), axis)
            != got.scrolls(Scrolling.scrolledBy(link.got), axis)) {
      overflow.showsBeyondPicture();
      overflow.note =
          got.scrolls(Scrolling.scrolledBy(link.got), axis)
              ? "It can now be scrolled."
              : "It can no longer be scrolled.";
    }
  }

  /** A box that stopped staying in view, started to, or now stays somewhere else. */
  private void examinePinning(Link link, Axis axis) {
    boolean was = want.isPinned(link.want, axis);
    boolean is = got.isPinned(link.got, axis);
    if (!(was || is)
        || !(scene.wantInk.anyIn(link.want) || scene.gotInk.anyIn(link.got))
        || link.got.isHidden()) {
      return;
    }
    Stream<Suspect> insets =
        link.got.value(Property.POSITION).equals("sticky")
            ? Scrolling.insets(axis).stream().map(link::suspect)
            : Stream.empty();
    if (was == is) {
      insets.filter(Objects::nonNull).forEach(Suspect::showsBeyondPicture);
      return;
    }
    Stream<Suspect> around =
        Stream.iterate(link.parent, Objects::nonNull, up -> up.parent)
            .flatMap(up -> up.suspects.stream())
            .filter(suspect ->
                suspect.is(Property.Shows.CLIP)
                    || Scrolling.HOLDING_FIXED.contains(suspect.property));
    Suspect cause =
        Stream.of(Stream.ofNullable(link.suspect(Property.POSITION)), insets, around)
            .flatMap(Function.identity())
            .filter(Objects::nonNull)
            .findFirst()
            .or(() -> scene.suspects.stream().filter(Suspect::counts).findFirst())
            .orElseGet(() ->
                scene.suspect(
                    link,
                    new Suspect.Change("position", staying(was), staying(is), Difference.OTHER),
                    Property.Moves.NOTHING));
    if (!cause.counts() || cause.link == link) {
      cause.note =
          Names.key(link.got) + (is ? " now stays" : " no longer stays") + " in view on scrolling.";
    }
    cause.showsBeyondPicture();
    cause.leads(link.got);
  }

  private static String staying(boolean pinned) {
    return pinned ? "stays in view" : "scrolls away";
  }

  /** A pinned header that loses its white background looks the same until text passes behind it. */
  private boolean isSeenAgainstPassingContent(Suspect suspect) {
    Node node = suspect.link.got;
    boolean seeThrough =
        suspect.property == Property.BACKGROUND_COLOR
            || suspect.property == Property.BACKDROP_FILTER
            || suspect.property == Property.OPACITY;
    Node pinned = seeThrough ? got.pinnedAround(node).orElse(null) : null;
    return pinned != null
        && !node.isHidden()
        && !(suspect.property == Property.BACKGROUND_COLOR
            && BoxPaint.paintedAlike(suspect.link.want, node, suspect.property))
        && node.upwards()
            .skip(1)
            .takeWhile(up -> up != pinned.parent())
            .noneMatch(up -> Ink.background(up).alpha() == 1)
        && scene.links.stream()
            .anyMatch(other -> scene.paints(other) && got.passesOver(node, other.got));
  }
}
