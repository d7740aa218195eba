package dev.specgate.engine.design.verify;

import dev.specgate.engine.cause.Axis;
import dev.specgate.engine.design.pair.Item;
import dev.specgate.engine.design.pair.TextBox;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Finds which of a container's children are out of place along one axis. Figma and a browser round
 * each line and box differently, and the error adds up along a page, so no absolute position is
 * demanded: an edge is in place when it keeps its distance to the container, or to a neighbour that
 * is in place. What is left forms groups that moved as one, each with one link to blame.
 */
final class Anchors {
  /** Edges nearer than this in the design were meant to line up. */
  private static final double ALIGNED = 0.6;

  private record Edge(Item item, boolean end) {}

  /** How the container holds its children. */
  record Hold(double origin, Predicate<Item> byEnd, double play) {}

  private final Item container;
  private final Axis axis;
  private final Hold hold;
  private final Placement judge;
  private final List<Item> items;
  private final Map<Edge, Edge> joined = new HashMap<>();
  private final Edge ground;

  Anchors(Item container, Axis axis, Hold hold, Placement judge) {
    this.container = container;
    this.axis = axis;
    this.hold = hold;
    this.judge = judge;
    this.items =
        container.children.stream()
            .sorted(Comparator.comparingDouble(item -> axis.start(item.want)))
            .toList();
    this.ground = new Edge(container, false);
  }

  /** One link for each group that is out of place. */
  List<Link> slips() {
    items.forEach(this::tie);
    List<Link> slips = new ArrayList<>();
    for (Item item : items) {
      for (boolean end : List.of(false, true)) {
        Edge group = find(new Edge(item, end));
        if (!group.equals(find(ground))) {
          List<Edge> edges =
              items.stream()
                  .flatMap(i -> Stream.of(new Edge(i, false), new Edge(i, true)))
                  .filter(e -> find(e).equals(group))
                  .toList();
          blame(edges).ifPresent(slips::add);
          join(group, ground);
        }
      }
    }
    return slips;
  }

  private void tie(Item item) {
    Edge start = new Edge(item, false);
    Edge end = new Edge(item, true);
    boolean rigid = judge.isRigid(item, axis);
    if (rigid) {
      join(start, end);
    }
    if (near(item.startShift(axis) - hold.origin, item)
        || (!rigid
            && near(item.endShift(axis) - hold.origin, item)
            && near(item.growth(axis), item))) {
      join(start, ground);
    }
    if (!rigid && near(item.endShift(axis) - hold.origin, item)) {
      join(end, ground);
    }
    // Words are narrower in a browser, so the far end of a text proves nothing.
    boolean looseEnd =
        axis == Axis.X && item.text != null && axis.centre(item.want) < axis.centre(container.want);
    if (hold.byEnd.test(item) && !looseEnd && judge.holds(new Link(container, item, null, axis))) {
      join(end, ground);
    }
    for (Link link : Link.into(item, container, items, axis)) {
      Item before = link.before();
      if (before == null
          ? hold.origin == container.startShift(axis) && judge.holds(link)
          : judge.holds(link)) {
        join(start, before == null ? ground : new Edge(before, true));
      }
    }
    for (Item other : items) {
      if (other == item) {
        break;
      }
      align(item, other, rigid);
    }
  }

  private void align(Item a, Item b, boolean rigid) {
    if (Math.abs(axis.start(a.want) - axis.start(b.want)) < ALIGNED
        && near(a.startShift(axis) - b.startShift(axis), a)) {
      join(new Edge(a, false), new Edge(b, false));
    }
    if (Math.abs(axis.end(a.want) - axis.end(b.want)) < ALIGNED
        && near(a.endShift(axis) - b.endShift(axis), a)) {
      join(new Edge(a, true), new Edge(b, true));
    }
    if (rigid
        && Math.abs(axis.centre(a.want) - axis.centre(b.want)) < ALIGNED
        && near(a.centreShift(axis) - b.centreShift(axis), a)
        && judge.isRigid(b, axis)) {
      join(new Edge(a, false), new Edge(b, false));
    }
  }

