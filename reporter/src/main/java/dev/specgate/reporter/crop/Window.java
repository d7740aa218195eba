package dev.specgate.reporter.crop;

import dev.specgate.engine.tree.Box;
import java.awt.Rectangle;
import java.util.Optional;

/** The part of a page that shows an element, with enough around it to tell where it is. */
final class Window {
  private static final int CONTEXT = 48;
  private static final int MIN_WIDTH = 360;
  private static final int MIN_HEIGHT = 140;
  private static final int MAX_WIDTH = 1440;
  private static final int MAX_HEIGHT = 640;

  /** Up to this far, both pictures show the same part of the page, so that a move is seen. */
  private static final int NEAR = 200;

  private Window() {}

  /** The window for one picture: {@code own} is the element there, {@code other} in its twin. */
  static Box around(Box own, Box other, String property) {
    boolean near = Math.abs(own.x() - other.x()) <= NEAR && Math.abs(own.y() - other.y()) <= NEAR;
    Box subject =
        own.union(near ? other : new Box(own.x(), own.y(), other.width(), other.height()))
            .grown(CONTEXT);
    double width = Math.clamp(subject.width(), MIN_WIDTH, MAX_WIDTH);
    double height = Math.clamp(subject.height(), MIN_HEIGHT, MAX_HEIGHT);
    double y = subject.y() + Math.min(0, subject.height() - height) / 2;
    if (subject.height() > height && (property.contains("bottom") || property.equals("height"))) {
      y = own.bottom() + CONTEXT - height;
    }
    return new Box(subject.x() + Math.min(0, subject.width() - width) / 2, y, width, height);
  }

  /** The first screenful of a page. */
  static Box top() {
    return new Box(0, 0, MAX_WIDTH, MAX_HEIGHT);
  }

  /** Whole pixels, moved into the picture. Empty when the window shows none of it. */
  static Optional<Rectangle> within(Box window, int pictureWidth, int pictureHeight) {
    if (!(window.intersection(new Box(0, 0, pictureWidth, pictureHeight)).area() > 0)) {
      return Optional.empty();
    }
    int width = Math.min(pictureWidth, (int) Math.ceil(window.width()));
    int height = Math.min(pictureHeight, (int) Math.ceil(window.height()));
    return Optional.of(
        new Rectangle(
            Math.max(0, Math.min((int) window.x(), pictureWidth - width)),
            Math.max(0, Math.min((int) window.y(), pictureHeight - height)),
            width,
            height));
  }
}
