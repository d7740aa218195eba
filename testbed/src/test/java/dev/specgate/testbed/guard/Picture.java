package dev.specgate.testbed.guard;

import static org.assertj.core.api.Assertions.assertThat;

import dev.specgate.testbed.harness.Io;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;

/** A PNG that specgate wrote. */
record Picture(BufferedImage image) {
  static Picture read(Path file) {
    assertThat(file).exists();
    return new Picture(Io.get(() -> ImageIO.read(file.toFile())));
  }

  /** A PNG of one colour. */
  static byte[] filled(int width, int height, int rgb) {
    BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    int[] pixels = IntStream.generate(() -> rgb).limit((long) width * height).toArray();
    image.setRGB(0, 0, width, height, pixels, 0, width);
    ByteArrayOutputStream png = new ByteArrayOutputStream();
    Io.get(() -> ImageIO.write(image, "png", png));
    return png.toByteArray();
  }

  /** How many pixels have exactly this colour. */
  long count(int rgb) {
    int width = image.getWidth();
    return IntStream.of(image.getRGB(0, 0, width, image.getHeight(), null, 0, width))
        .filter(pixel -> (pixel & 0xffffff) == rgb)
        .count();
  }
}
