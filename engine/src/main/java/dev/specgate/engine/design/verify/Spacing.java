package dev.specgate.engine.design.verify;

import static java.util.Objects.requireNonNullElse;

import dev.specgate.engine.cause.Axis;
import dev.specgate.engine.cause.Cause;
import dev.specgate.engine.design.Design;
import dev.specgate.engine.design.mark.Lineage;
import dev.specgate.engine.design.mark.Mark;
import dev.specgate.engine.design.mark.Paint;
import dev.specgate.engine.design.pair.Item;
import dev.specgate.engine.design.pair.Pair;
import dev.specgate.engine.result.Delta;
import dev.specgate.engine.result.Severity;
import dev.specgate.engine.tolerance.Css;
import dev.specgate.engine.tree.Node;
import dev.specgate.engine.tree.Property;
import dev.specgate.engine.tree.Side;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Names the declaration that made a space wider or narrower than the design has it. */
final class Spacing {
  /** A border that is coded in place of a stroke takes a pixel from the padding. */
  private static final double CLOSE = 1.05;

  /** A cause that lacks only its severity. */
  record Guess(
      Node layer,
      Node element,
      String property,
      String want,
      String got,
      @Nullable Delta delta,
      int score) {
    boolean confident() {
      return score >= 2;
    }

    Cause cause(Severity severity, Set<Node> moved) {
      Set<Node> followers = new HashSet<>(moved);
      followers.remove(element);
      return new Cause(layer, element, property, want, got, delta, severity, followers, null);
    }
  }

  /** A value that adds to a space. */
  private record Part(Node node, Property property, double value) {}

  /** The nodes of one tree that a space runs through. */
  private record Way(Node top, List<Node> before, List<Node> after) {
    static Way of(Link link, Function<Item, Mark> side) {
      Function<@Nullable Item, Node> node =
          item -> side.apply(requireNonNullElse(item, link.container())).outer();
      Node first = node.apply(link.before());
      Node second = node.apply(link.after());
      Node top = Lineage.common(first, second).element();
      return new Way(
          top,
          link.before() == null ? List.of() : Lineage.below(top, first),
          link.after() == null ? List.of() : Lineage.below(top, second));
    }

    /** From the inside out, without the things that the space lies between. */
    Stream<Node> holders() {
      return Stream.of(after.stream().skip(1), before.stream().skip(1), Stream.of(top))
          .flatMap(nodes -> nodes);
    }
  }

  private Spacing() {}

  static Guess guess(Link link) {
    Way page = Way.of(link, item -> item.pair.got());
    Way design = Way.of(link, item -> item.pair.want());
    List<Part> designed = parts(design, link).stream().filter(part -> part.value != 0).toList();
    return Stream.of(
            alignment(page, design, link).stream(),
            parts(page, link).stream().map(part -> weigh(part, designed, design.top, link)),
            sizes(page, design, link),
            Stream.of(position(link)))
        .flatMap(guesses -> guesses)
        .reduce((best, next) -> next.score > best.score ? next : best)
        .orElseThrow();
  }

  /** Whether both sides share out the spare room, so that the space is no one's choice. */
  static boolean isDistributed(Link link) {
    return Stream.of(
            Way.of(link, item -> item.pair.got()).top, Way.of(link, item -> item.pair.want()).top)
        .allMatch(
            top ->
                link.axis().isMainOf(top)
                    && top.value(Property.JUSTIFY_CONTENT).startsWith("space-"));
  }

  /** Whether an element is sent to the bottom of the window. */
  static boolean sinks(Node node) {
    Node parent = node.parent();
    return node.value(Property.POSITION).matches("fixed|absolute|sticky")
        || node.value(Property.MARGIN_TOP).equals("auto")
        || (parent != null
            && Axis.Y.isMainOf(parent)
            && (!normal(parent.value(Property.JUSTIFY_CONTENT)).equals("flex-start")
                || parent.children().stream()
                    .anyMatch(child -> Paint.length(child, Property.FLEX_GROW) > 0)));
  }

  /** The cause, when two neighbours of an auto-layout follow each other along the other axis. */
  static Optional<Cause> direction(Link link) {
    Item a = link.before();
    Item b = link.after();
    Axis axis = link.axis();
    if (a == null
        || b == null
        || axis.other().overlap(a.want, b.want) <= 0
        || axis.other().overlap(a.got, b.got) > 0.5) {
      return Optional.empty();
    }
    Node layer = Way.of(link, item -> item.pair.want()).top;
    Node element = Way.of(link, item -> item.pair.got()).top;
    if (!axis.isMainOf(layer) || axis.start(b.got) >= axis.end(a.got) - 0.5) {
      return Optional.empty();
    }
    Property property =
        !Axis.isFlex(element)
            ? Property.DISPLAY
            : axis.isMainOf(element) ? Property.FLEX_WRAP : Property.FLEX_DIRECTION;
    if (layer.value(property).equals(element.value(property))) {
      return Optional.empty();
    }
    Set<Node> followers = Stream.concat(a.elements(), b.elements()).collect(Collectors.toSet());
    return Optional.of(
        new Cause(
            layer,
            element,
            property.css(),
            layer.value(property),
            element.value(property),
            null,
            Severity.HIGH,
            followers,
            null));
  }

