package dev.specgate.engine.supplied;

import dev.specgate.engine.cause.Cause;
import dev.specgate.engine.design.mark.Paint;
import dev.specgate.engine.result.Severity;
import dev.specgate.engine.tolerance.Profile;
import dev.specgate.engine.tolerance.Scale;
import dev.specgate.engine.tree.Node;
import dev.specgate.engine.tree.Property;
import dev.specgate.engine.tree.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Holds a container's declared layout against its auto-layout, for when its children were not
 * measured and so cannot tell. A zero is passed over, as a margin or a wrapper may do its work.
 */
record Declared(Node layer, Measured measured, Node element, Profile profile) {
  List<Cause> causes() {
    if (!layer.style().containsKey(Property.DISPLAY)) {
      return List.of();
    }
    String direction = measured.value(Property.FLEX_DIRECTION);
    String designed = layer.value(Property.FLEX_DIRECTION);
    if (measured.value(Property.DISPLAY).endsWith("flex")
        && layer.value(Property.DISPLAY).equals("flex")
        && layer.children().size() > 1
        && !direction.isEmpty()
        && !direction.startsWith(designed)) {
      String name = Property.FLEX_DIRECTION.css();
      return List.of(
          new Cause(
              layer, element, name, designed, direction, null, Severity.HIGH, Set.of(), null));
    }
    List<Cause> causes = new ArrayList<>();
    for (Property gap : List.of(Property.ROW_GAP, Property.COLUMN_GAP)) {
      if (layer.style().containsKey(gap)) {
        compare(gap, causes);
      }
    }
    for (Side side : Side.values()) {
      // Figma's strokes take no room by default, so the border may be part of the padding.
      double outside = measured.inset(side) - Paint.length(layer, side.padding());
      if (holdsContent(side) && profile.classify(Scale.LENGTH, outside).isPresent()) {
        compare(side.padding(), causes);
      }
    }
    return List.copyOf(causes);
  }

  /** Whether the padding places anything. It does not where a fixed box has room to spare. */
  private boolean holdsContent(Side side) {
    double room =
        layer.children().stream()
            .mapToDouble(child ->
                switch (side) {
                  case TOP -> child.box().y() - layer.box().y();
                  case RIGHT -> layer.box().right() - child.box().right();
                  case BOTTOM -> layer.box().bottom() - child.box().bottom();
                  case LEFT -> child.box().x() - layer.box().x();
                })
            .min()
            .orElse(Double.MAX_VALUE);
    return room <= Paint.length(layer, side.padding()) + Paint.length(layer, side.borderWidth()) + 1
        || measured.inset(side) > room;
  }

  private void compare(Property property, List<Cause> causes) {
    double want = Paint.length(layer, property);
    double got = measured.length(property);
    profile
        .classify(Scale.LENGTH, got - want)
        .filter(severity -> got > 0)
        .ifPresent(
            severity -> causes.add(Cause.length(layer, element, property, want, got, severity)));
  }
}
