package dev.specgate.engine.cause;

import dev.specgate.engine.tree.Box;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * Many things with a box on a page, kept by their height on it, so that those near a place are
 * found fast.
 */
final class Areas<T> {
  private static final int STRIP = 128;

  /** A page is at most five million pixels tall, though a box may claim to be taller. */
  private static final int LAST_STRIP = 5_000_000 / STRIP;

  /** A box across more strips than this is kept once, and tried for every place. */
  private static final int MOST_STRIPS = 64;

  private record Entry<T>(Box box, T thing) {}

  private final Map<Integer, List<Entry<T>>> strips = new HashMap<>();
  private final List<Entry<T>> tall = new ArrayList<>();

  void add(Box box, T thing) {
    Entry<T> entry = new Entry<>(box, thing);
    if (strip(box.bottom()) - strip(box.y()) > MOST_STRIPS) {
      tall.add(entry);
      return;
    }
    for (int strip = strip(box.y()); strip <= strip(box.bottom()); strip++) {
      strips.computeIfAbsent(strip, _ -> new ArrayList<>()).add(entry);
    }
  }

  boolean touches(Box box) {
    return anyAt(box, _ -> true);
  }

  /** Shows {@code action} all that overlaps the box, some of it more than once. */
  void eachAt(Box box, Consumer<T> action) {
    anyAt(
        box,
        thing -> {
          action.accept(thing);
          return false;
        });
  }

  /** Whether something that overlaps the box passes the test. */
  boolean anyAt(Box box, Predicate<T> test) {
    Predicate<Entry<T>> found = entry -> entry.box.overlaps(box) && test.test(entry.thing);
    for (int strip = strip(box.y()); strip <= strip(box.bottom()); strip++) {
      if (strips.getOrDefault(strip, List.of()).stream().anyMatch(found)) {
        return true;
      }
    }
    return tall.stream().anyMatch(found);
  }

  private static int strip(double y) {
    return Math.clamp((long) (y / STRIP), 0, LAST_STRIP);
  }
}