  private static List<Part> parts(Way way, Link link) {
    Axis axis = link.axis();
    List<Part> parts = new ArrayList<>();
    BiConsumer<Node, Property> add =
        (node, property) -> parts.add(new Part(node, property, Paint.length(node, property)));
    if (link.before() == null) {
      add.accept(way.top, axis.before().padding());
    }
    if (link.after() == null) {
      add.accept(way.top, axis.after().padding());
    }
    if (link.before() != null && link.after() != null) {
      add.accept(way.top, axis.gap());
    }
    for (Side side : List.of(axis.before(), axis.after())) {
      List<Node> nodes = side == axis.before() ? way.after : way.before;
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
      score = right ? (part.property.name().startsWith("MARGIN") ? 2 : 1) : 5;
    } else {
      score = mended > 0 && !right && Math.abs(link.excess()) < 2 * part.value ? 1 : -1;
    }
    double want =
        same.map(Part::value)
            .or(() -> known)
            .filter(value -> Math.abs(value - mended) < 0.75)
            .orElse(Math.rint(mended * 2) / 2);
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
                design.holders(), Stream.concat(design.before.stream(), design.after.stream()))
            .filter(layer -> layer != design.top)
            .toList();
    for (Node element :
        page.holders().filter(node -> node != page.top && Item.isSized(node, axis)).toList()) {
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

  private static Optional<Guess> alignment(Way page, Way design, Link link) {
    Optional<Part> want = aligner(design, link.axis());
    Optional<Part> got = aligner(page, link.axis());
    String wanted = want.map(part -> normal(part.node.value(part.property))).orElse("flex-start");
    if (wanted.equals(
        got.map(part -> normal(part.node.value(part.property))).orElse("flex-start"))) {
      return Optional.empty();
    }
    Axis axis = link.axis();
    Part blamed =
        got.orElseGet(
            () -> {
              Node inner = page.holders().findFirst().orElseThrow();
              boolean words = want.orElseThrow().property == Property.TEXT_ALIGN;
              Node holder =
                  words ? inner : page.holders().filter(Axis::isFlex).findFirst().orElse(inner);
              return new Part(
                  holder,
                  !words && Axis.isFlex(holder)
                      ? flexAlignment(holder, axis)
                      : axis == Axis.X ? Property.TEXT_ALIGN : Property.ALIGN_CONTENT,
                  0);
            });
    String value =
        blamed.property == Property.TEXT_ALIGN
            ? wanted.replace("flex-start", "left").replace("flex-end", "right")
            : wanted;
    // A few pixels are a wrong length; a wrong alignment moves things further.
    return Optional.of(
        new Guess(
            design.top,
            blamed.node,
            blamed.property.css(),
            value,
            blamed.node.value(blamed.property),
            null,
            Math.abs(link.excess()) >= 6 ? 1 : -1));
  }

  /** The innermost holder that has room to spare and does not put its content at the start. */
  private static Optional<Part> aligner(Way way, Axis axis) {
    List<Node> path = way.after.isEmpty() ? way.before : way.after;
    for (int i = 0; i < path.size(); i++) {
      Node holder = i + 1 < path.size() ? path.get(i + 1) : way.top;
      boolean words = i == 0 && path.get(0).isText() && !Axis.isFlex(holder);
      Property property =
          Axis.isFlex(holder)
              ? flexAlignment(holder, axis)
              : words && axis == Axis.X ? Property.TEXT_ALIGN : null;
      boolean hugs =
          holder.value(axis.extent()).equals(Design.HUG) && (words || axis.isMainOf(holder));
      if (property != null && !hugs && !normal(holder.value(property)).equals("flex-start")) {
        return Optional.of(new Part(holder, property, 0));
      }
    }
    return Optional.empty();
  }

  private static Property flexAlignment(Node flex, Axis axis) {
    return axis.isMainOf(flex) ? Property.JUSTIFY_CONTENT : Property.ALIGN_ITEMS;
  }

  private static String normal(String alignment) {
    return switch (alignment) {
      case "normal", "stretch", "start", "left", "justify" -> "flex-start";
      case "end", "right" -> "flex-end";
      default -> alignment;
    };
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
