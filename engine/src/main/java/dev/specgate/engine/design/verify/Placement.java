package dev.specgate.engine.design.verify;

import dev.specgate.engine.cause.Axis;
import dev.specgate.engine.cause.Cause;
import dev.specgate.engine.design.mark.Lineage;
import dev.specgate.engine.design.mark.Stroke;
import dev.specgate.engine.design.pair.Item;
import dev.specgate.engine.design.pair.Pair;
import dev.specgate.engine.result.Severity;
import dev.specgate.engine.tolerance.Css;
import dev.specgate.engine.tolerance.Scale;
import dev.specgate.engine.tree.Box;
import dev.specgate.engine.tree.Node;
import dev.specgate.engine.tree.Property;
import dev.specgate.engine.tree.Side;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Judges where paired marks lie and how large they are, and blames the CSS behind each slip. */
final class Placement {
  /** In the search for a path through a container, one slip outweighs any sum of small errors. */
  private static final double SLIP = 10_000;

  private record Extent(Item item, Axis axis) {}

  private record Route(double cost, List<Link> slips) {}

  private final Differences differences;
  private final Absences absences;
  private final Map<Extent, List<Link>> innerSlips = new HashMap<>();

  Placement(Differences differences, Absences absences) {
    this.differences = differences;
    this.absences = absences;
  }

  /**
   * Judges what is inside the frame.
   *
   * @param origin where on the page the frame's corner is
   * @param open whether the page goes on below the frame as it likes
   */
  void frame(Item frame, Box origin, boolean open) {
    boolean turned = turned(frame);
    for (Axis axis : turned ? List.<Axis>of() : List.of(Axis.values())) {
      boolean free = open && axis == Axis.Y;
      if (!open && isResized(frame, axis)) {
        size(frame, axis);
      }
      children(
          frame,
          axis,
          new Anchors.Hold(
              axis.start(origin), item -> !free || isPinned(item), open ? 0 : play(frame, axis)));
    }
    frame.children.forEach(this::inside);
  }

  boolean tolerates(double length) {
    return differences.tolerates(Scale.LENGTH, length);
  }

  /** Whether the space is as designed, or differs for a reason that is reported elsewhere. */
  boolean holds(Link link) {
    double excess = link.certainExcess();
    if (!tolerates(excess) && (link.before() == null || link.after() == null)) {
      Side side = link.before() == null ? link.axis().before() : link.axis().after();
      Pair pair = link.container().pair;
      double border =
          pair.got().stroke(side).map(Stroke::width).orElse(0.0)
              - pair.want().stroke(side).map(Stroke::width).orElse(0.0);
      excess = Math.min(excess, Math.abs(link.excess() - border));
    }
    return tolerates(excess) || absences.excuse(link);
  }

  /**
   * False when it stretches and its size changed, so that each edge must be placed by itself. Of
   * the cards in a row, one whose own spacing accounts for its height was not stretched.
   */
  boolean isRigid(Item item, Axis axis) {
    return !isResized(item, axis)
        || !item.stretches(axis)
        || innerSlips(item, axis).stream()
            .allMatch(slip -> axis == Axis.Y && Spacing.guess(slip).confident());
  }

  private void inside(Item container) {
    if (!container.children.isEmpty() && !turned(container)) {
      for (Axis axis : Axis.values()) {
        children(
            container,
            axis,
            new Anchors.Hold(container.startShift(axis), item -> true, play(container, axis)));
      }
    }
    container.children.forEach(this::inside);
  }

  private void children(Item container, Axis axis, Anchors.Hold hold) {
    for (Item child : container.children) {
      if (isResized(child, axis) && isRigid(child, axis)) {
        size(child, axis);
      }
    }
    for (Link slip : new Anchors(container, axis, hold, this).slips()) {
      if (absences.blame(slip)) {
        continue;
      }
      Guess guess = Spacing.guess(slip);
      Optional<Item> stretched =
          Stream.of(slip.before(), slip.after())
              .filter(Objects::nonNull)
              .filter(item -> !isRigid(item, axis))
              .findFirst();
      if (guess.confident() || stretched.isEmpty()) {
        report(slip, guess);
      } else {
        size(stretched.get(), axis);
      }
    }
  }

