package dev.specgate.engine.cause;

import static java.util.Objects.requireNonNull;

import dev.specgate.engine.paint.Offset;
import dev.specgate.engine.paint.PixelChange;
import dev.specgate.engine.tolerance.Colour;
import dev.specgate.engine.tolerance.Css;
import dev.specgate.engine.tolerance.Scale;
import dev.specgate.engine.tree.Box;
import dev.specgate.engine.tree.Node;
import dev.specgate.engine.tree.Property;
import dev.specgate.engine.tree.Shorthand;
import dev.specgate.engine.tree.Side;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The changes to pixels that are accounted for: by a cause, by a tolerance or by a mask. */
final class ExpectedPaint {
  /** The most levels, of 255, that one unit of colour difference can come to in a channel. */
  private static final int LEVELS_PER_DELTA_E = 24;

  /** Chromium smooths a curve or a scaled image this differently at another place on the page. */
  private static final int LEVELS_OF_MOVING = 40;

  /** What rounding and smoothing add to the change of a colour. */
  private static final int LEVELS_OF_BLENDING = 8;

  /** From this tolerance up, an edge that is snapped to whole pixels will often move by one. */
  private static final double WHOLE_PIXEL_ROUNDING = 0.25;

  private final Scene scene;
  private final Areas<Predicate<PixelChange>> onOldPage = new Areas<>();
  private final Areas<Predicate<PixelChange>> onNewPage = new Areas<>();

  /** {@code moving} says whether some cause has moved things. */
  ExpectedPaint(Scene scene, Footprints footprints, List<Box> leftOut, boolean moving) {
    this.scene = scene;
    for (Suspect suspect : scene.suspects) {
      if (suspect.counts()) {
        expectCause(suspect, footprints.of(suspect));
      } else if (suspect.isTolerated()) {
        expect(footprints.of(suspect), toleratedFor(requireNonNull(suspect.property)));
      }
    }
    for (Link link : scene.links) {
      if (moving) {
        expectMovement(link);
      } else if (isNudged(link)) {
        expect(Footprints.of(link), ExpectedPaint::isNotStark);
      }
      // A new or a dropped mask changes the picture, and not the page.
      if (link.differs(Property.LEFT_OUT) || scene.isNewlyRevealed(link)) {
        expect(Footprints.below(link.want, false), _ -> true);
        expect(Footprints.below(link.got, true), _ -> true);
      }
    }
    if (scene.formatOne) {
      leftOut.forEach(box -> onNewPage.add(box, _ -> true));
    }
  }

  boolean accountsFor(PixelChange change) {
    Predicate<Predicate<PixelChange>> allows = allowance -> allowance.test(change);
    // In a scrolled box, what lies over or behind the box is where it was, and its content is not.
    return change.area().stream()
        .flatMap(box -> Stream.of(box, change.scroll().applyTo(box)).distinct())
        .anyMatch(box ->
            onOldPage.anyAt(box, allows) || onNewPage.anyAt(change.shift().applyTo(box), allows));
  }

  private void expect(List<Footprints.Footprint> footprints, Predicate<PixelChange> allowance) {
    footprints.forEach(one -> (one.isNew() ? onNewPage : onOldPage).add(one.area(), allowance));
  }

  /** No more than the cause can do, so that a second change in the same place is still found. */
  private void expectCause(Suspect cause, List<Footprints.Footprint> footprints) {
    double most = levelsOf(cause) + LEVELS_OF_BLENDING;
    boolean alongEdges =
        cause.property != null
            && cause
                .property
                .css()
                .matches("box-shadow|outline.*|border-(top|right|bottom|left)-.*");
    for (Footprints.Footprint footprint : footprints) {
      for (Box part : alongEdges ? edgesOf(footprint) : List.of(footprint.area())) {
        (footprint.isNew() ? onNewPage : onOldPage)
            .add(part, change -> change.amount().levels() <= most);
      }
    }
  }

