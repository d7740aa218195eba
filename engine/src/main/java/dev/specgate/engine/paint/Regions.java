package dev.specgate.engine.paint;

import dev.specgate.engine.tree.Box;
import dev.specgate.engine.tree.Node;
import dev.specgate.engine.tree.Property;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Shares out the pixels of a screenshot among the nodes of its tree. Each pixel goes to the
 * smallest box that covers it, and a large box is cut into squares from its own corner. A node's
 * regions therefore move with it, and can be found again on a page whose layout has changed.
 *
 * <p>Locks store one print for each region, in this order. Changing how regions are cut needs a new
 * lock format.
 */
final class Regions {
  /** Rows that are shared out at a time, which bounds the memory. */
  private static final int STRIP = 128;

  /** A node's box in the screenshot's pixels. {@code order} is its place in the document. */
  private record Claim(Node node, int order, int left, int top, int right, int bottom) {
    long area() {
      return (long) (right - left) * (bottom - top);
    }
  }

  private final List<Claim> claims = new ArrayList<>();
  private final Viewpoint viewpoint;
  private final int width;
  private final int height;

  private Regions(Viewpoint viewpoint) {
    this.viewpoint = viewpoint;
    this.width = (int) viewpoint.area().width();
    this.height = (int) viewpoint.area().height();
  }

  /** {@code base} is the root for a band of the page, and else the box that was scrolled. */
  static List<Region> of(Node base, Viewpoint viewpoint) {
    Regions regions = new Regions(viewpoint);
    regions.claim(base, viewpoint.area());
    base.children().forEach(child -> regions.collect(child, viewpoint.area()));
    return regions.shareOut();
  }

  private void collect(Node node, Box clip) {
    if (viewpoint.uncovered() && node.value(Property.POSITION).matches("fixed|sticky")) {
      return;
    }
    Box box = viewpoint.scroll().reversed().applyTo(node.box()).intersection(clip);
    if (!node.isHidden()) {
      claim(node, box);
    }
    // A drawing is one piece, however many shapes it has.
    if (!node.tag().equals("svg")) {
      boolean clips =
          node.tag().equals("iframe")
              || (node.style().containsKey(Property.OVERFLOW_Y) && !node.tag().equals("body"));
      node.children().forEach(child -> collect(child, clips ? box : clip));
    }
  }

  private void claim(Node node, Box box) {
    Box area = viewpoint.area();
    Claim claim =
        new Claim(
            node,
            claims.size(),
            pixel(box.x() - area.x()),
            pixel(box.y() - area.y()),
            pixel(box.right() - area.x()),
            pixel(box.bottom() - area.y()));
    if (claim.area() > 0) {
      claims.add(claim);
    }
  }

  /** A half always rounds up, though adding up the boxes of a lock may leave it a hair short. */
  private static int pixel(double place) {
    return (int) Math.round(place + 1e-6);
  }

  private List<Region> shareOut() {
    List<Claim> largestFirst =
        claims.stream().sorted(Comparator.comparingLong(Claim::area).reversed()).toList();
    Map<Long, Region> regions = new TreeMap<>();
    int[] owners = new int[width * STRIP];
    for (int top = 0; top < height; top += STRIP) {
      int bottom = Math.min(height, top + STRIP);
      for (Claim claim : largestFirst) {
        for (int y = Math.max(top, claim.top); y < Math.min(bottom, claim.bottom); y++) {
          int row = (y - top) * width;
          Arrays.fill(owners, row + claim.left, row + claim.right, claim.order);
        }
      }
      for (int y = top; y < bottom; y++) {
        addRow(y, owners, (y - top) * width, regions);
      }
    }
    return List.copyOf(regions.values());
  }

  private void addRow(int y, int[] owners, int start, Map<Long, Region> regions) {
    for (int from = 0; from < width; ) {
      Claim claim = claims.get(owners[start + from]);
      int column = (from - claim.left) / Region.SIDE;
      int limit = Math.min(width, claim.left + (column + 1) * Region.SIDE);
      int to = from + 1;
      while (to < limit && owners[start + to] == claim.order) {
        to++;
      }
      long square = (long) claim.order << 32 | ((y - claim.top) / Region.SIDE) << 8 | column;
      regions.computeIfAbsent(square, _ -> new Region(claim.node)).add(y, from, to);
      from = to;
    }
  }
}
