package dev.specgate.engine.match;

import static org.assertj.core.api.Assertions.assertThat;

import dev.specgate.engine.cause.Cause;
import dev.specgate.engine.cause.Comparison;
import dev.specgate.engine.tolerance.Profile;
import dev.specgate.engine.tree.Block;
import dev.specgate.engine.tree.Names;
import dev.specgate.engine.tree.Node;
import dev.specgate.engine.tree.Property;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;

/** Holds on random pages. A failure names its seed. */
class MatchingTest {
  private static final int SEEDS = 300;

  @Test
  void aRefactorLeavesEveryTextWithItsPartnerAndNoCause() {
    forEachPage((page, random) -> {
      Node want = page.layOut();
      refactor(page, random);
      Node got = page.layOut();

      assertTextsPair(want, got);
      assertThat(Comparison.causes(want, got, Profile.DRIFT)).isEmpty();
    });
  }

  @Test
  void anInsertedItemIsOneCauseInBothDirections() {
    forEachPage((page, random) -> {
      Node want = page.layOut();
      List<Block> siblings = any(containers(page), random).children;
      siblings.add(random.nextInt(siblings.size() + 1), new Block("li", Block.line("Another")));
      Node got = page.layOut();

      assertTextsPair(want, got);
      assertThat(Comparison.causes(want, got, Profile.DRIFT))
          .extracting(Cause::got)
          .containsExactly("present");
      assertThat(Comparison.causes(got, want, Profile.DRIFT))
          .extracting(Cause::got)
          .containsExactly("absent");
    });
  }

  @Test
  void aDefectIsNamedAmidARefactor() {
    forEachPage((page, random) -> {
      Node want = page.layOut();
      Block line = any(page.all().stream().filter(block -> block.text != null).toList(), random);
      line.set(Property.MARGIN_TOP, "7px");
      refactor(page, random);

      assertThat(Comparison.causes(want, page.layOut(), Profile.DRIFT))
          .extracting(cause -> cause.property() + " " + Names.excerpt(cause.node()))
          .containsExactly("margin-top " + line.text);
    });
  }

  @Test
  void shuffledSiblingsKeepTheirPartners() {
    forEachPage((page, random) -> {
      Node want = page.layOut();
      Collections.shuffle(any(containers(page), random).children, random);
      Node got = page.layOut();

      assertTextsPair(want, got);
      assertThat(Comparison.causes(want, got, Profile.DRIFT))
          .allMatch(cause -> cause.property().equals("place"));
    });
  }

  @Test
  void partnersAreMutualEvenBetweenUnrelatedPages() {
    forEachPage((page, random) -> {
      Node want = page.layOut();
      Node got = Block.random(random).layOut();
      Matching matching = Matching.of(want, got);

      for (Node node : want.flatten()) {
        Node partner = matching.partner(node);
        assertThat(partner == null || matching.partner(partner) == node).isTrue();
      }
      assertThat(Comparison.causes(want, got, Profile.DRIFT)).isNotEmpty();
    });
  }

  /** Swaps tags, renames every class, and wraps runs of siblings. */
  private static void refactor(Block page, Random random) {
    for (Block block : page.all()) {
      block.classes = block.classes == null ? null : "x" + block.classes.hashCode();
      block.tag = block != page && random.nextInt(4) == 0 ? "article" : block.tag;
      if (!block.children.isEmpty() && random.nextInt(4) == 0) {
        int from = random.nextInt(block.children.size());
        List<Block> run =
            block.children.subList(from, from + 1 + random.nextInt(block.children.size() - from));
        Block wrapper = new Block("div", run.toArray(Block[]::new));
        run.clear();
        run.add(wrapper);
      }
    }
  }

  private static void assertTextsPair(Node want, Node got) {
    Matching matching = Matching.of(want, got);
    assertThat(want.flatten())
        .filteredOn(Node::isText)
        .allSatisfy(text ->
            assertThat(matching.partner(text)).extracting(Node::text).isEqualTo(text.text()));
  }

  private static List<Block> containers(Block page) {
    return page.all().stream().filter(block -> block.text == null).toList();
  }

  private static Block any(List<Block> blocks, Random random) {
    return blocks.get(random.nextInt(blocks.size()));
  }

  private static void forEachPage(BiConsumer<Block, Random> property) {
    for (int seed = 0; seed < SEEDS; seed++) {
      Random random = new Random(seed);
      try {
        property.accept(Block.random(random), random);
      } catch (AssertionError e) {
        throw new AssertionError("Seed " + seed + ": " + e.getMessage(), e);
      }
    }
  }
}