  /** A size is the fault of its own CSS, of a space inside, or of content that is judged itself. */
  private void size(Item item, Axis axis) {
    Optional<Node> sizer = item.sizer(axis);
    if (sizer.isEmpty() && !item.children.isEmpty()) {
      if (turned(item)) {
        return;
      }
      List<Link> slips =
          innerSlips(item, axis).stream().filter(slip -> !absences.blame(slip)).toList();
      boolean between =
          slips.stream()
              .allMatch(slip ->
                  Spacing.guess(slip).confident()
                      || (slip.before() != null && slip.after() != null && axis == Axis.Y));
      if (between) {
        slips.forEach(slip -> report(slip, Spacing.guess(slip)));
        return;
      }
    }
    boolean thickness =
        item.pair.want().rule().filter(rule -> rule.across() == axis).isPresent()
            && item.pair.got().rule().isPresent();
    if (!thickness && !turnedOver(item)) {
      differences.measure(
          item.pair.want().subject(),
          sizer.orElse(item.pair.got().subject()),
          axis.extent(),
          Scale.LENGTH,
          axis.size(item.want),
          axis.size(item.got));
    }
  }

  /** The box of a rotated thing is its hull, so a wrong angle shows as a wrong size. */
  private boolean turnedOver(Item item) {
    String want = item.pair.want().subject().value(Property.ROTATE);
    Node element = item.pair.got().subject();
    String got =
        element.value(Property.ROTATE).equals("none")
            ? element.value(Property.TRANSFORM)
            : element.value(Property.ROTATE);
    if (want.equals("none")
        || Math.round(Css.number(want.replace("deg", ""))) % 90 == 0
        || !got.equals("none")) {
      return false;
    }
    differences.differ(
        item.pair.want().subject(), element, Property.ROTATE.css(), want, got, Severity.HIGH);
    return true;
  }

  /**
   * The slips on the best way through the children, from one edge of the container to the other.
   */
  private List<Link> innerSlips(Item container, Axis axis) {
    Extent key = new Extent(container, axis);
    List<Link> known = innerSlips.get(key);
    if (known != null) {
      return known;
    }
    List<Item> steps =
        container.children.stream()
            .filter(item -> isRigid(item, axis))
            .sorted(Comparator.comparingDouble(item -> axis.start(item.want)))
            .toList();
    Lineup lineup = new Lineup(container, steps);
    Map<Item, Route> routes = new HashMap<>();
    Route none = new Route(0, List.of());
    Function<Link, Route> through =
        link ->
            extended(link.before() == null ? none : routes.getOrDefault(link.before(), none), link);
    Comparator<Route> cheapest = Comparator.comparingDouble(Route::cost);
    for (Item step : steps) {
      routes.put(step, lineup.into(step, axis).stream().map(through).min(cheapest).orElseThrow());
    }
    Route best =
        steps.stream()
            .filter(step -> lineup.isLast(step, axis))
            .map(step -> through.apply(new Link(container, step, null, axis)))
            .min(cheapest)
            .orElseGet(() -> extended(none, new Link(container, null, null, axis)));
    innerSlips.put(key, best.slips);
    return best.slips;
  }

  /** Of equal routes the one with the least empty space wins: its content decides the size. */
  private Route extended(Route route, Link link) {
    double cost = route.cost + Math.abs(link.want());
    return holds(link)
        ? new Route(cost, route.slips)
        : new Route(cost + SLIP, Stream.concat(route.slips.stream(), Stream.of(link)).toList());
  }

  /** Whether a row has become a column or the reverse, which explains all else in the container. */
  private boolean turned(Item container) {
    Lineup lineup = new Lineup(container, container.children);
    for (Axis axis : Axis.values()) {
      for (Item item : container.children) {
        for (Link link : lineup.into(item, axis)) {
          Optional<Cause> cause = Flow.direction(link);
          if (cause.isPresent()) {
            differences.add(cause.get());
            return true;
          }
        }
      }
    }
    return false;
  }

  private void report(Link slip, Guess guess) {
    differences
        .classify(Scale.LENGTH, slip.excess())
        .ifPresent(severity -> differences.add(guess.cause(severity, moved(slip))));
  }

  /** The elements that a slip has pushed along. */
  private Set<Node> moved(Link slip) {
    Axis axis = slip.axis();
    return slip.container().children.stream()
        .filter(item ->
            axis.start(item.want) >= slip.wantTo() - 0.5
                && !tolerates(item.startShift(axis) - slip.container().startShift(axis)))
        .flatMap(Item::elements)
        .collect(Collectors.toSet());
  }

  /** How far children may move because the container's size is wrong, or was decided outside. */
  private double play(Item container, Axis axis) {
    return isResized(container, axis) && !innerSlips(container, axis).isEmpty()
        ? Math.abs(container.growth(axis))
        : 0;
  }

  private boolean isResized(Item item, Axis axis) {
    return item.text == null && !tolerates(item.growth(axis));
  }

  /** Whether it keeps to the bottom of the window, wherever the content ends. */
  private static boolean isPinned(Item item) {
    return Lineage.of(item.pair.got().outer()).stream().anyMatch(Flow::sinks);
  }
}
