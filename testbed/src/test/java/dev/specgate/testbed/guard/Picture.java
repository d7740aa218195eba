package dev.specgate.testbed.guard;

import static org.assertj.core.api.Assertions.assertThat;

import dev.specgate.testbed.harness.Io;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.util.HexFormat;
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

  /** A GIF of one pixel that is red and blue in turn, every 20 ms. */
  static byte[] blinking() {
    String frame = "21f9040002000000" + "2c000000000100010000" + "0202%s0100";
    return HexFormat.of()
        .parseHex(
            "47494638396101000100800000"
                + "ff00000000ff"
                + "21ff0b4e45545343415045322e300301000000"
                + frame.formatted("44")
                + frame.formatted("4c")
                + "3b");
  }
}
