package dev.specgate.engine.design.verify;

import dev.specgate.engine.cause.Axis;
import dev.specgate.engine.cause.OffsetConsensus;
import dev.specgate.engine.design.mark.Lineage;
import dev.specgate.engine.design.pair.Item;
import dev.specgate.engine.tolerance.Scale;
import dev.specgate.engine.tree.Box;
import dev.specgate.engine.tree.Property;
import java.util.Comparator;
import java.util.List;

/** Finds a shift that all of a page shares, such as that of a status bar which it does not have. */
final class FrameShift {
  private FrameShift() {}

  /** Where on the page the frame's corner is. */
  static Box origin(Item frame, Differences differences) {
    List<Item> flowing =
        frame.children.stream()
            .filter(item ->
                Lineage.of(item.pair.got().outer()).stream()
                    .noneMatch(node -> node.value(Property.POSITION).equals("fixed")))
            .toList();
    return new Box(shift(flowing, Axis.X, differences), shift(flowing, Axis.Y, differences), 0, 0);
  }

  /** Down the page small errors add up, so there the topmost thing decides. */
  private static double shift(List<Item> items, Axis axis, Differences differences) {
    if (items.stream()
        .anyMatch(item ->
            differences.tolerates(Scale.LENGTH, item.startShift(axis))
                || (axis == Axis.X && isInPlace(item, differences)))) {
      return 0;
    }
    double first =
        items.stream()
            .min(Comparator.comparingDouble(item -> axis.start(item.want)))
            .map(item -> item.startShift(axis))
            .orElse(0.0);
    return axis == Axis.Y
        ? first
        : OffsetConsensus.of(items.stream().mapToDouble(item -> item.startShift(axis)).toArray())
            .orElse(first);
  }

  /** A box that kept its centre or its right edge was squeezed, not shifted. */
  private static boolean isInPlace(Item item, Differences differences) {
    return differences.tolerates(Scale.LENGTH, item.centreShift(Axis.X))
        || (item.text == null && differences.tolerates(Scale.LENGTH, item.endShift(Axis.X)));
  }
}
