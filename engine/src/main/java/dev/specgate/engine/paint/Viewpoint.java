package dev.specgate.engine.paint;

import dev.specgate.engine.tree.Box;
import dev.specgate.engine.tree.Node;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What one screenshot shows: a band of the page, or a scrolling box that has been scrolled.
 *
 * @param area the part of the page, in whole pixels
 * @param scroller the place in document order of the box that was scrolled; 0, the root, for a band
 * @param scroll how far that box was scrolled from where it was measured
 * @param uncovered whether it is the viewport without the banners that are fixed over it
 */
public record Viewpoint(Box area, int scroller, Offset scroll, boolean uncovered) {
  /** These bound the memory that comparing takes: a band 1,280 px across has 42 MB of pixels. */
  public static final int TALLEST = 8192;

  public static final int WIDEST = 4096;

  /** The page in whole pixels, as far to the right as pictures go. */
  public static Box picturedPartOf(Node root) {
    return new Box(
        0,
        0,
        Math.clamp(Math.round(root.box().width()), 1, WIDEST),
        Math.max(1, Math.round(root.box().height())));
  }

  /** From the top. */
  public static List<Viewpoint> bandsOf(Box page) {
    return IntStream.iterate(0, top -> top < page.height(), top -> top + TALLEST)
        .mapToObj(top -> band(new Box(page.x(), top, page.width(), TALLEST).intersection(page)))
        .toList();
  }

  static Viewpoint band(Box area) {
    return new Viewpoint(area, 0, Offset.NONE, false);
  }

  public static Viewpoint uncovered(Box viewport) {
    return new Viewpoint(viewport, 0, Offset.NONE, true);
  }

  /** Whether things lie in it as they do in the tree. */
  public boolean isOfPage() {
    return scroller == 0;
  }

  /** Whether it is part of the reference picture. */
  boolean isBand() {
    return isOfPage() && !uncovered;
  }
}
