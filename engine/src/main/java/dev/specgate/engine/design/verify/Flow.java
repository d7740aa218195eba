package dev.specgate.engine.design.verify;

import static java.util.Objects.requireNonNullElse;

import dev.specgate.engine.cause.Axis;
import dev.specgate.engine.cause.Cause;
import dev.specgate.engine.design.Design;
import dev.specgate.engine.design.mark.Paint;
import dev.specgate.engine.design.pair.Item;
import dev.specgate.engine.design.pair.TextBox;
import dev.specgate.engine.result.Severity;
import dev.specgate.engine.tree.Node;
import dev.specgate.engine.tree.Property;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** How a container directs and aligns its content, where that is why something is out of place. */
final class Flow {
  /** A few pixels are a wrong length; a wrong alignment moves things this far at least. */
  private static final double FAR = 6;

  private record Aligner(Node node, Property property) {
    String value() {
      return node.value(property);
    }
  }

  private Flow() {}

  /** Whether both sides share out the spare room, so that the space is no one's choice. */
  static boolean isDistributed(Link link) {
    return Stream.of(
            Way.of(link, item -> item.pair.got()).top(),
            Way.of(link, item -> item.pair.want()).top())
        .allMatch(top ->
            link.axis().isMainOf(top) && top.value(Property.JUSTIFY_CONTENT).startsWith("space-"));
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
    Node layer = Way.of(link, item -> item.pair.want()).top();
    Node element = Way.of(link, item -> item.pair.got()).top();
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

  static Optional<Guess> alignment(Way page, Way design, Link link) {
    Optional<Aligner> want = aligner(design, link.axis());
    Optional<Aligner> got = aligner(page, link.axis());
    String wanted = want.map(aligner -> normal(aligner.value())).orElse("flex-start");
    if (wanted.equals(got.map(aligner -> normal(aligner.value())).orElse("flex-start"))) {
      return Optional.empty();
    }
    Axis axis = link.axis();
    Aligner blamed =
        got.orElseGet(() -> {
          Node inner = page.holders().findFirst().orElseThrow();
          boolean words = want.orElseThrow().property == Property.TEXT_ALIGN;
          Node holder =
              words ? inner : page.holders().filter(Axis::isFlex).findFirst().orElse(inner);
          return new Aligner(
              holder,
              !words && Axis.isFlex(holder)
                  ? flexAlignment(holder, axis)
                  : axis == Axis.X ? Property.TEXT_ALIGN : Property.ALIGN_CONTENT);
        });
    // A holder that lacks the room could not put its content there.
    if (got.isEmpty()
        && axis.size(blamed.node.box())
            < axis.size(want.orElseThrow().node.box()) - Math.abs(link.excess())) {
      return Optional.empty();
    }
    String value =
        blamed.property == Property.TEXT_ALIGN
            ? wanted.replace("flex-start", "left").replace("flex-end", "right")
            : wanted;

    return Optional.of(
        new Guess(
            design.top(),
            blamed.node,
            blamed.property.css(),
            value,
            blamed.value(),
            null,
            Math.abs(link.excess()) >= FAR ? 1 : -1));
  }

  /** Words that the design has in the middle of the room that their element takes. */
  static Optional<Guess> centring(Link link) {
    Item item = link.after();
    if (item == null || item.text == null || link.axis() != Axis.X) {
      return Optional.empty();
    }
    Node element = item.pair.got().subject();
    double centre = Axis.X.centre(item.want) + link.container().startShift(Axis.X);
    String align = element.value(Property.TEXT_ALIGN);
    return Math.abs(Axis.X.centre(element.box()) - centre) < Spacing.CLOSE
            && !align.equals("center")
            && !Axis.isFlex(element)
            && Math.abs(link.excess()) >= FAR
        ? Optional.of(
            new Guess(
                item.pair.want().subject(),
                element,
                Property.TEXT_ALIGN.css(),
                "center",
                align,
                null,
                1))
        : Optional.empty();
  }

  /**
   * An unpainted block that the design has in the middle of its parent, and the page at its start.
   */
  static Optional<Guess> autoMargins(Way page, Link link) {
    Item item = link.after();
    if (item == null || link.axis() != Axis.X || link.before() != null || link.excess() > -FAR) {
      return Optional.empty();
    }
    return page.after().stream()
        .filter(node -> !node.isText() && !node.value(Property.DISPLAY).startsWith("inline"))
        .filter(node -> Math.abs(offCentre(node) - link.excess()) < TextBox.ROUNDING)
        .findFirst()
        .map(node ->
            new Guess(
                item.pair.want().subject(),
                node,
                Property.MARGIN_LEFT.css(),
                "auto",
                node.value(Property.MARGIN_LEFT),
                null,
                6));
  }

  private static double offCentre(Node node) {
    return Axis.X.centre(node.box()) - Axis.X.centre(requireNonNullElse(node.parent(), node).box());
  }

  /** The innermost holder that has room to spare and does not put its content at the start. */
  private static Optional<Aligner> aligner(Way way, Axis axis) {
    List<Node> path = way.after().isEmpty() ? way.before() : way.after();
    for (int i = 0; i < path.size(); i++) {
      Node holder = i + 1 < path.size() ? path.get(i + 1) : way.top();
      boolean words = i == 0 && path.getFirst().isText() && !Axis.isFlex(holder);
      Property property =
          Axis.isFlex(holder)
              ? flexAlignment(holder, axis)
              : words && axis == Axis.X ? Property.TEXT_ALIGN : null;
      boolean hugs =
          holder.value(axis.extent()).equals(Design.HUG) && (words || axis.isMainOf(holder));
      if (property != null && !hugs && !normal(holder.value(property)).equals("flex-start")) {
        return Optional.of(new Aligner(holder, property));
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
}
