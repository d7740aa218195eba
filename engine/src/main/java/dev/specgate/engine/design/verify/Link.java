package dev.specgate.engine.design.verify;

import dev.specgate.engine.cause.Axis;
import dev.specgate.engine.design.pair.Item;
import dev.specgate.engine.tree.Box;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The space between two neighbours. Where one is null, it is the space to the container's edge. */
record Link(Item container, @Nullable Item before, @Nullable Item after, Axis axis) {
  double wantFrom() {
    return before == null ? axis.start(container.want) : axis.end(before.want);
  }

  double wantTo() {
    return after == null ? axis.end(container.want) : axis.start(after.want);
  }

  double want() {
    return wantTo() - wantFrom();
  }

  /** How much wider it is on the page. */
  double excess() {
    return (after == null ? container.endShift(axis) : after.startShift(axis))
        - (before == null ? container.startShift(axis) : before.endShift(axis));
  }

  /** The excess, less what is in doubt. */
  double certainExcess() {
    double slack =
        (before == null ? 0 : before.slack(axis)) + (after == null ? 0 : after.slack(axis));
    return Math.max(0, Math.abs(excess()) - slack);
  }

  /** The strip between the two, in the design or on the page. */
  Box strip(boolean inDesign) {
    Function<Item, Box> box = item -> inDesign ? item.want : item.got;
    double from = before == null ? axis.start(box.apply(container)) : axis.end(box.apply(before));
    double to = after == null ? axis.end(box.apply(container)) : axis.start(box.apply(after));
    if (axis == Axis.Y) {
      Box whole = box.apply(container);
      return new Box(whole.x(), from, whole.width(), to - from);
    }
    Box row =
        Stream.of(before, after)
            .filter(Objects::nonNull)
            .map(box)
            .reduce(Box::union)
            .orElse(box.apply(container));
    return new Box(from, row.y(), to - from, row.height());
  }

  /** Allows for the overlap of a negative gap. */
  static boolean precedes(Item a, Item b, Axis axis) {
    return axis.start(a.want) < axis.start(b.want)
        && axis.end(a.want) < axis.end(b.want)
        && axis.overlap(a.want, b.want) <= Math.min(axis.size(a.want), axis.size(b.want)) / 2;
  }
}
