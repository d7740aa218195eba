package dev.specgate.reporter.crop;

import dev.specgate.engine.design.Design;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Optional;
import javax.imageio.ImageIO;

/** Scales Figma's renders down. */
public final class Renders {
  /** Where a PNG states its width. */
  private static final int PNG_WIDTH = 16;

  private Renders() {}

  /** One pixel to a CSS pixel. Empty with no render, or one at no whole multiple of that. */
  public static Optional<byte[]> atPageScale(Design design) {
    Design.Render render = design.render();
    if (render == null) {
      return Optional.empty();
    }
    byte[] png = render.png();
    double width = design.root().box().width();
    int pixels = ByteBuffer.wrap(png).getInt(PNG_WIDTH);
    int factor = (int) Math.round(pixels / width);
    if (Math.abs(pixels - factor * width) >= factor) {
      return Optional.empty();
    }
    return factor == 1 ? Optional.of(png) : shrunk(png, factor);
  }

  private static Optional<byte[]> shrunk(byte[] png, int factor) {
    try {
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      ImageIO.write(shrunk(ImageIO.read(new ByteArrayInputStream(png)), factor), "png", bytes);
      return Optional.of(bytes.toByteArray());
    } catch (IOException damaged) {
      return Optional.empty();
    }
  }

  /** Each pixel is the mean of a square of {@code factor} pixels a side. */
  public static BufferedImage shrunk(BufferedImage image, int factor) {
    int width = image.getWidth();
    int height = image.getHeight();
    if (factor == 1) {
      return image;
    }
    int across = Math.min(factor, width);
    int down = Math.min(factor, height);
    BufferedImage small =
        new BufferedImage(width / across, height / down, BufferedImage.TYPE_INT_ARGB);
    int[] cell = new int[across * down];
    for (int y = 0; y < small.getHeight(); y++) {
      for (int x = 0; x < small.getWidth(); x++) {
        small.setRGB(x, y, mean(image.getRGB(x * across, y * down, across, down, cell, 0, across)));
      }
    }
    return small;
  }

  private static int mean(int[] pixels) {
    int mean = 0;
    for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
      int sum = 0;
      for (int pixel : pixels) {
        sum += (pixel >>> shift) & 0xFF;
      }
      mean |= (sum / pixels.length) << shift;
    }
    return mean;
  }
}
