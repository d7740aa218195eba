package dev.specgate.engine.paint;

import dev.specgate.engine.tree.Box;
import dev.specgate.engine.tree.Node;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Pixels of a screenshot that belong to one node, as horizontal runs from the top. */
final class Region {
  /**
   * A region fits in a square of this side, so that a small change is never lost in a large box.
   */
  static final int SIDE = 256;

  final Node owner;

  int left = Integer.MAX_VALUE;
  int top = Integer.MAX_VALUE;
  int right;
  int bottom;

  /** Three numbers for each run: its row, its first column, and the column after its last. */
  private int[] runs = new int[48];

  private int used;

  /** Takes one run of pixels. */
  interface RunVisitor {
    void visit(int y, int from, int to);
  }

  Region(Node owner) {
    this.owner = owner;
  }

  void add(int y, int from, int to) {
    if (used == runs.length) {
      runs = Arrays.copyOf(runs, used * 2);
    }
    runs[used++] = y;
    runs[used++] = from;
    runs[used++] = to;
    left = Math.min(left, from);
    top = Math.min(top, y);
    right = Math.max(right, to);
    bottom = y + 1;
  }

  void eachRun(RunVisitor visitor) {
    for (int i = 0; i < used; i += 3) {
      visitor.visit(runs[i], runs[i + 1], runs[i + 2]);
    }
  }

  /** Whether all of it lies in the picture, once moved by {@code shift}. */
  boolean fits(Pixels pixels, Offset shift) {
    return left + shift.x() >= 0
        && top + shift.y() >= 0
        && right + shift.x() <= pixels.width()
        && bottom + shift.y() <= pixels.height();
  }

  /** Whether it is the very same pixels. */
  boolean hasShapeOf(Region other) {
    return Arrays.equals(runs, 0, used, other.runs, 0, other.used);
  }

  /** Its pixels as few rectangles: equal runs of neighbouring rows are joined. */
  List<Box> rectangles() {
    List<Box> boxes = new ArrayList<>();
    Map<Integer, Integer> lastStartingAt = new HashMap<>();
    eachRun((y, from, to) -> {
      Integer last = lastStartingAt.get(from);
      Box run = new Box(from, y, to - from, 1);
      if (last != null && boxes.get(last).right() == to && boxes.get(last).bottom() == y) {
        boxes.set(last, boxes.get(last).union(run));
      } else {
        lastStartingAt.put(from, boxes.size());
        boxes.add(run);
      }
    });
    return boxes;
  }
}
