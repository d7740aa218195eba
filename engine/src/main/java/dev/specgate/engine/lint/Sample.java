package dev.specgate.engine.lint;

import dev.specgate.engine.tolerance.Css;
import dev.specgate.engine.tree.Node;
import dev.specgate.engine.tree.Property;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One value that an element shows.
 *
 * @param value in the spelling of {@link Values}
 */
record Sample(Node node, Token token, Property property, String value) {
  private static final Set<String> BLANK = Set.of("0px", "transparent", "normal", Values.NONE);

  /** The absence of a style, which only a component's rule can object to. */
  boolean blank() {
    return BLANK.contains(value);
  }

  /** The property as rules name it: a border's width and style are one value. */
  String name() {
    return token == Token.BORDER ? property.css().replace("-width", "") : property.css();
  }

  /** The shorthand that sets it along with the other sides or corners. */
  String shorthand() {
    return name().replaceAll("-(top|right|bottom|left)|(row|column)-", "");
  }

  double fontSize() {
    return Css.number(node.value(Property.FONT_SIZE));
  }

  /** The element whose style gives the value: for inherited ones, the furthest that has it. */
  Node origin() {
    Node at = node;
    for (Node up = at.parent();
        property.inherited() && up != null && inherits(at, up);
        up = at.parent()) {
      at = up;
    }
    return at;
  }

  /** Null but for a value that may have been written relative to the font size. */
  @Nullable String proportion() {
    double ratio = ratio(node, property);
    if ((token != Token.LINE_HEIGHT && token != Token.LETTER_SPACING)
        || !Double.isFinite(ratio)
        || ratio == 0) {
      return null;
    }
    return Css.format(ratio) + (token == Token.LETTER_SPACING ? "em" : "");
  }

  /** Whether a length is the same share of the font size on two elements. */
  static boolean inProportion(Node first, Node second, Property property) {
    return Math.abs(ratio(first, property) - ratio(second, property)) < 0.002;
  }

  private static double ratio(Node node, Property property) {
    return Css.number(node.value(property)) / Css.number(node.value(Property.FONT_SIZE));
  }

  /** A tree holds a line height in pixels, even where the ratio is what is inherited. */
  private boolean inherits(Node child, Node parent) {
    return parent.value(property).equals(child.value(property))
        || (token == Token.LINE_HEIGHT && inProportion(child, parent, property));
  }

  boolean sameAs(Sample other) {
    return property == other.property && value.equals(other.value);
  }
}
