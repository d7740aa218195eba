package dev.specgate.engine.paint;

import dev.specgate.engine.tree.Box;

/**
 * What one screenshot shows: a band of the page, or a scrolling box that has been scrolled.
 *
 * @param area the part of the page, in whole pixels
 * @param scroller the place in document order of the box that was scrolled; 0, the root, for a band
 * @param scroll how far that box was scrolled from where it was measured
 */
public record Viewpoint(Box area, int scroller, Offset scroll) {
  public static Viewpoint band(Box area) {
    return new Viewpoint(area, 0, Offset.NONE);
  }

  public boolean isBand() {
    return scroller == 0;
  }
}
