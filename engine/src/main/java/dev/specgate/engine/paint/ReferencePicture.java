package dev.specgate.engine.paint;

import dev.specgate.engine.paint.Picture.Screenshot;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** The PNG that is kept beside a lock. */
public final class ReferencePicture {
  /** Browsers and image viewers open no taller picture. The fingerprint covers the rest. */
  private static final int TALLEST = 65_536;

  private ReferencePicture() {}

  /** {@code old} itself when it has the same pixels, so that git stores nothing new. */
  public static byte[] of(Picture picture, Optional<byte[]> old) {
    List<Screenshot> bands = bandsOf(picture);
    return old.filter(png -> shows(png, bands)).orElseGet(() -> encode(bands));
  }

  static List<Screenshot> bandsOf(Picture picture) {
    return picture.screenshots().stream()
        .filter(shot -> shot.viewpoint().isBand() && shot.viewpoint().area().bottom() <= TALLEST)
        .toList();
  }

  static byte[] encode(List<Screenshot> bands) {
    var last = bands.getLast().viewpoint().area();
    return CompactPng.encode(
        (int) last.width(), (int) last.bottom(), bands.stream().map(Pixels::of).iterator());
  }

  private static boolean shows(byte[] png, List<Screenshot> bands) {
    return CompactPng.heightOf(png) == bands.getLast().viewpoint().area().bottom()
        && bands.stream()
            .allMatch(band ->
                Pixels.decode(png, band.viewpoint().area())
                    .filter(pixels -> Arrays.equals(pixels.rgb(), Pixels.of(band).rgb()))
                    .isPresent());
  }
}
