package dev.specgate.engine.design.pair;

import dev.specgate.engine.cause.Axis;
import dev.specgate.engine.design.mark.Mark;
import java.util.List;
import java.util.Map;

/**
 * Puts the partners of look-alikes in order. The least sum of squared moves is the same however far
 * the whole group has shifted.
 */
final class Crossings {
  /** A larger group is left as it is. */
  private static final int MOST = 200;

  private Crossings() {}

  static void undo(List<Mark> group, Map<Mark, Mark> partners) {
    for (boolean swapped = group.size() > 1 && group.size() <= MOST; swapped; ) {
      swapped = false;
      for (Mark a : group) {
        for (Mark b : group) {
          Mark ofA = partners.get(a);
          Mark ofB = partners.get(b);
          if (ofA != null
              && ofB != null
              && move(a, ofB) + move(b, ofA) < move(a, ofA) + move(b, ofB) - 0.01) {
            partners.put(a, ofB);
            partners.put(b, ofA);
            swapped = true;
          }
        }
      }
    }
  }

  private static double move(Mark want, Mark got) {
    double dx = Axis.X.centre(got.box()) - Axis.X.centre(want.box());
    double dy = Axis.Y.centre(got.box()) - Axis.Y.centre(want.box());
    return dx * dx + dy * dy;
  }
}
