package dev.specgate.engine.design.pair;

import dev.specgate.engine.cause.Axis;
import dev.specgate.engine.design.Design;
import dev.specgate.engine.design.mark.Paint;
import dev.specgate.engine.tolerance.Css;
import dev.specgate.engine.tree.Box;
import dev.specgate.engine.tree.Node;
import dev.specgate.engine.tree.Property;
import dev.specgate.engine.tree.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A pair as two boxes to be placed, inside the nearest pair that holds it on the page. */
public final class Item {
  public final Pair pair;
  public final Box want;
  public final @Nullable TextBox text;
  public final List<Item> children = new ArrayList<>();
  public Box got;

  /** How far its edges are in doubt, up and down. */
  public double slackY;

  public Item(Pair pair, Box want, Box got, @Nullable TextBox text) {
    this.pair = pair;
    this.want = want;
    this.got = got;
    this.text = text;
  }

  public static Item of(Pair pair, Design design) {
    if (pair.isText()) {
      TextBox text = TextBox.of(pair, design);
      return new Item(pair, text.want(), text.got(), text);
    }
    List<Box> boxes = pair.boxes();
    Box got = boxes.get(1);
    Box want = boxes.getFirst();
    if (hidesItsInk(pair, want, got)) {
      want =
          new Box(
              Axis.X.centre(want) - got.width() / 2,
              Axis.Y.centre(want) - got.height() / 2,
              got.width(),
              got.height());
    }
    return new Item(pair, want, got, null);
  }

  /** A glyph, a shape made of borders or a file with a margin has a box that is not its ink's. */
  private static boolean hidesItsInk(Pair pair, Box want, Box got) {
    boolean bare = pair.want().outer().tag().matches(Design.VECTOR + "|group");
    boolean padded =
        got.width() > want.width() - 1
            && got.height() > want.height() - 1
            && Math.max(got.width(), got.height())
                <= Math.min(48, 2 * Math.max(want.width(), want.height()));
    // Scaling would change both sides, and the pixel pass sees a drawing that is stretched.
    boolean widened =
        pair.want().isPicture()
            && (Math.abs(got.width() - want.width()) < 1)
                != (Math.abs(got.height() - want.height()) < 1);
    return pair.want().outer().isText()
        || pair.got().outer().isText()
        || (pair.want().isPicture()
            && !pair.got().isPicture()
            && (pair.want().filled().isEmpty() || pair.got().filled().isEmpty()))
        || ((bare || widened) && padded && pair.got().subject().children().isEmpty());
  }

  public double slack(Axis axis) {
    return axis == Axis.Y ? slackY : text == null ? 0 : text.slack();
  }

  public double startShift(Axis axis) {
    return axis.start(got) - axis.start(want);
  }

  public double endShift(Axis axis) {
    return axis.end(got) - axis.end(want);
  }

  public double centreShift(Axis axis) {
    return axis.centre(got) - axis.centre(want);
  }

  public double growth(Axis axis) {
    return axis.size(got) - axis.size(want);
  }

  /** The page's elements in and below it. */
  public Stream<Node> elements() {
    return Stream.concat(
        Stream.of(pair.got().subject()), children.stream().flatMap(Item::elements));
  }

  /** The element whose CSS fixes its size. */
  public Optional<Node> sizer(Axis axis) {
    return pair.got().nodes.stream()
        .filter(node -> !node.isText() && isSized(node, axis))
        .findFirst();
  }

  /** Whether its size comes from the room around it, and not from its content or its own CSS. */
  public boolean stretches(Axis axis) {
    if (text != null || sizer(axis).isPresent()) {
      return false;
    }
    Node element = pair.got().outer().element();
    Node parent = element.parent();
    if (parent == null || pair.want().outer().value(axis.extent()).equals(Design.FILL)) {
      return true;
    }
    String size = element.value(axis.extent());
    if (size.contains("%") || element.value(Property.DISPLAY).startsWith("table")) {
      return true;
    }
    if (parent.value(Property.DISPLAY).endsWith("grid")) {
      // Alone in a row of a grid that has no height, it makes the row.
      return axis == Axis.X
          || isSized(parent, axis)
          || parent.children().stream()
              .anyMatch(other -> other != element && axis.overlap(other.box(), element.box()) > 0);
    }
    if (axis.isMainOf(parent)) {
      return Paint.length(element, Property.FLEX_GROW) > 0;
    }
    return Axis.isFlex(parent)
        ? Set.of("normal", "stretch").contains(parent.value(Property.ALIGN_ITEMS))
        : element.value(Property.POSITION).matches("absolute|fixed")
            || (axis == Axis.X && !element.value(Property.DISPLAY).startsWith("inline"));
  }

  public static boolean isSized(Node node, Axis axis) {
    double inner = axis.size(node.box());
    if (node.value(Property.BOX_SIZING).equals("content-box")) {
      for (Side side : List.of(axis.before(), axis.after())) {
        inner -= Paint.length(node, side.padding()) + Paint.length(node, side.borderWidth());
      }
    }
    double size = inner;
    return size > 0
        && Stream.of(axis.extent(), axis.minimum())
            .anyMatch(p -> Math.abs(Css.number(node.value(p)) - size) < 0.1);
  }
}
