package dev.specgate.engine.design.verify;

import static java.util.Objects.requireNonNullElse;

import dev.specgate.engine.cause.Axis;
import dev.specgate.engine.design.mark.Paint;
import dev.specgate.engine.design.pair.Item;
import dev.specgate.engine.design.pair.Pair;
import dev.specgate.engine.result.Delta;
import dev.specgate.engine.tolerance.Css;
import dev.specgate.engine.tree.Node;
import dev.specgate.engine.tree.Property;
import dev.specgate.engine.tree.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/** Names the declaration that made a space wider or narrower than the design has it. */
final class Spacing {
  /** A border that is coded in place of a stroke takes a pixel from the padding. */
  static final double CLOSE = 1.05;

  /** A value that adds to a space. */
  private record Part(Node node, Property property, double value) {}

  private Spacing() {}

  static Guess guess(Link link) {
    Way page = Way.of(link, item -> item.pair.got());
    Way design = Way.of(link, item -> item.pair.want());
    List<Part> designed = parts(design, link).stream().filter(part -> part.value != 0).toList();
    return Stream.of(
            Flow.alignment(page, design, link).or(() -> Flow.autoMargins(page, link)).stream(),
            parts(page, link).stream().map(part -> weigh(part, designed, design.top(), link)),
            sizes(page, design, link),
            Flow.centring(link).stream(),
            Stream.of(position(link)))
        .flatMap(guesses -> guesses)
        .reduce((best, next) -> next.score() > best.score() ? next : best)
        .orElseThrow();
  }

  private static List<Part> parts(Way way, Link link) {
    Axis axis = link.axis();
    List<Part> parts = new ArrayList<>();
    BiConsumer<Node, Property> add =
        (node, property) -> parts.add(new Part(node, property, Paint.length(node, property)));
    if (link.before() == null) {
      add.accept(way.top(), axis.before().padding());
    }
    if (link.after() == null) {
      add.accept(way.top(), axis.after().padding());
    }
    if (link.before() != null && link.after() != null) {
      add.accept(way.top(), axis.gap());
    }
    for (Side side : List.of(axis.before(), axis.after())) {
      List<Node> nodes = side == axis.before() ? way.after() : way.before();
      for (int i = nodes.size() - 1; i >= 0; i--) {
        Node node = nodes.get(i);
        add.accept(node, side.margin());
        if (i > 0) {
          add.accept(node, side.padding());
        }
        if (node.value(Property.POSITION).matches("relative|absolute|fixed")) {
          add.accept(node, Property.valueOf(side.name()));
        }
      }
    }
    return parts;
  }

  /** A value is suspect when taking the excess off it leaves one of the design's, or nothing. */
  private static Guess weigh(Part part, List<Part> designed, Node layer, Link link) {
    double mended = part.value - link.excess();
    Optional<Part> same =
        designed.stream()
            .filter(d -> d.property == part.property && Math.abs(d.value - mended) < CLOSE)
            .findFirst();
    Optional<Double> known =
        Stream.concat(designed.stream().map(Part::value), Stream.of(link.want(), 0.0))
            .filter(value -> Math.abs(value - mended) < CLOSE)
            .findFirst();
    boolean right = designed.stream().anyMatch(d -> Math.abs(d.value - part.value) < 0.1);
    int score;
    if (part.value == 0) {
      score =
          same.isEmpty()
              ? -1
              : Pair.misfit(same.get().node.box(), part.node.box())
                      < 2 * Math.abs(link.excess()) + 8
                  ? 3
                  : 2;
    } else if (same.isPresent()) {
      score = right ? 4 : 6;
    } else if (known.isPresent()) {
      // A value that is all of the space is not made right by being one part of the design's.
      boolean whole =
          Math.abs(mended - link.want()) < CLOSE
              && Math.abs(link.excess()) <= part.value / 2 + CLOSE;
      boolean margin = part.property.name().startsWith("MARGIN");
      score = !right ? 5 : whole && margin ? 4 : whole || margin ? 2 : 1;
    } else {
      score = mended > 0 && !right && Math.abs(link.excess()) < 2 * part.value ? 1 : -1;
    }
    double want =
        same.map(Part::value)
            .or(() -> known)
            .filter(value -> Math.abs(value - mended) < 0.75)
            .orElse(Math.rint(mended * 2) / 2);
    if (part.property.name().startsWith("PADDING")) {
      want = Math.max(0, want);
    }
    return length(
        same.map(Part::node).orElse(layer),
        part.node,
        part.property.css(),
        want,
        part.value,
        score);
  }

  /** An unpainted wrapper of a fixed size pushes its neighbours, by half as much if it centres. */
  private static Stream<Guess> sizes(Way page, Way design, Link link) {
    Axis axis = link.axis();
    List<Guess> guesses = new ArrayList<>();
    List<Node> layers =
        Stream.concat(
                design.holders(), Stream.concat(design.before().stream(), design.after().stream()))
            .filter(layer -> layer != design.top())
            .toList();
    for (Node element :
        page.holders().filter(node -> node != page.top() && Item.isSized(node, axis)).toList()) {
      for (Node layer : layers) {
        double growth = axis.size(element.box()) - axis.size(layer.box());
        if (Math.abs(growth - link.excess()) < 0.6 || Math.abs(growth - 2 * link.excess()) < 0.6) {
          guesses.add(
              length(
                  layer,
                  element,
                  axis.extent().css(),
                  axis.size(layer.box()),
                  axis.size(element.box()),
                  3));
        }
      }
    }
    return guesses.stream();
  }

  /** With nothing to blame: where the thing is, from the corner of its container. */
  private static Guess position(Link link) {
    Item item =
        requireNonNullElse(link.after(), requireNonNullElse(link.before(), link.container()));
    Axis axis = link.axis();
    double got = axis.start(item.got) - axis.start(link.container().got);
    double shift = link.after() == null ? -link.excess() : link.excess();
    Node element = requireNonNullElse(item.pair.carrier(), item.pair.got().subject());
    return length(
        item.pair.want().subject(), element, axis == Axis.X ? "x" : "y", got - shift, got, 0);
  }

  private static Guess length(
      Node layer, Node element, String property, double want, double got, int score) {
    return new Guess(
        layer,
        element,
        property,
        Css.px(Differences.rounded(want)),
        Css.px(Differences.rounded(got)),
        Delta.px(Differences.rounded(got - want)),
        score);
  }
}
