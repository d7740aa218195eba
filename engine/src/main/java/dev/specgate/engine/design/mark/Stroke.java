package dev.specgate.engine.design.mark;

import dev.specgate.engine.tolerance.Css;
import dev.specgate.engine.tree.Box;
import dev.specgate.engine.tree.Node;
import dev.specgate.engine.tree.Property;
import dev.specgate.engine.tree.Side;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * The line along one side of a box, however it was made.
 *
 * @param outset how far it reaches outside the box
 */
public record Stroke(
    Node node,
    Side side,
    double width,
    double outset,
    String colour,
    boolean dashed,
    Property widthProperty,
    Property colourProperty) {

  /** The widest of the node's border, outline and ring shadows. */
  public static Optional<Stroke> of(Node node, Side side) {
    List<Stroke> all = new ArrayList<>();
    double border = Css.number(node.value(side.borderWidth()));
    if (border > 0) {
      all.add(
          new Stroke(
              node,
              side,
              border,
              0,
              node.value(side.borderColor()),
              isDashed(node.value(side.borderStyle())),
              side.borderWidth(),
              side.borderColor()));
    }
    double outline = Css.number(node.value(Property.OUTLINE_WIDTH));
    if (outline > 0) {
      double outset = outline + Paint.length(node, Property.OUTLINE_OFFSET);
      all.add(
          new Stroke(
              node,
              side,
              outline,
              outset,
              node.value(Property.OUTLINE_COLOR),
              isDashed(node.value(Property.OUTLINE_STYLE)),
              Property.OUTLINE_WIDTH,
              Property.OUTLINE_COLOR));
    }
    for (Shadow shadow : Shadow.of(node)) {
      double width = shadow.thickness(side);
      if (shadow.isStroke() && width > 0) {
        all.add(
            new Stroke(
                node,
                side,
                width,
                shadow.inset() ? 0 : width,
                shadow.colour().css(),
                false,
                Property.BOX_SHADOW,
                Property.BOX_SHADOW));
      }
    }
    return all.stream().filter(stroke -> !stroke.colour.equals("transparent")).reduce(Stroke::with);
  }

  public static List<Stroke> all(Node node) {
    return Arrays.stream(Side.values()).flatMap(side -> of(node, side).stream()).toList();
  }

  /** A centred stroke is often coded as two halves, one inside and one outside. */
  private Stroke with(Stroke other) {
    if (colour.equals(other.colour) && (outset > 0) != (other.outset > 0)) {
      return new Stroke(
          node,
          side,
          width + other.width,
          outset + other.outset,
          colour,
          dashed,
          widthProperty,
          colourProperty);
    }
    return other.width > width ? other : this;
  }

  /** The strip that it paints. */
  Box line() {
    return side.strip(node.box().grown(outset), width);
  }

  private static boolean isDashed(String style) {
    return style.equals("dashed") || style.equals("dotted");
  }
}
