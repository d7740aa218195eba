package dev.specgate.engine.lint;

import static dev.specgate.engine.tree.Property.*;

import dev.specgate.engine.tolerance.Colour;
import dev.specgate.engine.tolerance.Css;
import dev.specgate.engine.tree.Node;
import dev.specgate.engine.tree.Property;
import dev.specgate.engine.tree.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Reads the design values that an element shows. What paints nothing gives nothing. */
final class Sampler {
  private static final List<Property> CORNERS =
      List.of(
          BORDER_TOP_LEFT_RADIUS,
          BORDER_TOP_RIGHT_RADIUS,
          BORDER_BOTTOM_RIGHT_RADIUS,
          BORDER_BOTTOM_LEFT_RADIUS);

  /** No scale has a corner this round; such a length only ever means "as round as it gets". */
  private static final double PILL = 99;

  private final Node node;
  private final boolean blanks;
  private final List<Sample> samples = new ArrayList<>();

  private Sampler(Node node, boolean blanks) {
    this.node = node;
    this.blanks = blanks;
  }

  /** With {@code blanks}, also the styles that it lacks. */
  static List<Sample> of(Node node, boolean blanks) {
    Sampler sampler = new Sampler(node, blanks);
    if (!node.isText() && !Controls.isWidget(node) && !node.isHidden()) {
      sampler.text();
      sampler.paint();
      sampler.spacing();
      if (Controls.hasDesignedHeight(node)) {
        sampler.add(Token.CONTROL_HEIGHT, HEIGHT, Css.px(Math.rint(node.box().height())));
      }
    }
    return sampler.samples;
  }

  /** Whether the element's edges can be seen. */
  static boolean boxed(Node node) {
    return !node.value(BACKGROUND_COLOR).equals("transparent")
        || Stream.of(BACKGROUND_IMAGE, BOX_SHADOW).anyMatch(p -> !node.value(p).equals("none"))
        || Stream.of(Side.values()).anyMatch(side -> hasBorder(node, side));
  }

  private static boolean hasBorder(Node node, Side side) {
    return !node.value(side.borderWidth()).equals("0px")
        && !node.value(side.borderColor()).equals("transparent");
  }

  private void text() {
    if (node.children().stream().noneMatch(child -> child.isText() && !child.isHidden())) {
      return;
    }
    if (node.value(WEBKIT_TEXT_FILL_COLOR).equals("currentcolor")) {
      add(Token.COLOR, COLOR, node.value(COLOR));
    }
    // An icon font's glyph is a picture, with no place on the type scale.
    if (node.children().stream()
        .anyMatch(child -> child.isText() && child.value(IMAGE).equals("none"))) {
      add(Token.FONT_FAMILY, FONT_FAMILY, Values.firstFamily(node.value(FONT_FAMILY)));
      add(Token.FONT_WEIGHT, FONT_WEIGHT, node.value(FONT_WEIGHT));
      addLength(Token.FONT_SIZE, FONT_SIZE);
      String height = node.value(LINE_HEIGHT);
      // Zero keeps a superscript from pushing lines apart.
      if (Css.number(height) != 0) {
        add(Token.LINE_HEIGHT, LINE_HEIGHT, height);
      }
      add(
          Token.LETTER_SPACING,
          LETTER_SPACING,
          node.value(LETTER_SPACING).replace("normal", "0px"));
    }
  }

  private void paint() {
    if (node.box().area() == 0) {
      return;
    }
    add(Token.COLOR, BACKGROUND_COLOR, node.value(BACKGROUND_COLOR));
    String image = node.value(BACKGROUND_IMAGE);
    if (image.contains("gradient(") && !image.contains("url(")) {
      Colour.SYNTAX
          .matcher(image)
          .results()
          .flatMap(stop -> Colour.parse(stop.group()).stream())
          .map(Colour::css)
          .distinct()
          .forEach(stop -> add(Token.COLOR, BACKGROUND_IMAGE, stop));
    }
    for (Side side : Side.values()) {
      if (hasBorder(node, side)) {
        add(
            Token.BORDER,
            side.borderWidth(),
            node.value(side.borderWidth()) + " " + node.value(side.borderStyle()));
        add(Token.COLOR, side.borderColor(), node.value(side.borderColor()));
      } else {
        add(Token.BORDER, side.borderWidth(), Values.NONE);
      }
    }
    // "auto" is the browser's own focus ring.
    if (!node.value(OUTLINE_WIDTH).equals("0px") && !node.value(OUTLINE_STYLE).equals("auto")) {
      add(Token.COLOR, OUTLINE_COLOR, node.value(OUTLINE_COLOR));
    }
    String shadow = node.value(BOX_SHADOW);
    add(
        Token.SHADOW,
        BOX_SHADOW,
        shadow.equals(Values.NONE)
            ? shadow
            : Values.read(Token.SHADOW, shadow).orElse(Values.NONE));
    if (blanks || CORNERS.stream().anyMatch(node.style()::containsKey)) {
      corners();
    }
  }

  private void corners() {
    if (!boxed(node)
        && node.value(IMAGE).equals("none")
        && node.value(OVERFLOW_X).equals("visible")) {
      return;
    }
    for (Property corner : CORNERS) {
      String value = node.value(corner).split(" ", 2)[0];
      double length = Css.number(value);
      if (Css.number(value.replace("%", "")) >= (value.endsWith("%") ? 50 : PILL)
          && (value.endsWith("%") || isRound(node, length))) {
        add(Token.RADIUS, corner, Values.FULL);
      } else {
        Values.read(Token.RADIUS, value).ifPresent(radius -> add(Token.RADIUS, corner, radius));
      }
    }
  }

  static boolean isRound(Node node, double radius) {
    return radius >= Math.min(node.box().width(), node.box().height()) / 2 - 0.5;
  }

  private void spacing() {
    for (Side side : Side.values()) {
      addLength(Token.SPACING, side.padding());
    }
    // A pseudo-element's margins are known only as laid out, where auto looks like a length.
    if (!node.isPseudo()) {
      for (Side side : Side.values()) {
        addLength(Token.SPACING, side.margin());
      }
    }
    if (node.children().size() > 1) {
      addLength(Token.SPACING, ROW_GAP);
      addLength(Token.SPACING, COLUMN_GAP);
    }
  }

  /** Percentages and {@code auto} follow the layout and not a scale. */
  private void addLength(Token token, Property property) {
    String value = node.value(property);
    if (value.equals("0px") || !Double.isNaN(Css.number(value))) {
      add(token, property, value.startsWith("-") ? value.substring(1) : value);
    }
  }

  private void add(Token token, Property property, String value) {
    if (blanks || !value.equals("0px")) {
      Sample sample = new Sample(node, token, property, value);
      if (blanks || !sample.blank()) {
        samples.add(sample);
      }
    }
  }
}
