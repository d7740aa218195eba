package dev.specgate.engine.design.mark;

import dev.specgate.engine.tree.Box;
import dev.specgate.engine.tree.Node;
import dev.specgate.engine.tree.Property;
import dev.specgate.engine.tree.Side;

/** One of the two directions in which things are placed. */
public enum Axis {
  X(Side.LEFT, Side.RIGHT, Property.WIDTH, Property.MIN_WIDTH, Property.COLUMN_GAP),
  Y(Side.TOP, Side.BOTTOM, Property.HEIGHT, Property.MIN_HEIGHT, Property.ROW_GAP);

  public final Side before;
  public final Side after;
  public final Property extent;
  public final Property minimum;
  public final Property gap;

  Axis(Side before, Side after, Property extent, Property minimum, Property gap) {
    this.before = before;
    this.after = after;
    this.extent = extent;
    this.minimum = minimum;
    this.gap = gap;
  }

  public Axis cross() {
    return this == X ? Y : X;
  }

  public double start(Box box) {
    return this == X ? box.x() : box.y();
  }

  public double size(Box box) {
    return this == X ? box.width() : box.height();
  }

  public double end(Box box) {
    return start(box) + size(box);
  }

  public double centre(Box box) {
    return start(box) + size(box) / 2;
  }

  /** Negative when they lie apart. */
  public double overlap(Box a, Box b) {
    return Math.min(end(a), end(b)) - Math.max(start(a), start(b));
  }

  /** Whether {@code node} is a flex container whose items follow this axis. */
  public boolean isMainOf(Node node) {
    return isFlex(node) && node.value(Property.FLEX_DIRECTION).startsWith("row") == (this == X);
  }

  public static boolean isFlex(Node node) {
    return node.value(Property.DISPLAY).endsWith("flex");
  }
}
