package dev.specgate.testbed.benchmark.edits;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import javax.imageio.ImageIO;

/**
 * How two screenshots differ. A pixel that only one of them has differs as much as a pixel can.
 *
 * @param largestStep the largest difference in one colour channel of one pixel, out of 255
 */
record PixelDifference(long pixels, int largestStep) {
  static BufferedImage decode(byte[] png) throws IOException {
    return ImageIO.read(new ByteArrayInputStream(png));
  }

  /** Both pictures come from one browser, so they have the same channels. */
  static PixelDifference between(BufferedImage one, BufferedImage other) {
    int width = Math.min(one.getWidth(), other.getWidth());
    int height = Math.min(one.getHeight(), other.getHeight());
    long pixels = area(one) + area(other) - 2L * width * height;
    int largestStep = pixels > 0 ? 255 : 0;
    int channels = one.getRaster().getNumBands();
    int length = width * channels;
    byte[] these = bytes(one);
    byte[] those = bytes(other);
    for (int y = 0; y < height; y++) {
      int thisRow = y * one.getWidth() * channels;
      int thatRow = y * other.getWidth() * channels;
      if (Arrays.equals(these, thisRow, thisRow + length, those, thatRow, thatRow + length)) {
        continue;
      }
      for (int pixel = 0; pixel < length; pixel += channels) {
        int step = 0;
        for (int i = pixel; i < pixel + channels; i++) {
          step = Math.max(step, Math.abs((these[thisRow + i] & 255) - (those[thatRow + i] & 255)));
        }
        pixels += step > 0 ? 1 : 0;
        largestStep = Math.max(largestStep, step);
      }
    }
    return new PixelDifference(pixels, largestStep);
  }

  private static byte[] bytes(BufferedImage image) {
    return ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
  }

  private static long area(BufferedImage image) {
    return (long) image.getWidth() * image.getHeight();
  }
}
