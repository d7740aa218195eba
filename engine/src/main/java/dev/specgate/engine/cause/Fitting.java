package dev.specgate.engine.cause;

import dev.specgate.engine.tolerance.Css;
import dev.specgate.engine.tree.Node;
import dev.specgate.engine.tree.Property;
import dev.specgate.engine.tree.Side;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells when a picture fills its box, so that how it is fitted, placed or repeated is moot. */
final class Fitting {
  private static final Pattern SIZE = Pattern.compile("(\\d+)×(\\d+) .*");

  private Fitting() {}

  static boolean isMoot(Link link, Property property) {
    return isMoot(link.want, property) && isMoot(link.got, property);
  }

  private static boolean isMoot(Node node, Property property) {
    return switch (property) {
      case OBJECT_FIT -> fillsItsBox(node);
      case OBJECT_POSITION -> fillsItsBox(node) && isRelative(node.value(property));
      case BACKGROUND_POSITION -> isStretched(node) && isRelative(node.value(property));
      case BACKGROUND_REPEAT ->
          (isStretched(node) || node.value(Property.BACKGROUND_SIZE).equals("cover"))
              && isRelative(node.value(Property.BACKGROUND_POSITION))
              && !node.style().containsKey(Property.BACKGROUND_ORIGIN);
      default -> false;
    };
  }

  private static boolean fillsItsBox(Node node) {
    String fit = node.value(Property.OBJECT_FIT);
    Matcher size = SIZE.matcher(node.value(Property.IMAGE));
    if (!size.matches() || !fit.matches("fill|cover|contain")) {
      return false;
    }
    double width = node.box().width() - inset(node, Side.LEFT) - inset(node, Side.RIGHT);
    double height = node.box().height() - inset(node, Side.TOP) - inset(node, Side.BOTTOM);
    double ratio = Css.number(size.group(1)) / Css.number(size.group(2));
    return Math.max(Math.abs(width / ratio - height), Math.abs(height * ratio - width)) <= 0.05;
  }

  private static double inset(Node node, Side side) {
    return Css.number(node.value(side.padding())) + Css.number(node.value(side.borderWidth()));
  }

  /** A gradient has no size of its own. */
  private static boolean isStretched(Node node) {
    String size = node.value(Property.BACKGROUND_SIZE);
    return size.equals("100% 100%")
        || (size.matches("auto|cover|contain")
            && !node.value(Property.BACKGROUND_IMAGE).contains("image("));
  }

  private static boolean isRelative(String position) {
    return position.matches("(100|\\d\\d?(\\.\\d+)?)% (100|\\d\\d?(\\.\\d+)?)%");
  }
}
