package dev.specgate.engine.lock;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.specgate.engine.Fault;
import dev.specgate.engine.paint.Fingerprint;
import dev.specgate.engine.paint.Offset;
import dev.specgate.engine.paint.Viewpoint;
import dev.specgate.engine.tolerance.Css;
import dev.specgate.engine.tree.Block;
import dev.specgate.engine.tree.Box;
import dev.specgate.engine.tree.Node;
import dev.specgate.engine.tree.Property;
import dev.specgate.engine.tree.Shorthand;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class LockFormatTest {
  private static final Environment MACHINE =
      new Environment("chromium 1", "linux", "x64", "f", "drift");
  private static final List<String> AWKWARD =
      List.of("\"", "\\", "\n", "\r", "\0", "\u2028", "é", "😀", "},{", "</script>", " ", "a");

  @Test
  void randomLocksComeBackAsTheyWereWritten() {
    for (int seed = 0; seed < 300; seed++) {
      Random random = new Random(seed);
      Lock lock = randomLock(random);
      byte[] bytes = LockFormat.write(lock);

      Lock read = LockFormat.read(bytes, "seed " + seed);

      assertThat(LockFormat.write(read)).as("seed %d", seed).isEqualTo(bytes);
      assertThat(read.paint()).isEqualTo(lock.paint());
      assertThat(read.reason()).isEqualTo(lock.reason());
      assertThat(facts(read.root())).as("seed %d", seed).isEqualTo(facts(lock.root()));
      assertThat(new String(bytes, UTF_8).lines().filter(line -> line.startsWith("{\"depth\"")))
          .hasSameSizeAs(lock.root().flatten());
    }
  }

  @Test
  void aLockThatIsCutOffAnywhereIsRefused() {
    byte[] bytes = LockFormat.write(lock(Block.line("Cart"), "Why"));

    for (int length = 0; length < bytes.length - 1; length++) {
      byte[] part = Arrays.copyOf(bytes, length);
      assertThatThrownBy(() -> LockFormat.read(part, "cart.json"))
          .isInstanceOf(Fault.class)
          .hasMessageContainingAll("cart.json", "Restore it");
    }
  }

  @Test
  void aLockThatLostItsFingerprintIsRefused() {
    String text = new String(LockFormat.write(lock(Block.line("Cart"), "Why")), UTF_8);

    assertThatThrownBy(
            () -> LockFormat.read(text.replace("\"paint\"", "\"other\"").getBytes(UTF_8), "a"))
        .hasMessageContaining("damaged");
  }

  @Test
  void aLockSurvivesWindowsLineEndsAndAByteOrderMark() {
    byte[] bytes = LockFormat.write(randomLock(new Random(1)));
    String saved = "\uFEFF" + new String(bytes, UTF_8).replace("\n", "\r\n");

    assertThat(LockFormat.write(LockFormat.read(saved.getBytes(UTF_8), "cart.json")))
        .isEqualTo(bytes);
  }

  @Test
  void aMergeConflictAndANewerFormatSayWhatTheyAre() {
    String text = new String(LockFormat.write(lock(Block.line("Cart"), "Why")), UTF_8);

    assertThatThrownBy(
            () -> LockFormat.read(text.replace("[\n", "[\n<<<<<<< HEAD\n").getBytes(UTF_8), "a"))
        .hasMessageContaining("merge conflict");
    assertThatThrownBy(() ->
            LockFormat.read(text.replace("\"format\": 2", "\"format\": 3").getBytes(UTF_8), "a"))
        .hasMessageContaining("Upgrade");
  }

  @Test
  void aSectionThatMovesChangesItsOwnLineAndItsParents() {
    Block section = Block.random(new Random(2));
    Block page = new Block("html", Block.line("Cart"), section);
    List<String> before = lines(page);
    section.set(Property.MARGIN_TOP, "24px");

    assertThat(lines(page)).filteredOn(line -> !before.contains(line)).hasSize(2);
  }

  private static List<String> lines(Block page) {
    return new String(LockFormat.write(lock(page, "Why")), UTF_8).lines().toList();
  }

  private static List<Object> facts(Node root) {
    return root.flatten().stream()
        .<Object>map(node ->
            Arrays.asList(
                node.identity(),
                node.text(),
                node.style(),
                node.children().size(),
                Css.format(node.box().y()),
                Css.format(node.box().height())))
        .toList();
  }

  private static Lock randomLock(Random random) {
    Block page = Block.random(random);
    for (Block block : page.all()) {
      block.text = block.text == null ? null : awkward(random);
      block.classes = awkward(random);
      block.nudge = random.nextInt(-9000, 9000) / 100.0;
      Property property = any(List.of(Property.values()), random);
      if (property != Property.MARGIN_TOP && property != Property.PADDING_TOP) {
        block.set(property, awkward(random));
      }
      if (random.nextInt(4) == 0) {
        any(List.of(Shorthand.values()), random)
            .longhands()
            .forEach(side -> block.set(side, "3px"));
      }
    }
    return lock(page, awkward(random));
  }

  private static <T> T any(List<T> all, Random random) {
    return all.get(random.nextInt(all.size()));
  }

  private static Lock lock(Block page, String reason) {
    Box area = new Box(0, 0, 800, 600);
    Fingerprint paint =
        new Fingerprint(
            List.of(
                new Fingerprint.Entry(Viewpoint.uncovered(area), "0123456789ab", "ffffff,,"),
                new Fingerprint.Entry(
                    new Viewpoint(area, 1, new Offset(0, 480), false), "ba9876543210", "eeeeee")));
    return new Lock(reason, MACHINE, Map.of("viewport", "800x600"), null, page.layOut(), paint);
  }

  private static String awkward(Random random) {
    return random.ints(4, 0, AWKWARD.size()).mapToObj(AWKWARD::get).collect(Collectors.joining());
  }
}
