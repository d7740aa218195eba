package dev.specgate.engine.paint;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Optional;
import java.util.Random;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class ReferencePictureTest {
  @Test
  void anotherDecoderGetsEveryPixelBack() {
    for (int seed = 0; seed < 40; seed++) {
      Random random = new Random(seed);
      Pixels pixels = Drawings.random(random, 1 + random.nextInt(200), 1 + random.nextInt(900));

      assertThat(Pixels.decode(Drawings.png(pixels), Drawings.area(pixels)).orElseThrow().rgb())
          .as("seed %d", seed)
          .isEqualTo(pixels.rgb());
    }
  }

  @Test
  void theRowsBelowAChangeKeepTheirBytes() {
    Random random = new Random(3);
    Pixels was =
        Drawings.changed(Drawings.random(random, 100, 2000), (_, rgb) -> rgb ^ random.nextInt(4));
    Pixels shorter = new Pixels(100, 1990, Arrays.copyOfRange(was.rgb(), 1000, was.rgb().length));

    String before = HexFormat.of().formatHex(Drawings.png(was));
    String after = HexFormat.of().formatHex(Drawings.png(shorter));

    assertThat(before.contains(after.substring(after.length() / 4, after.length() - 100))).isTrue();
  }

  @Test
  void aFileWithTheSamePixelsIsKept() throws IOException {
    Pixels pixels = Drawings.random(new Random(5), 80, 60);
    BufferedImage image = new BufferedImage(80, 60, BufferedImage.TYPE_INT_RGB);
    image.setRGB(0, 0, 80, 60, pixels.rgb(), 0, 80);
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    ImageIO.write(image, "png", file);
    Optional<byte[]> old = Optional.of(file.toByteArray());
    Pixels other = Drawings.changed(pixels, (i, rgb) -> i == 7 ? rgb ^ 1 : rgb);

    assertThat(ReferencePicture.of(Drawings.picture(pixels), old)).isEqualTo(file.toByteArray());
    assertThat(ReferencePicture.of(Drawings.picture(other), old)).isEqualTo(Drawings.png(other));
  }
}
