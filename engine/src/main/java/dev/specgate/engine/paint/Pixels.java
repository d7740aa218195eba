package dev.specgate.engine.paint;

import dev.specgate.engine.tree.Box;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Optional;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** A decoded picture. {@code rgb} holds its rows from the top, each pixel as 0xRRGGBB. */
@SuppressWarnings("ArrayRecordComponent")
record Pixels(int width, int height, int[] rgb) {
  /** A screenshot that the browser has just taken. */
  static Pixels of(Picture.Screenshot screenshot) {
    Box area = screenshot.viewpoint().area();
    return decode(screenshot.png(), new Box(0, 0, area.width(), area.height()))
        .orElseThrow(() -> new IllegalStateException("The screenshot does not cover " + area));
  }

  /** Empty when the bytes are no PNG, as a Git LFS pointer is not, or when it lacks that part. */
  static Optional<Pixels> decode(byte[] png, Box part) {
    ImageReader reader = ImageIO.getImageReadersByFormatName("png").next();
    try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(png))) {
      reader.setInput(in, true, true);
      if (reader.getWidth(0) != part.width() || reader.getHeight(0) < part.bottom()) {
        return Optional.empty();
      }
      ImageReadParam rows = reader.getDefaultReadParam();
      rows.setSourceRegion(
          new Rectangle(0, (int) part.y(), (int) part.width(), (int) part.height()));
      BufferedImage image = reader.read(0, rows);
      return Optional.of(new Pixels(image.getWidth(), image.getHeight(), rgbOf(image)));
    } catch (IOException notAPicture) {
      return Optional.empty();
    } finally {
      reader.dispose();
    }
  }

  /** {@code getRGB} takes ten times as long on the kind of picture that screenshots are. */
  private static int[] rgbOf(BufferedImage image) {
    int width = image.getWidth();
    int[] rgb = new int[width * image.getHeight()];
    if (image.getType() == BufferedImage.TYPE_3BYTE_BGR) {
      byte[] bgr = ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
      for (int i = 0, at = 0; i < rgb.length; i++, at += 3) {
        rgb[i] = (bgr[at + 2] & 255) << 16 | (bgr[at + 1] & 255) << 8 | (bgr[at] & 255);
      }
    } else {
      image.getRGB(0, 0, width, image.getHeight(), rgb, 0, width);
      for (int i = 0; i < rgb.length; i++) {
        rgb[i] &= 0xFFFFFF;
      }
    }
    return rgb;
  }

  /** The nearest pixel, for a place outside the picture. */
  int at(int x, int y) {
    return rgb[Math.clamp(y, 0, height - 1) * width + Math.clamp(x, 0, width - 1)];
  }

  /** Red for 0, green for 1, blue for 2. */
  static int channel(int rgb, int index) {
    return rgb >> (16 - 8 * index) & 255;
  }

  /** The most levels, of 255, by which two colours differ in any channel. */
  static int levelsBetween(int one, int other) {
    int most = 0;
    for (int index = 0; index < 3; index++) {
      most = Math.max(most, Math.abs(channel(one, index) - channel(other, index)));
    }
    return most;
  }
}
