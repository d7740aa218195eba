package dev.specgate.engine.cause;

import dev.specgate.engine.tree.Box;
import dev.specgate.engine.tree.Node;
import dev.specgate.engine.tree.Property;
import dev.specgate.engine.tree.Side;

/** One direction of a box. */
public enum Axis {
  X("x", "width"),
  Y("y", "height");

  private final String position;
  private final String size;

  Axis(String position, String size) {
    this.position = position;
    this.size = size;
  }

  public String positionName() {
    return position;
  }

  public String sizeName() {
    return size;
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

  public Side before() {
    return this == X ? Side.LEFT : Side.TOP;
  }

  public Side after() {
    return this == X ? Side.RIGHT : Side.BOTTOM;
  }

  public Property extent() {
    return this == X ? Property.WIDTH : Property.HEIGHT;
  }

  public Property minimum() {
    return this == X ? Property.MIN_WIDTH : Property.MIN_HEIGHT;
  }

  public Property gap() {
    return this == X ? Property.COLUMN_GAP : Property.ROW_GAP;
  }

  /** Whether {@code node} is a flex container whose items follow this axis. */
  public boolean isMainOf(Node node) {
    return isFlex(node) && node.value(Property.FLEX_DIRECTION).startsWith("row") == (this == X);
  }

  public static boolean isFlex(Node node) {
    return node.value(Property.DISPLAY).endsWith("flex");
  }

  public Axis other() {
    return this == X ? Y : X;
  }

  boolean isIn(Property.Moves moves) {
    return moves == Property.Moves.BOTH
        || moves == (this == X ? Property.Moves.X : Property.Moves.Y);
  }
}
