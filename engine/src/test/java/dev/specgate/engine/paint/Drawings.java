package dev.specgate.engine.paint;

import dev.specgate.engine.tree.Box;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntBinaryOperator;

/** Random pictures with what pages have: flat colour, gradients, sharp marks and noise. */
final class Drawings {
  private Drawings() {}

  static Pixels random(Random random, int width, int height) {
    Pixels pixels = new Pixels(width, height, new int[width * height]);
    Arrays.fill(pixels.rgb(), 0xF4F4F4);
    for (int mark = random.nextInt(40); mark > 0; mark--) {
      int colour = random.nextInt(1 << 24);
      int kind = random.nextInt(8);
      int left = random.nextInt(width);
      int top = random.nextInt(height);
      int right = Math.min(width, left + 1 + random.nextInt(kind < 2 ? 90 : 12));
      int bottom = Math.min(height, top + 1 + random.nextInt(kind < 2 ? 60 : 12));
      for (int y = top; y < bottom; y++) {
        for (int x = left; x < right; x++) {
          pixels.rgb()[y * width + x] =
              kind == 0
                  ? colour ^ random.nextInt(16) * 0x010101
                  : kind == 1 ? (colour & 0xFFFF00) | (x * 255 / width) : colour;
        }
      }
    }
    return pixels;
  }

  static Pixels changed(Pixels pixels, IntBinaryOperator colourAt) {
    int[] rgb = new int[pixels.rgb().length];
    Arrays.setAll(rgb, i -> colourAt.applyAsInt(i, pixels.rgb()[i]));
    return new Pixels(pixels.width(), pixels.height(), rgb);
  }

  static byte[] png(Pixels pixels) {
    return CompactPng.encode(pixels.width(), pixels.height(), List.of(pixels).iterator());
  }

  static Box area(Pixels pixels) {
    return new Box(0, 0, pixels.width(), pixels.height());
  }

  static Picture picture(Pixels pixels) {
    return new Picture(
        List.of(new Picture.Screenshot(Viewpoint.band(area(pixels)), png(pixels))), List.of());
  }
}
