package dev.specgate.engine.design.verify;

import dev.specgate.engine.cause.Cause;
import dev.specgate.engine.design.mark.Lineage;
import dev.specgate.engine.design.mark.Paint;
import dev.specgate.engine.design.pair.Pair;
import dev.specgate.engine.result.Delta;
import dev.specgate.engine.result.Severity;
import dev.specgate.engine.tolerance.Colour;
import dev.specgate.engine.tolerance.Scale;
import dev.specgate.engine.tree.Node;
import dev.specgate.engine.tree.Property;
import java.util.Collections;
import java.util.Comparator;
import java.util.Optional;
import java.util.Set;

/** Compares colours as they show: after alpha, group opacity and whatever lies behind. */
record Inks(Differences differences) {
  /** A colour that a node paints. A fill is the node's own, so it paints nothing on top. */
  record Ink(Node node, String css, boolean isFill) {
    static Ink fillOf(Node node) {
      return new Ink(node, Paint.fill(node).css(), true);
    }

    Colour shown() {
      return Paint.shown(isFill ? Colour.TRANSPARENT : Paint.colour(css), node);
    }

    private Colour own() {
      return Paint.colour(css).faded(Paint.opacity(node));
    }
  }

  boolean same(Ink want, Ink got) {
    return differences.tolerates(Scale.COLOR, distance(want, got));
  }

  /** Records a difference on {@code element}, as one of opacity where that explains it. */
  void compare(Ink want, Ink got, Node element, Property property) {
    if (Colour.parse(want.css).isEmpty() || Colour.parse(got.css).isEmpty()) {
      return;
    }
    double distance = distance(want, got);
    Optional<Severity> severity = differences.classify(Scale.COLOR, distance);
    if (severity.isEmpty()) {
      return;
    }
    boolean sameColour =
        differences.tolerates(
            Scale.COLOR, Paint.colour(want.css).distanceOnAny(Paint.colour(got.css)));
    if (sameColour && opacity(want.node, got.node)) {
      return;
    }
    boolean missing = got.own().alpha() == 0;
    differences.add(
        new Cause(
            want.node,
            element,
            property.css(),
            want.css,
            got.css,
            missing ? null : new Delta(distance, Delta.Unit.DELTA_E),
            missing ? Severity.HIGH : severity.get(),
            Set.of(),
            missing ? "The design paints this and the page does not." : null));
  }

  /** Whether the opacities differ. The faded group is blamed, and not each thing inside it. */
  boolean opacity(Node layer, Node element) {
    Node group =
        faded(element)
            .orElseGet(
                () -> faded(layer).map(frame -> alike(frame, element)).orElse(element.element()));
    return differences.measure(
        layer,
        group,
        Property.OPACITY,
        Scale.OPACITY,
        Paint.opacity(layer),
        Paint.opacity(element));
  }

  private static Optional<Node> faded(Node node) {
    return Lineage.of(node).stream().filter(at -> Paint.ownOpacity(at) < 1).findFirst();
  }

  /** The element, or the ancestor of it, that is nearest in size to a frame. */
  private static Node alike(Node frame, Node element) {
    return Collections.min(
        Lineage.of(element.element()),
        Comparator.comparingDouble(at -> Pair.misfit(at.box(), frame.box())));
  }

  /** Equal colours on backdrops that differ are the backdrop's fault, not theirs. */
  private static double distance(Ink want, Ink got) {
    return Math.min(want.shown().distance(got.shown()), want.own().distanceOnAny(got.own()));
  }
}
