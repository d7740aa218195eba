package dev.specgate.engine.design.verify;

import static java.util.Objects.requireNonNull;

import dev.specgate.engine.cause.Axis;
import dev.specgate.engine.design.pair.Item;
import dev.specgate.engine.design.pair.TextBox;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds which of a container's children are out of place along one axis. Figma and a browser round
 * each line and box differently, and the error adds up along a page, so no absolute position is
 * demanded: an edge is in place when it keeps its distance to the container, or to a neighbour that
 * is in place. What is left forms groups that moved as one, each with one link to blame.
 */
final class Anchors {
  /** Edges nearer than this in the design were meant to line up. */
  private static final double ALIGNED = 0.6;

  /**
   * One end of an item. Edges that kept their distance form a group, with one of them at its head.
   */
  private static final class Edge {
    final Item item;
    final boolean end;
    @Nullable Edge joined;

    Edge(Item item, boolean end) {
      this.item = item;
      this.end = end;
    }
  }

  private record Span(Item item, Edge start, Edge end, boolean rigid) {}

  /** How the container holds its children. */
  record Hold(double origin, Predicate<Item> byEnd, double play) {}

  private final Item container;
  private final Axis axis;
  private final Hold hold;
  private final Placement judge;
  private final List<Item> items;
  private final Lineup lineup;
  private final Map<Item, Span> spans = new LinkedHashMap<>();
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
    this.lineup = new Lineup(container, items);
    this.ground = new Edge(container, false);
    for (Item item : items) {
      spans.put(
          item,
          new Span(item, new Edge(item, false), new Edge(item, true), judge.isRigid(item, axis)));
    }
  }

  /** One link for each group that is out of place. */
  List<Link> slips() {
    List<Span> all = List.copyOf(spans.values());
    // Of spans that lie and moved alike one stands for all, until those that follow start past it.
    List<Span> open = new ArrayList<>();
    for (Span span : all) {
      open.removeIf(other -> axis.end(other.item.want) <= axis.start(span.item.want) - ALIGNED);
      tie(span, open);
      if (open.stream().noneMatch(other -> isTwin(span, other))) {
        open.add(span);
      }
    }
    List<Link> slips = new ArrayList<>();
    for (Item item : fromTheAnchor()) {
      for (boolean end : List.of(false, true)) {
        Edge group = find(edge(item, end));
        if (group != find(ground)) {
          List<Edge> edges =
              all.stream()
                  .flatMap(span -> Stream.of(span.start, span.end))
                  .filter(e -> find(e) == group)
                  .toList();
          blame(edges).ifPresent(slips::add);
          join(group, ground);
        }
      }
    }
    return slips;
  }

  /** A wrong gap adds up away from the side that holds a row, and that may be its end. */
  private List<Item> fromTheAnchor() {
    List<Item> loose =
        items.stream()
            .filter(item -> !isPlaced(item, false) || !isPlaced(item, true))
            .collect(Collectors.toCollection(ArrayList::new));
    double[] shifts =
        loose.stream().mapToDouble(item -> Math.abs(item.startShift(axis) - hold.origin)).toArray();
    if (axis == Axis.X
        && IntStream.range(1, shifts.length).allMatch(i -> shifts[i] < shifts[i - 1] - ALIGNED)) {
      Collections.reverse(loose);
    }
    return loose;
  }

  private void tie(Span span, List<Span> earlier) {
    Item item = span.item;
    Edge start = span.start;
    Edge end = span.end;
    boolean rigid = span.rigid;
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
    for (Link link : lineup.into(item, axis)) {
      Item before = link.before();
      if (before == null
          ? hold.origin == container.startShift(axis) && judge.holds(link)
          : judge.holds(link)) {
        join(start, before == null ? ground : edge(before, true));
      }
    }
    earlier.forEach(other -> align(span, other));
  }

  private boolean isTwin(Span one, Span other) {
    Item a = one.item;
    Item b = other.item;
    return one.rigid == other.rigid
        && axis.start(a.want) == axis.start(b.want)
        && axis.end(a.want) == axis.end(b.want)
        && a.startShift(axis) == b.startShift(axis)
        && a.endShift(axis) == b.endShift(axis);
  }

  private void align(Span one, Span other) {
    if (find(one.start) == find(other.start) && find(one.end) == find(other.end)) {
      return;
    }
    Item a = one.item;
    Item b = other.item;
    if (Math.abs(axis.start(a.want) - axis.start(b.want)) < ALIGNED
        && near(a.startShift(axis) - b.startShift(axis), a)) {
      join(one.start, other.start);
    }
    if (Math.abs(axis.end(a.want) - axis.end(b.want)) < ALIGNED
        && near(a.endShift(axis) - b.endShift(axis), a)) {
      join(one.end, other.end);
    }
    if (one.rigid
        && Math.abs(axis.centre(a.want) - axis.centre(b.want)) < ALIGNED
        && near(a.centreShift(axis) - b.centreShift(axis), a)
        && other.rigid) {
      join(one.start, other.start);
    }
  }

  /** The shortest link from the group to something in place, unless its move has an excuse. */
  private Optional<Link> blame(List<Edge> edges) {
    List<Item> placed =
        items.stream().filter(item -> isPlaced(item, false) || isPlaced(item, true)).toList();
    Lineup ended =
        new Lineup(container, placed.stream().filter(item -> isPlaced(item, true)).toList());
    List<Link> in = new ArrayList<>();
    List<Link> out = new ArrayList<>();
    for (Edge edge : edges) {
      if (edge.end) {
        linkOut(edge.item, placed).ifPresent(out::add);
      } else {
        in.addAll(ended.into(edge.item, axis));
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
        .filter(next ->
            Link.precedes(item, next, axis)
                && axis.other().overlap(item.want, next.want) > 0
                && isPlaced(next, false))
        .findFirst()
        .map(next -> new Link(container, item, next, axis))
        .or(() ->
            hold.byEnd.test(item) || !judge.isRigid(item, axis)
                ? Optional.of(new Link(container, item, null, axis))
                : Optional.empty());
  }

  /** A group that changed size may keep its centre, in the container or between its neighbours. */
  private boolean isCentred(List<Edge> edges, Link entry, Optional<Link> exit) {
    Item first = edges.getFirst().item;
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
    Item moved = edges.getFirst().item;
    double excess = Math.abs(link.excess());
    if (near(Math.max(0, excess - hold.play), moved)
        || (link.before() != null
            && link.after() != null
            && Flow.isDistributed(link)
            && !lineup.isLast(moved, axis))) {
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
    return find(edge(item, end)) == find(ground);
  }

  private Edge edge(Item item, boolean end) {
    Span span = requireNonNull(spans.get(item));
    return end ? span.end : span.start;
  }

  private static void join(Edge a, Edge b) {
    Edge head = find(a);
    if (head != find(b)) {
      head.joined = find(b);
    }
  }

  private static Edge find(Edge edge) {
    Edge head = edge;
    while (head.joined != null) {
      head = head.joined;
    }
    if (head != edge) {
      edge.joined = head;
    }
    return head;
  }
}
