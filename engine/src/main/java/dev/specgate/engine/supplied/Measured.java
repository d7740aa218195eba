package dev.specgate.engine.supplied;

import dev.specgate.engine.tolerance.Css;
import dev.specgate.engine.tree.Box;
import dev.specgate.engine.tree.Property;
import dev.specgate.engine.tree.Side;
import java.util.Map;

/** An element that has found its layer, with its styles read. */
record Measured(Element element, Map<Property, String> style) {
  Box box() {
    return element.box().box();
  }

  /** Zero for what was not supplied. */
  double length(Property property) {
    double value = Css.number(value(property));
    return Double.isNaN(value) ? 0 : value;
  }

  /** Empty for what was not supplied. */
  String value(Property property) {
    return style.getOrDefault(property, "");
  }

  double inset(Side side) {
    return length(side.padding()) + length(side.borderWidth());
  }

  Box content() {
    Box box = box();
    return new Box(
        box.x() + inset(Side.LEFT),
        box.y() + inset(Side.TOP),
        Math.max(0, box.width() - inset(Side.LEFT) - inset(Side.RIGHT)),
        Math.max(0, box.height() - inset(Side.TOP) - inset(Side.BOTTOM)));
  }
}
