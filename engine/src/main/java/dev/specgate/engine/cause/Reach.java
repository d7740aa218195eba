package dev.specgate.engine.cause;

import dev.specgate.engine.tolerance.Css;
import dev.specgate.engine.tree.Box;
import dev.specgate.engine.tree.Node;
import dev.specgate.engine.tree.Property;
import java.util.List;
import java.util.regex.Pattern;

/** How far the paint of a node can reach past its box. It errs on the large side. */
final class Reach {
  private static final Pattern LENGTH = Pattern.compile("([\\d.]+)px");
  private static final List<Property> AROUND_BOXES =
      List.of(
          Property.BOX_SHADOW,
          Property.OUTLINE_WIDTH,
          Property.OUTLINE_OFFSET,
          Property.BORDER_IMAGE);
  private static final List<Property> AROUND_TEXT =
      List.of(Property.TEXT_SHADOW, Property.WEBKIT_TEXT_STROKE);
  private static final List<Property> FROM_ANCESTORS =
      List.of(Property.FILTER, Property.TEXT_UNDERLINE_OFFSET, Property.TEXT_DECORATION_THICKNESS);

  /**
   * Accents, slanted letters and underlines leave the box of a text by up to this share of an em.
   */
  private static final double GLYPH_OVERHANG = 0.3;

  /** A blur fades out over about twice its radius. */
  private static final double BLUR = 2;

  private Reach() {}

  static Box of(Node node) {
    Node painter = painterOf(node);
    double spread = 1 + BLUR * lengths(painter, AROUND_BOXES);
    if (node.isText()) {
      spread +=
          BLUR * lengths(node, AROUND_TEXT)
              + GLYPH_OVERHANG * Css.number(node.value(Property.FONT_SIZE));
    }
    for (Node up = node; up != null; up = up.parent()) {
      spread += BLUR * lengths(up, FROM_ANCESTORS);
    }
    return painter.box().union(node.box()).grown(Double.isFinite(spread) ? spread : 1);
  }

  /** Whether its paint is the browser's or a picture's work, and not that of nodes below it. */
  static boolean isOnePiece(Node node) {
    return node.children().isEmpty() || node.tag().equals("svg") || isField(node);
  }

  static boolean isField(Node node) {
    return switch (node.tag()) {
      case "input", "textarea", "select" -> true;
      default -> false;
    };
  }

  /**
   * The box of a shape leaves out its stroke and markers, and that of a field's text is a guess.
   */
  private static Node painterOf(Node node) {
    for (Node up = node.parent(); up != null; up = up.parent()) {
      if (isOnePiece(up)) {
        return up;
      }
    }
    return node;
  }

  private static double lengths(Node node, List<Property> properties) {
    double sum = 0;
    for (Property property : properties) {
      String value = node.value(property);
      if (value.contains("px")) {
        sum +=
            LENGTH
                .matcher(value)
                .results()
                .mapToDouble(length -> Css.number(length.group(1)))
                .max()
                .orElse(0);
      }
    }
    return sum;
  }
}
