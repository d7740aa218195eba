package dev.specgate.engine.cause;

import dev.specgate.engine.tree.Box;
import dev.specgate.engine.tree.Property;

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

  Axis other() {
    return this == X ? Y : X;
  }

  boolean isIn(Property.Moves moves) {
    return moves == Property.Moves.BOTH
        || moves == (this == X ? Property.Moves.X : Property.Moves.Y);
  }
}
