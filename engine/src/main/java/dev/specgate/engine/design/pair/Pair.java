package dev.specgate.engine.design.pair;

import dev.specgate.engine.design.mark.Mark;
import dev.specgate.engine.design.mark.Rule;
import dev.specgate.engine.design.mark.Wording;
import dev.specgate.engine.tree.Box;
import dev.specgate.engine.tree.Node;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A mark of the design and the one on the page that stands for it.
 *
 * @param carrier the element whose key made the pair, if one did
 * @param sure false when another partner would have done nearly as well
 */
public record Pair(Mark want, Mark got, @Nullable Node carrier, boolean sure) {
  public boolean isText() {
    return want.isText() && got.isText();
  }

  public boolean hasPicture() {
    return want.isPicture() || got.isPicture();
  }

  public boolean sameWords() {
    return Wording.folded(want.text()).equals(Wording.folded(got.text()));
  }

  /** Of the boxes that each side offers, the two that are nearest in size: want, then got. */
  public List<Box> boxes() {
    Optional<Rule> wantRule = want.rule();
    Optional<Rule> gotRule = got.rule();
    if (wantRule.isPresent() && gotRule.isPresent()) {
      return List.of(wantRule.get().box(), gotRule.get().box());
    }
    double wantOutset = want.outset();
    double gotOutset = got.outset();
    // A stroke outside one box and inside the other may come to the same thing.
    List<Box> best = List.of(want.box().grown(wantOutset), got.box().grown(gotOutset));
    if (Math.abs(wantOutset - gotOutset) > 1 && !hasPicture()) {
      return best;
    }
    for (Box wanted : want.boxes) {
      for (Box found : got.boxes) {
        if (unlikeness(wanted, found) < unlikeness(best.getFirst(), best.get(1)) - 0.01) {
          best = List.of(wanted, found);
        }
      }
    }
    return best;
  }

  /** A picture of the wrong size keeps its shape. */
  private static double unlikeness(Box a, Box b) {
    return misfit(a, b) + Math.abs(a.width() - b.width() - (a.height() - b.height())) / 2;
  }

  public static double misfit(Box a, Box b) {
    return Math.abs(a.width() - b.width()) + Math.abs(a.height() - b.height());
  }
}
