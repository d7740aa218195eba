package dev.specgate.engine.paint;

import dev.specgate.engine.tolerance.Colour;
import dev.specgate.engine.tree.Box;
import dev.specgate.engine.tree.Node;
import java.util.List;

/**
 * Pixels of one node that are not known to be the same.
 *
 * @param owner the node of the old tree whose box they lie in
 * @param area where they were on the page. With only a fingerprint to go by, it is all that the
 *     node owns near them.
 * @param scroll how far the box around them was scrolled to show them
 * @param shift how far away they were looked for on the new page
 */
public record PixelChange(Node owner, List<Box> area, Offset scroll, Offset shift, Amount amount) {
  /** From the least to the most. */
  public enum Degree {
    /** The new page has no such pixels to compare. */
    UNKNOWN,
    /** No pixel differs by more than rounding. Only a comparison of pixels can be sure of that. */
    ROUNDED,
    /** The smoothing of an edge, or what a fingerprint takes for rounding. */
    FAINT,
    /** Visible, but no more than moving by a pixel would give. */
    VISIBLE,
    /** More than that. */
    STARK
  }

  /**
   * How the pixels differ.
   *
   * @param levels by how many of 255, at the most
   * @param want a colour that was there, as 0xRRGGBB
   * @param got the colour in its place
   */
  public record Amount(Degree degree, double levels, int want, int got) {
    static final Amount UNKNOWN = new Amount(Degree.UNKNOWN, 0, 0, 0);

    public boolean isVisible() {
      return degree.compareTo(Degree.VISIBLE) >= 0;
    }

    public Colour wantColour() {
      return colour(want);
    }

    public Colour gotColour() {
      return colour(got);
    }

    private static Colour colour(int rgb) {
      return new Colour((rgb >> 16) / 255.0, (rgb >> 8 & 255) / 255.0, (rgb & 255) / 255.0, 1);
    }
  }

  /** Around all of it, in the old tree's coordinates. */
  public Box bounds() {
    return scroll.applyTo(area.stream().reduce(area.getFirst(), Box::union));
  }
}
