package dev.specgate.engine.paint;

import dev.specgate.engine.tree.Box;

/** A distance in whole pixels, to the right and down. */
public record Offset(int x, int y) {
  public static final Offset NONE = new Offset(0, 0);

  /** How far the pixels of a box moved. The browser rounds a box's corner to a whole pixel. */
  public static Offset between(Box from, Box to) {
    return new Offset(
        (int) (Math.round(to.x()) - Math.round(from.x())),
        (int) (Math.round(to.y()) - Math.round(from.y())));
  }

  public Box applyTo(Box box) {
    return new Box(box.x() + x, box.y() + y, box.width(), box.height());
  }

  Offset reversed() {
    return new Offset(-x, -y);
  }
}
