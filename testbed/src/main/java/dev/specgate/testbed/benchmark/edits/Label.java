package dev.specgate.testbed.benchmark.edits;

/**
 * What the screenshots say of an edit.
 *
 * @param where which picture differs, such as "whole page" or "page scrolled down 2"
 * @param largestStep the largest difference in one colour channel of one pixel, out of 255
 */
record Label(Visibility visibility, String where, long pixels, int largestStep) {
  static final String WHOLE_PAGE = "whole page";
  static final Label INVISIBLE = new Label(Visibility.INVISIBLE, "", 0, 0);

  /** Smoothing and rounding move a channel this far, and no eye can tell. */
  private static final int LARGEST_FAINT_STEP = 2;

  /** Only the first two count towards a target. */
  enum Visibility {
    VISIBLE,
    INVISIBLE,
    FAINT,
    /** The edited page looks different each time it is loaded. */
    UNSTEADY
  }

  static Label of(String where, PixelDifference difference) {
    if (difference.pixels() == 0) {
      return INVISIBLE;
    }
    Visibility visibility =
        difference.largestStep() <= LARGEST_FAINT_STEP ? Visibility.FAINT : Visibility.VISIBLE;
    return new Label(visibility, where, difference.pixels(), difference.largestStep());
  }

  /** Whether it takes scrolling or a running animation to see the edit. */
  boolean visibleOnlyInMotion() {
    return visibility == Visibility.VISIBLE && !where.equals(WHOLE_PAGE);
  }

  String describe() {
    return switch (visibility) {
      case INVISIBLE -> "no pixel differs";
      case UNSTEADY -> "differs from load to load";
      case VISIBLE, FAINT ->
          "%d pixels differ, by up to %d of 255 (%s)".formatted(pixels, largestStep, where);
    };
  }
}
