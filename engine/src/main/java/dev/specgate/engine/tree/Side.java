package dev.specgate.engine.tree;

/** The properties of one side of a box. */
public enum Side {
  TOP,
  RIGHT,
  BOTTOM,
  LEFT;

  private final Property borderWidth = Property.valueOf("BORDER_" + name() + "_WIDTH");
  private final Property borderStyle = Property.valueOf("BORDER_" + name() + "_STYLE");
  private final Property borderColor = Property.valueOf("BORDER_" + name() + "_COLOR");
  private final Property padding = Property.valueOf("PADDING_" + name());
  private final Property margin = Property.valueOf("MARGIN_" + name());

  public Property borderWidth() {
    return borderWidth;
  }

  public Property borderStyle() {
    return borderStyle;
  }

  public Property borderColor() {
    return borderColor;
  }

  public Property padding() {
    return padding;
  }

  public Property margin() {
    return margin;
  }

  /** The strip of {@code box} that lies along this side. */
  public Box strip(Box box, double width) {
    return switch (this) {
      case TOP -> new Box(box.x(), box.y(), box.width(), width);
      case RIGHT -> new Box(box.right() - width, box.y(), width, box.height());
      case BOTTOM -> new Box(box.x(), box.bottom() - width, box.width(), width);
      case LEFT -> new Box(box.x(), box.y(), width, box.height());
    };
  }
}
