package dev.specgate.engine.paint;

import static org.assertj.core.api.Assertions.assertThat;

import dev.specgate.engine.tree.Box;
import dev.specgate.engine.tree.Identity;
import dev.specgate.engine.tree.Node;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Seeded properties, each with the reference picture and with only the fingerprint. */
class PaintChangesTest {
  private static final int SEEDS = 60;
  private static final int WIDTH = 300;
  private static final int HEIGHT = 200;

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void roundingIsNeverVisible(boolean withPicture) {
    for (int seed = 0; seed < SEEDS; seed++) {
      Random random = new Random(seed);
      Pixels was = Drawings.random(random, WIDTH, HEIGHT);
      Pixels is = Drawings.changed(was, (_, rgb) -> rgb ^ (random.nextInt() & 0x010101));

      assertThat(changes(tree(random), was, is, withPicture))
          .as("seed %d", seed)
          .isNotEmpty()
          .noneMatch(change -> change.amount().isVisible());
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aDotOfThreePixelsASideIsFoundWhereItIs(boolean withPicture) {
    for (int seed = 0; seed < SEEDS; seed++) {
      Random random = new Random(seed);
      Pixels was = Drawings.random(random, WIDTH, HEIGHT);
      Box dot = new Box(random.nextInt(WIDTH - 3), random.nextInt(HEIGHT - 3), 3, 3);
      Pixels is = Drawings.changed(was, (i, rgb) -> dot.contains(pixel(i)) ? rgb ^ 0x808080 : rgb);

      assertThat(changes(tree(random), was, is, withPicture))
          .as("seed %d", seed)
          .allMatch(change -> change.bounds().overlaps(dot))
          .anyMatch(change -> change.amount().isVisible());
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void oneLevelInOnePixelIsKnownToDiffer(boolean withPicture) {
    for (int seed = 0; seed < SEEDS; seed++) {
      Random random = new Random(seed);
      Pixels was = Drawings.random(random, WIDTH, HEIGHT);
      int place = random.nextInt(WIDTH * HEIGHT);
      Pixels is = Drawings.changed(was, (i, rgb) -> i == place ? rgb ^ 1 : rgb);

      assertThat(changes(tree(random), was, is, withPicture)).as("seed %d", seed).hasSize(1);
    }
  }

  @Test
  void thePictureOfAnotherLockHidesNothingAndShowsNothing() {
    Random random = new Random(1);
    Node root = tree(random);
    Pixels locked = Drawings.random(random, WIDTH, HEIGHT);
    Pixels other = Drawings.changed(locked, (i, rgb) -> i < 20 * WIDTH ? ~rgb & 0xFFFFFF : rgb);
    Pixels rounded = Drawings.changed(locked, (_, rgb) -> rgb ^ 1);
    Optional<byte[]> beside = Optional.of(Drawings.png(other));

    assertThat(changes(root, locked, other, beside))
        .anyMatch(change -> change.amount().isVisible());
    assertThat(changes(root, locked, rounded, beside))
        .noneMatch(change -> change.amount().isVisible());
  }

  private static Box pixel(int index) {
    int row = index / WIDTH;
    return new Box(index % WIDTH, row, 1, 1);
  }

  private static Node tree(Random random) {
    Node root = new Node(null, Identity.of("html"), new Box(0, 0, WIDTH, HEIGHT), Map.of(), null);
    for (int i = random.nextInt(12); i > 0; i--) {
      Box box =
          new Box(
              random.nextDouble(-20, WIDTH),
              random.nextDouble(-20, HEIGHT),
              random.nextDouble(200),
              random.nextDouble(90));
      var _ = new Node(root, Identity.of("div"), box, Map.of(), null);
    }
    return root;
  }

  private static List<PixelChange> changes(Node root, Pixels was, Pixels is, boolean withPicture) {
    return changes(root, was, is, withPicture ? Optional.of(Drawings.png(was)) : Optional.empty());
  }

  private static List<PixelChange> changes(
      Node root, Pixels was, Pixels is, Optional<byte[]> beside) {
    return PaintChanges.between(
            View.of(root, Fingerprint.of(root, Drawings.picture(was)), () -> beside),
            View.of(root, Drawings.picture(is)),
            node -> node,
            _ -> Offset.NONE,
            1)
        .inPlace();
  }
}
