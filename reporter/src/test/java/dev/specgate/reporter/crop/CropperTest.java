package dev.specgate.reporter.crop;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.specgate.engine.result.Finding;
import dev.specgate.engine.result.Result;
import dev.specgate.engine.tree.Box;
import dev.specgate.reporter.Samples;
import dev.specgate.reporter.run.Crops;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class CropperTest {
  private static final int OUTLINE = 0xFFFF1F8F;
  private static final int WHITE = 0xFFFFFFFF;
  private static final int BLUE = 0xFF0000FF;

  @Test
  void bothCropsShowTheSamePlaceWithTheElementOutlined() throws IOException {
    Box want = new Box(400, 1000, 100, 40);
    Box got = new Box(400, 1040, 100, 40);
    byte[] before = page(1280, 2000, want);
    byte[] after = page(1280, 2000, got);

    Crops crops =
        crops(Samples.boxed("a", want, got), side -> side == Crops.Side.WANT ? before : after);

    BufferedImage left = image(crops.files().get("crops/cart.mobile/a.want.png"));
    BufferedImage right = image(crops.files().get("crops/cart.mobile/a.got.png"));
    assertThat(List.of(left.getWidth(), left.getHeight()))
        .isEqualTo(List.of(right.getWidth(), right.getHeight()));
    assertThat(firstRow(right, BLUE) - firstRow(left, BLUE)).isEqualTo(40);
    assertThat(firstRow(right, OUTLINE)).isEqualTo(firstRow(right, BLUE) - 4).isPositive();
  }

  @Test
  void aFullWidthElementIsShownOnTheNarrowestScreenWithItsWholeOutline() throws IOException {
    Box wide = new Box(0, 0, 1280, 40);
    Box narrow = new Box(0, 0, 375, 40);
    byte[] page = page(375, 200, narrow);
    Result result =
        Result.of(
            List.of(
                Samples.screen("cart", "desktop", Samples.boxed("a", wide, wide)),
                Samples.screen("cart", "mobile", Samples.boxed("a", narrow, narrow))));

    Crops crops = Cropper.of(result, (name, side) -> Optional.of(page));

    assertThat(crops.files())
        .containsOnlyKeys("crops/cart.mobile/a.want.png", "crops/cart.mobile/a.got.png");
    BufferedImage got = image(crops.files().get("crops/cart.mobile/a.got.png"));
    assertThat(
            List.of(got.getRGB(0, 20), got.getRGB(374, 20), got.getRGB(99, 0), got.getRGB(99, 43)))
        .containsOnly(OUTLINE);
  }

  @Test
  void anyBoxIsClampedToThePicture() throws IOException {
    byte[] page = page(377, 211, new Box(0, 0, 0, 0));
    Random random = new Random(5);
    Supplier<Box> box =
        () ->
            new Box(
                random.nextInt(1500) / 3.0 - 100,
                random.nextInt(900) / 3.0 - 60,
                random.nextInt(4) * 377 / 3.0,
                random.nextInt(3) * 211 / 3.0);
    for (int i = 0; i < 40; i++) {
      for (byte[] png :
          crops(Samples.boxed("a", box.get(), box.get()), side -> page).files().values()) {
        assertThat(image(png).getWidth()).isBetween(1, 377);
        assertThat(image(png).getHeight()).isBetween(1, 211);
      }
    }
    Box nowhere = new Box(Double.NaN, -9999, Double.POSITIVE_INFINITY, 1);
    assertThat(crops(Samples.boxed("a", nowhere, nowhere), side -> page).files()).isEmpty();
  }

  @Test
  void anLfsPointerOrATornPictureLosesOnlyItsCrop() throws IOException {
    Box box = new Box(10, 10, 20, 20);
    byte[] page = page(300, 300, box);
    for (byte[] broken :
        List.of(
            "version https://git-lfs.github.com/spec/v1\n".getBytes(UTF_8),
            Arrays.copyOf(page, 50),
            new byte[0])) {
      assertThat(
              crops(Samples.boxed("a", box, box), side -> side == Crops.Side.WANT ? broken : page)
                  .files())
          .containsOnlyKeys("crops/cart.mobile/a.got.png");
    }
  }

  @Test
  void cropsAreBoundedInNumber() throws IOException {
    Box box = new Box(10, 10, 20, 20);
    byte[] page = page(60, 60, box);
    Finding[] many =
        IntStream.range(0, 2000)
            .mapToObj(i -> Samples.boxed("f" + i, box, box))
            .toArray(Finding[]::new);

    Crops crops =
        Cropper.of(
            Result.of(List.of(Samples.screen("cart", "mobile", many))),
            (name, side) -> Optional.of(page));

    assertThat(crops.files()).hasSize(48);
  }

  private static Crops crops(Finding finding, Function<Crops.Side, byte[]> pictures) {
    return Cropper.of(
        Result.of(List.of(Samples.screen("cart", "mobile", finding))),
        (name, side) -> Optional.of(pictures.apply(side)));
  }

  private static byte[] page(int width, int height, Box blue) throws IOException {
    BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        image.setRGB(x, y, blue.contains(new Box(x, y, 1, 1)) ? BLUE : WHITE);
      }
    }
    ByteArrayOutputStream png = new ByteArrayOutputStream();
    ImageIO.write(image, "png", png);
    return png.toByteArray();
  }

  private static BufferedImage image(byte[] png) throws IOException {
    return ImageIO.read(new ByteArrayInputStream(png));
  }

  private static int firstRow(BufferedImage image, int colour) {
    return IntStream.range(0, image.getHeight())
        .filter(y -> image.getRGB(image.getWidth() / 2, y) == colour)
        .findFirst()
        .orElseThrow();
  }
}
