package dev.specgate.engine.design.verify;

import dev.specgate.engine.cause.Axis;
import dev.specgate.engine.design.pair.Item;
import dev.specgate.engine.tree.Box;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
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

  /** The links to {@code item} from those that come right before it, or else from the edge. */
  static List<Link> into(Item item, Item container, Collection<Item> siblings, Axis axis) {
    List<Item> earlier = new ArrayList<>();
    List<Item> inLine = new ArrayList<>();
    for (Item other : siblings) {
      boolean linesUp = axis.other().overlap(other.want, item.want) > 0;
      if ((linesUp || axis == Axis.Y) && precedes(other, item, axis)) {
        earlier.add(other);
        if (linesUp) {
          inLine.add(other);
        }
      }
    }
    Set<Item> nearest = new LinkedHashSet<>(last(inLine, axis));
    // Blocks follow each other down the page even where they do not line up.
    if (axis == Axis.Y) {
      nearest.addAll(last(earlier, axis));
    }
    return nearest.isEmpty()
        ? List.of(new Link(container, null, item, axis))
        : nearest.stream().map(other -> new Link(container, other, item, axis)).toList();
  }

  /** Whether nothing comes after {@code item}. */
  static boolean isLast(Item item, Collection<Item> siblings, Axis axis) {
    return siblings.stream()
        .noneMatch(
            other ->
                precedes(item, other, axis)
                    && (axis == Axis.Y || axis.other().overlap(other.want, item.want) > 0));
  }

  /** Allows for the overlap of a negative gap. */
  static boolean precedes(Item a, Item b, Axis axis) {
    return axis.start(a.want) < axis.start(b.want)
        && axis.end(a.want) < axis.end(b.want)
        && axis.overlap(a.want, b.want) <= Math.min(axis.size(a.want), axis.size(b.want)) / 2;
  }

  private static List<Item> last(List<Item> items, Axis axis) {
    if (items.isEmpty()) {
      return items;
    }
    Item latest = Collections.max(items, Comparator.comparingDouble(item -> axis.start(item.want)));
    return items.stream().filter(item -> !precedes(item, latest, axis)).toList();
  }
}
