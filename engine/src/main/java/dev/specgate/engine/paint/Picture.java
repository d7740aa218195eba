package dev.specgate.engine.paint;

import dev.specgate.engine.store.Digest;
import dev.specgate.engine.tree.Box;
import java.util.List;

/**
 * All that a page paints, one pixel to a CSS pixel.
 *
 * @param screenshots the bands of the page from the top, then the views of its scrolling boxes
 * @param leftOut where masked, ignored and unseen elements would have painted
 */
public record Picture(List<Screenshot> screenshots, List<Box> leftOut) {
  /** One PNG, as the browser encoded it. */
  @SuppressWarnings("ArrayRecordComponent")
  public record Screenshot(Viewpoint viewpoint, byte[] png) {
    /** Equal for equal pixels from one browser, which spares decoding an unchanged page. */
    String digest() {
      return Digest.of(png);
    }
  }

  /** The page as one PNG, made the quickest way. */
  public byte[] png() {
    List<Screenshot> bands = ReferencePicture.bandsOf(this);
    return bands.size() == 1 ? bands.getFirst().png() : ReferencePicture.encode(bands);
  }
}
