package dev.specgate.engine.design.verify;

import dev.specgate.engine.cause.Axis;
import dev.specgate.engine.design.pair.Item;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Children of one container, indexed by height so that finding neighbours takes only those near.
 */
final class Lineup {
  /** {@code reach} is how far down this item, or any that starts above it, goes. */
  private record Row(int index, Item item, double reach) {}

  private final Item container;
  private final List<Row> rows = new ArrayList<>();

  Lineup(Item container, List<Item> items) {
    this.container = container;
    double reach = Double.NEGATIVE_INFINITY;
    for (int i :
        IntStream.range(0, items.size())
            .boxed()
            .sorted(Comparator.comparingDouble(at -> items.get(at).want.y()))
            .toList()) {
      reach = Math.max(reach, items.get(i).want.bottom());
      rows.add(new Row(i, items.get(i), reach));
    }
  }

  /** The links to {@code item} from those that come right before it, or else from the edge. */
  List<Link> into(Item item, Axis axis) {
    List<Item> earlier = earlier(item, axis);
    Set<Item> nearest =
        new LinkedHashSet<>(
            last(earlier.stream().filter(other -> linesUp(other, item, axis)).toList(), axis));
    // Blocks follow each other down the page even where they do not line up.
    if (axis == Axis.Y) {
      nearest.addAll(last(earlier, axis));
    }
    return nearest.isEmpty()
        ? List.of(new Link(container, null, item, axis))
        : nearest.stream().map(other -> new Link(container, other, item, axis)).toList();
  }

  /** Whether nothing comes after {@code item}. */
  boolean isLast(Item item, Axis axis) {
    int from = axis == Axis.Y ? rows.size() : above(item.want.bottom());
    for (int i = from - 1; i >= 0 && rows.get(i).reach >= item.want.y(); i--) {
      Item other = rows.get(i).item;
      if (Link.precedes(item, other, axis) && (axis == Axis.Y || linesUp(other, item, axis))) {
        return false;
      }
    }
    return true;
  }

  /** Those that precede it, in their given order, less some that a nearer one hides. */
  private List<Item> earlier(Item item, Axis axis) {
    List<Row> found = new ArrayList<>();
    double floor = axis == Axis.X ? item.want.y() : Double.NEGATIVE_INFINITY;
    int from = above(axis == Axis.X ? item.want.bottom() : item.want.y());
    for (int i = from - 1; i >= 0 && rows.get(i).reach >= floor; i--) {
      Item other = rows.get(i).item;
      if (Link.precedes(other, item, axis)) {
        found.add(rows.get(i));
        if (axis == Axis.Y && linesUp(other, item, axis)) {
          floor = Math.max(floor, other.want.y());
        }
      }
    }
    found.sort(Comparator.comparingInt(Row::index));
    return found.stream().map(Row::item).toList();
  }

  /** How many start above {@code y}. */
  private int above(double y) {
    int low = 0;
    int high = rows.size();
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (rows.get(middle).item.want.y() < y) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  private static boolean linesUp(Item a, Item b, Axis axis) {
    return axis.other().overlap(a.want, b.want) > 0;
  }

  private static List<Item> last(List<Item> items, Axis axis) {
    if (items.isEmpty()) {
      return items;
    }
    Item latest = Collections.max(items, Comparator.comparingDouble(item -> axis.start(item.want)));
    return items.stream().filter(item -> !Link.precedes(item, latest, axis)).toList();
  }
}