  /** The shortest link from the group to something in place, unless its move has an excuse. */
  private Optional<Link> blame(List<Edge> edges) {
    List<Item> placed =
        items.stream().filter(item -> isPlaced(item, false) || isPlaced(item, true)).toList();
    List<Item> ended = placed.stream().filter(item -> isPlaced(item, true)).toList();
    List<Link> in = new ArrayList<>();
    List<Link> out = new ArrayList<>();
    for (Edge edge : edges) {
      if (edge.end) {
        linkOut(edge.item, placed).ifPresent(out::add);
      } else {
        in.addAll(Link.into(edge.item, container, ended, axis));
      }
    }
    Comparator<Link> shortest = Comparator.comparingDouble(link -> Math.abs(link.want()));
    Optional<Link> entry = in.stream().min(shortest);
    Optional<Link> exit = out.stream().min(shortest);
    if (entry.isPresent() && isCentred(edges, entry.get(), exit)) {
      return Optional.empty();
    }
    // Things flow from the start, so the end is blamed only when it is clearly the nearer.
    boolean byExit =
        exit.isPresent()
            && (entry.isEmpty()
                || (2 * exit.get().want() < entry.get().want() && entry.get().want() > 32));
    return (byExit ? exit : entry).filter(link -> !judge.holds(link) && !isPushed(link, edges));
  }

  private Optional<Link> linkOut(Item item, List<Item> placed) {
    return placed.stream()
        .filter(
            next ->
                isPlaced(next, false)
                    && Link.precedes(item, next, axis)
                    && axis.other().overlap(item.want, next.want) > 0)
        .findFirst()
        .map(next -> new Link(container, item, next, axis))
        .or(
            () ->
                hold.byEnd.test(item) || !judge.isRigid(item, axis)
                    ? Optional.of(new Link(container, item, null, axis))
                    : Optional.empty());
  }

  /** A group that changed size may keep its centre, in the container or between its neighbours. */
  private boolean isCentred(List<Edge> edges, Link entry, Optional<Link> exit) {
    Item first = edges.get(0).item;
    Item last =
        Collections.max(edges, Comparator.comparingDouble(edge -> axis.end(edge.item.want))).item;
    if (!judge.isRigid(first, axis) || !judge.isRigid(last, axis)) {
      return false;
    }
    double shift = (first.startShift(axis) + last.endShift(axis)) / 2;
    return near(shift - hold.origin, first)
        || (hold.byEnd.test(last) && near(shift - container.centreShift(axis), first))
        || exit.filter(link -> near((entry.excess() - link.excess()) / 2, first)).isPresent();
  }

  /** Whether a size that is judged elsewhere, of the container or of a sibling, moved the group. */
  private boolean isPushed(Link link, List<Edge> edges) {
    Item moved = edges.get(0).item;
    double excess = Math.abs(link.excess());
    if (near(Math.max(0, excess - hold.play), moved)
        || (link.before() != null
            && link.after() != null
            && Spacing.isDistributed(link)
            && !Link.isLast(moved, items, axis))) {
      return true;
    }
    return items.stream()
        .filter(other -> axis == Axis.Y || axis.other().overlap(other.want, moved.want) > 0)
        .filter(other -> judge.isRigid(other, axis))
        .mapToDouble(other -> Math.abs(other.growth(axis)))
        .anyMatch(growth -> growth > TextBox.ROUNDING && Math.abs(excess - growth / 2) < ALIGNED);
  }

  private boolean near(double difference, Item item) {
    return judge.tolerates(Math.max(0, Math.abs(difference) - item.slack(axis)));
  }

  private boolean isPlaced(Item item, boolean end) {
    return find(new Edge(item, end)).equals(find(ground));
  }

  private void join(Edge a, Edge b) {
    Edge root = find(a);
    if (!root.equals(find(b))) {
      joined.put(root, find(b));
    }
  }

  private Edge find(Edge edge) {
    Edge root = edge;
    for (Edge up = joined.get(root); up != null; up = joined.get(root)) {
      root = up;
    }
    if (!root.equals(edge)) {
      joined.put(edge, root);
    }
    return root;
  }
}
