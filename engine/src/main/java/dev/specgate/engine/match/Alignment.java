package dev.specgate.engine.match;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Ways to line up two sequences. */
public final class Alignment {
  /** The worth of pairing two positions; at zero or less they stay apart. */
  interface Worth {
    double of(int first, int second);
  }

  private Alignment() {}

  /** The pairs of positions, in order on both sides, that are worth the most together. */
  static List<int[]> best(int firsts, int seconds, Worth worth) {
    double[][] rest = new double[firsts + 1][seconds + 1];
    for (int i = firsts - 1; i >= 0; i--) {
      for (int j = seconds - 1; j >= 0; j--) {
        double own = worth.of(i, j);
        rest[i][j] =
            Math.max(
                own > 0 ? own + rest[i + 1][j + 1] : 0, Math.max(rest[i + 1][j], rest[i][j + 1]));
      }
    }
    List<int[]> pairs = new ArrayList<>();
    for (int i = 0, j = 0; i < firsts && j < seconds; ) {
      double own = worth.of(i, j);
      if (own > 0 && own + rest[i + 1][j + 1] >= rest[i][j]) {
        pairs.add(new int[] {i++, j++});
      } else if (rest[i + 1][j] >= rest[i][j + 1]) {
        i++;
      } else {
        j++;
      }
    }
    return pairs;
  }

  /** Pairs, in order, the items whose mark occurs equally often on both sides. */
  static <T> void byMark(
      List<T> firsts, List<T> seconds, Function<T, @Nullable Object> mark, BiConsumer<T, T> pair) {
    if (firsts.isEmpty() || seconds.isEmpty()) {
      return;
    }
    Map<Object, List<T>> others = grouped(seconds, mark);
    grouped(firsts, mark)
        .forEach((key, group) -> {
          List<T> other = others.getOrDefault(key, List.of());
          for (int i = 0; group.size() == other.size() && i < group.size(); i++) {
            pair.accept(group.get(i), other.get(i));
          }
        });
  }

  /** The positions of a longest rising subsequence. Negative values take no part. */
  public static BitSet rising(int[] values) {
    int[] ends = new int[values.length];
    int[] before = new int[values.length];
    int length = 0;
    for (int i = 0; i < values.length; i++) {
      if (values[i] < 0) {
        continue;
      }
      int low = 0;
      for (int high = length; low < high; ) {
        int middle = (low + high) >>> 1;
        if (values[ends[middle]] <= values[i]) {
          low = middle + 1;
        } else {
          high = middle;
        }
      }
      before[i] = low == 0 ? -1 : ends[low - 1];
      ends[low] = i;
      length = Math.max(length, low + 1);
    }
    BitSet kept = new BitSet();
    for (int at = length == 0 ? -1 : ends[length - 1]; at >= 0; at = before[at]) {
      kept.set(at);
    }
    return kept;
  }

  private static <T> Map<Object, List<T>> grouped(
      List<T> items, Function<T, @Nullable Object> mark) {
    Map<Object, List<T>> groups = new LinkedHashMap<>();
    for (T item : items) {
      Object key = mark.apply(item);
      if (key != null) {
        groups.computeIfAbsent(key, _ -> new ArrayList<>(1)).add(item);
      }
    }
    return groups;
  }
}
