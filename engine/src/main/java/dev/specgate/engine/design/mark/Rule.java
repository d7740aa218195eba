package dev.specgate.engine.design.mark;

import dev.specgate.engine.cause.Axis;
import dev.specgate.engine.tree.Box;
import dev.specgate.engine.tree.Node;
import dev.specgate.engine.tree.Property;

/** A straight line of one colour: a thin box, or one side's stroke. */
public record Rule(
    Node node, Box box, String colour, Property colourProperty, Property thicknessProperty) {
  public static Rule of(Stroke stroke) {
    return new Rule(
        stroke.node(),
        stroke.line(),
        stroke.colour(),
        stroke.colourProperty(),
        stroke.widthProperty());
  }

  /** The axis along which it is thin. */
  public Axis across() {
    return box.width() > box.height() ? Axis.Y : Axis.X;
  }

  public double thickness() {
    return across().size(box);
  }

  /** Whether it runs along {@code place}. A border lies inside its box and a divider beside it. */
  public boolean isAt(Box place) {
    Axis along = across().other();
    return Math.abs(across().centre(box) - across().centre(place)) <= 1.5 + thickness()
        && along.overlap(box, place) >= 0.9 * along.size(place);
  }
}