  /**
   * A pixel changes by no more than a colour that is blended into it, unless a filter adds to that.
   */
  private static double levelsOf(Suspect cause) {
    Property property = cause.property;
    if (property != Property.BACKGROUND_COLOR
        || cause.wantNode == null
        || cause.gotNode == null
        || Reach.isOnePiece(cause.gotNode)
        || cause.gotNode.upwards().anyMatch(up -> up.style().containsKey(Property.FILTER))) {
      return Double.POSITIVE_INFINITY;
    }
    Colour was = Ink.background(cause.wantNode);
    Colour is = Ink.background(cause.gotNode);
    return was.alpha() < 1 || is.alpha() < 1
        ? Double.POSITIVE_INFINITY
        : 255
            * Math.max(
                Math.abs(was.red() - is.red()),
                Math.max(Math.abs(was.green() - is.green()), Math.abs(was.blue() - is.blue())));
  }

  /**
   * An edge that moves by a twentieth of a pixel changes that pixel by a twentieth of 255 levels.
   */
  private Predicate<PixelChange> toleratedFor(Property property) {
    double drop = scene.profile.row(property.scale()).drop();
    // A shadow or a gradient has colours among its parts.
    double ofColour = LEVELS_PER_DELTA_E * scene.profile.row(Scale.COLOR).drop();
    if (property.scale() == Scale.COLOR) {
      return change -> change.amount().levels() <= ofColour;
    }
    return drop >= WHOLE_PIXEL_ROUNDING
        ? ExpectedPaint::isNotStark
        : change -> change.amount().levels() <= Math.max(ofColour, 255 * drop);
  }

  /** Whether it moved or resized within the tolerance, which can still tip a pixel's rounding. */
  private boolean isNudged(Link link) {
    double distance = link.wantBox.distance(link.gotBox);
    return distance > 1e-6 && !scene.exceeds(distance) && scene.paints(link);
  }

  /** What a link does to the pixels of all that did not move exactly as it did. */
  private void expectMovement(Link link) {
    if (!scene.paints(link) && !Reach.isOnePiece(link.got)) {
      return;
    }
    boolean rigid = link.keepsSize() && !link.differs(Property.LINES) && !link.isRecut();
    Predicate<PixelChange> allowance =
        change -> {
          double apart =
              Math.max(
                  Math.abs(link.shift(Axis.X) - change.shift().x()),
                  Math.abs(link.shift(Axis.Y) - change.shift().y()));
          return !rigid
              || apart >= 1
              || (apart > 1e-6 && isNotStark(change))
              || (!change.shift().equals(Offset.NONE)
                  && change.amount().levels() <= LEVELS_OF_MOVING);
        };
    boolean plain = Footprints.isPlain(link.got);
    for (Footprints.Footprint footprint : Footprints.of(link)) {
      for (Box part : plain ? edgesOf(footprint) : List.of(footprint.area())) {
        (footprint.isNew() ? onNewPage : onOldPage).add(part, allowance);
      }
    }
    if (plain) {
      // Its one colour is the same wherever a pixel lies inside it both before and after.
      onOldPage.add(
          link.wantBox, change -> !link.gotBox.contains(change.shift().applyTo(change.bounds())));
      onNewPage.add(link.gotBox, change -> !link.wantBox.contains(change.bounds()));
    }
  }

  /** The strips along a box in which its borders, corners and shadows lie. */
  private static List<Box> edgesOf(Footprints.Footprint footprint) {
    Node node = footprint.node();
    double spread = node.box().x() - footprint.area().x();
    double inside =
        Stream.concat(
                Shorthand.BORDER_RADIUS.longhands().stream(),
                Stream.of(Side.values()).map(Side::borderWidth))
            .mapToDouble(property -> Css.number(node.value(property)))
            .max()
            .orElse(0);
    return Double.isNaN(inside)
        ? List.of(footprint.area())
        : Stream.of(Side.values())
            .map(side ->
                side.strip(footprint.area(), 2 * spread + inside).intersection(footprint.area()))
            .toList();
  }

  private static boolean isNotStark(PixelChange change) {
    return change.amount().degree() != PixelChange.Degree.STARK;
  }
}
