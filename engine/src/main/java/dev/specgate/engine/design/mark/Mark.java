package dev.specgate.engine.design.mark;

import dev.specgate.engine.cause.Axis;
import dev.specgate.engine.design.Design;
import dev.specgate.engine.tree.Box;
import dev.specgate.engine.tree.Node;
import dev.specgate.engine.tree.Property;
import dev.specgate.engine.tree.Side;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One thing that the eye sees, in a design or on a page. Nodes that share a box are one mark, since
 * nobody can tell which of them has the fill and which the border.
 */
public final class Mark {
  /** At most this thick, a box is a rule. */
  private static final double RULE = 4;

  /** How it can be judged. */
  public enum Kind {
    BOX,
    TEXT,
    /** An icon, a drawing, a photograph or a native widget. */
    PICTURE
  }

  /** The outermost first. For text, its runs. */
  public final List<Node> nodes = new ArrayList<>();

  /** Its own box, then others that the other side may have taken for it, such as an icon's ink. */
  public final List<Box> boxes = new ArrayList<>();

  public Kind kind;

  /** Whether it paints anything that differs from what lies behind it. */
  public boolean significant;

  // Pairing asks every mark of one side about every mark of the other.
  private @Nullable Lines lines;

  private record Lines(Optional<Rule> rule, double outset) {}

  Mark(Kind kind, List<Node> nodes, Box box) {
    this.kind = kind;
    this.nodes.addAll(nodes);
    this.boxes.add(box);
    this.significant = kind != Kind.BOX;
  }

  /** Several pieces of text that are one in the design. */
  public static Mark joined(List<Mark> pieces) {
    return new Mark(
        Kind.TEXT,
        pieces.stream().flatMap(piece -> piece.nodes.stream()).toList(),
        pieces.stream().map(Mark::box).reduce(Box::union).orElseThrow());
  }

  public Box box() {
    return boxes.getFirst();
  }

  public Node outer() {
    return nodes.getFirst();
  }

  public boolean isText() {
    return kind == Kind.TEXT;
  }

  public boolean isPicture() {
    return kind == Kind.PICTURE;
  }

  /** The element or layer that a finding names: the one that paints, or that holds all the text. */
  public Node subject() {
    if (isText()) {
      return Lineage.common(outer().element(), nodes.getLast().element());
    }
    return last(node -> isPicture() && Marks.isPicture(node))
        .or(() -> last(Paint::hasAny))
        .or(() -> last(node -> node.identity().key() != null))
        .orElse(outer())
        .element();
  }

  /** The node whose fill lies on top. */
  public Optional<Node> filled() {
    return last(Paint::isFilled);
  }

  public boolean hasImage() {
    return last(Paint::hasImage).isPresent();
  }

  public Optional<Stroke> stroke(Side side) {
    return nodes.stream()
        .flatMap(node -> Stroke.of(node, side).stream())
        .reduce((under, over) -> over);
  }

  /** The line that it is, if it paints nothing else: a divider, however it was made. */
  public Optional<Rule> rule() {
    return lines().rule;
  }

  /** How far a stroke on all four sides reaches outside its box. */
  public double outset() {
    return lines().outset;
  }

  private Lines lines() {
    if (lines == null) {
      lines =
          new Lines(
              findRule(),
              Arrays.stream(Side.values())
                  .mapToDouble(
                      side -> stroke(side).map(stroke -> Math.max(0, stroke.outset())).orElse(0.0))
                  .min()
                  .orElse(0));
    }
    return lines;
  }

  private Optional<Rule> findRule() {
    if (kind != Kind.BOX || hasImage()) {
      return Optional.empty();
    }
    List<Stroke> strokes = Stroke.all(subject());
    Box box = subject().box();
    if (strokes.size() == 1 && filled().isEmpty()) {
      return Optional.of(Rule.of(strokes.getFirst()));
    }
    double thickness = Math.min(box.width(), box.height());
    boolean thin = thickness <= RULE && Math.max(box.width(), box.height()) >= 3 * RULE;
    if (!(thin || subject().tag().equals(Design.LINE)) || !Paint.hasAny(subject())) {
      return Optional.empty();
    }
    return strokes.isEmpty()
        ? Optional.of(
            new Rule(
                subject(),
                box,
                subject().value(Property.BACKGROUND_COLOR),
                Property.BACKGROUND_COLOR,
                (box.width() > box.height() ? Axis.Y : Axis.X).extent()))
        : Optional.of(
            new Rule(
                subject(),
                box,
                strokes.getFirst().colour(),
                strokes.getFirst().colourProperty(),
                strokes.getFirst().widthProperty()));
  }

  /** Its runs as they read, with any change of case applied. */
  public String text() {
    return nodes.stream().map(Wording::shown).collect(Collectors.joining());
  }

  private Optional<Node> last(Predicate<Node> test) {
    return nodes.stream().filter(test).reduce((first, second) -> second);
  }

  @Override
  public String toString() {
    return kind
        + " "
        + (isText() ? text() : subject() + " " + Design.name(subject()))
        + " "
        + box();
  }
}
