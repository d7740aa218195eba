package dev.specgate.engine.design.verify;

import dev.specgate.engine.cause.Cause;
import dev.specgate.engine.design.mark.Mark;
import dev.specgate.engine.design.mark.Paint;
import dev.specgate.engine.design.mark.Rule;
import dev.specgate.engine.design.mark.Shadow;
import dev.specgate.engine.design.mark.Stroke;
import dev.specgate.engine.design.pair.Pair;
import dev.specgate.engine.design.pair.Pairing;
import dev.specgate.engine.result.Severity;
import dev.specgate.engine.tolerance.Colour;
import dev.specgate.engine.tolerance.Scale;
import dev.specgate.engine.tree.Box;
import dev.specgate.engine.tree.Node;
import dev.specgate.engine.tree.Property;
import dev.specgate.engine.tree.Side;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Compares the fills, strokes, corners and shadows of paired boxes. */
final class Surfaces {
  private final Differences differences;
  private final Inks inks;
  private final List<Rule> designRules;
  private final List<Rule> pageRules;

  Surfaces(Differences differences, Pairing pairing) {
    this.differences = differences;
    this.inks = new Inks(differences);
    this.designRules = pairing.design().rules();
    this.pageRules = pairing.page().rules();
  }

  /** {@code composite}: one side draws with several marks what the other draws with one. */
  void compare(Pair pair, boolean composite) {
    Optional<Rule> want = pair.want().rule();
    Optional<Rule> got = pair.got().rule();
    if (want.isPresent() && got.isPresent()) {
      rules(want.get(), got.get());
    } else if (pair.hasPicture()) {
      picture(pair);
    } else {
      if (!composite || !isInsideOut(pair)) {
        fill(pair);
        Arrays.stream(Side.values()).forEach(side -> stroke(pair, side));
      }
      corners(pair);
      shadows(pair);
    }
  }

  void rules(Rule want, Rule got) {
    differences.measure(
        want.node(),
        got.node(),
        got.thicknessProperty(),
        Scale.BORDER_WIDTH,
        want.thickness(),
        got.thickness());
    inks.compare(ink(want), ink(got), got.node(), got.colourProperty());
  }

  void fill(Pair pair) {
    if (pair.want().hasImage() && pair.got().filled().isEmpty()) {
      Node layer = pair.want().filled().orElseThrow();
      differences.differ(
          layer,
          pair.got().subject(),
          Property.BACKGROUND_IMAGE.css(),
          layer.value(Property.BACKGROUND_IMAGE),
          "none",
          Severity.HIGH);
    } else if (hasPlainFill(pair.want()) && hasPlainFill(pair.got())) {
      fill(fillOf(pair.want()), fillOf(pair.got()));
    }
  }

  void fill(Inks.Ink want, Inks.Ink got) {
    inks.compare(want, got, got.node(), Property.BACKGROUND_COLOR);
  }

  /** A picture may have its fill, border and corners baked in, so only what both declare counts. */
  private void picture(Pair pair) {
    Node layer = pair.want().subject();
    Node element = pair.got().subject();
    boolean photograph = layer.value(Property.BACKGROUND_IMAGE).startsWith("image(");
    if (!pair.want().isPicture() && (photograph || Paint.radius(element, 0) > 0)) {
      corners(pair);
      Arrays.stream(Side.values())
          .filter(side -> photograph || pair.got().stroke(side).isPresent())
          .forEach(side -> stroke(pair, side));
    }
    if (photograph || Paint.opacity(element) < 1) {
      inks.opacity(layer, element);
    }
    List<Inks.Ink> want = shapeInks(pair.want());
    List<Inks.Ink> got = shapeInks(pair.got());
    if (want.size() == 1 && got.size() == 1) {
      boolean stroked = got.getFirst().node().value(Property.STROKE).equals(got.getFirst().css());
      // An icon in its element's colour takes it through currentColor.
      boolean inherits =
          element.value(Property.COLOR).equals(got.getFirst().css())
              && !got.getFirst().css().equals(Property.COLOR.initial());
      inks.compare(
          want.getFirst(),
          got.getFirst(),
          element,
          inherits ? Property.COLOR : stroked ? Property.STROKE : Property.FILL);
    }
  }

  /** One ink for each colour of a drawing's shapes. */
  private static List<Inks.Ink> shapeInks(Mark mark) {
    Map<String, Inks.Ink> byColour = new HashMap<>();
    for (Node part : mark.nodes.stream().flatMap(node -> node.flatten().stream()).toList()) {
      for (Property property : List.of(Property.FILL, Property.STROKE, Property.BACKGROUND_COLOR)) {
        String css = part.value(property);
        if (part.children().isEmpty() && !css.equals(property.initial())) {
          byColour.putIfAbsent(css, new Inks.Ink(part, css, false));
        }
      }
    }
    return List.copyOf(byColour.values());
  }

  private void stroke(Pair pair, Side side) {
    Optional<Stroke> want = pair.want().stroke(side);
    Optional<Stroke> got = pair.got().stroke(side);
    if (want.isPresent() && got.isPresent()) {
      both(pair, want.get(), got.get());
    } else if (want.isPresent()
        && !inks.same(ink(Rule.of(want.get())), fillOf(pair.got()))
        && stands(want.get(), pair.want())) {
      // The line may be a neighbour's border, or a divider.
      Rule rule = Rule.of(want.get());
      Box place = side.strip(pair.got().box(), 0);
      pageRules.stream()
          .filter(other -> other.isAt(place))
          .findFirst()
          .ifPresentOrElse(
              other -> rules(rule, other),
              () ->
                  alone(
                      rule.node(), pair.got().subject(), side.borderWidth(), rule.thickness(), 0));
    } else if (got.isPresent()
        && !inks.same(fillOf(pair.want()), ink(Rule.of(got.get())))
        && stands(got.get(), pair.got())) {
      Box place = side.strip(pair.want().box(), 0);
      if (designRules.stream().noneMatch(other -> other.isAt(place))) {
        alone(
            pair.want().subject(),
            got.get().node(),
            got.get().widthProperty(),
            0,
            got.get().width());
      }
    }
  }

  private void both(Pair pair, Stroke want, Stroke got) {
    if (stands(want, pair.want()) || stands(got, pair.got())) {
      differences.measure(
          want.node(),
          got.node(),
          got.widthProperty(),
          Scale.BORDER_WIDTH,
          want.width(),
          got.width());
      inks.compare(ink(Rule.of(want)), ink(Rule.of(got)), got.node(), got.colourProperty());
      if (want.dashed() != got.dashed()) {
        differences.differ(
            want.node(),
            got.node(),
            got.side().borderStyle().css(),
            want.dashed() ? "dashed" : "solid",
            got.dashed() ? "dashed" : "solid",
            Severity.MEDIUM);
      }
    }
  }

  /** A hairline that is missing is within the tolerance for widths, and plain to see. */
  private void alone(Node layer, Node element, Property property, double want, double got) {
    Severity severity =
        differences.classify(Scale.BORDER_WIDTH, got - want).orElse(Severity.MEDIUM);
    differences.add(Cause.length(layer, element, property, want, got, severity));
  }

  /** Whether a stroke can be told from the fill that it borders. */
  private boolean stands(Stroke stroke, Mark mark) {
    return Colour.parse(stroke.colour()).isEmpty()
        || !inks.same(ink(Rule.of(stroke)), fillOf(mark));
  }

  /** A radio button is a disc with a dot on it, or a thick ring around its fill. */
  private boolean isInsideOut(Pair pair) {
    return pair.got()
            .stroke(Side.TOP)
            .filter(s -> stands(s, pair.got()) && inks.same(fillOf(pair.want()), ink(Rule.of(s))))
            .isPresent()
        || pair.want()
            .stroke(Side.TOP)
            .filter(s -> stands(s, pair.want()) && inks.same(ink(Rule.of(s)), fillOf(pair.got())))
            .isPresent();
  }

  private void corners(Pair pair) {
    if (!pair.want().significant || !pair.got().significant) {
      return;
    }
    Node layer = pair.want().subject();
    Node element = pair.got().subject();
    for (int corner = 0; corner < Paint.CORNERS.size(); corner++) {
      double want = Paint.radius(layer, corner);
      double got = Paint.radius(element, corner);
      // Two pills differ in height, if at all.
      boolean pills = want >= Paint.half(layer) - 0.5 && got >= Paint.half(element) - 0.5;
      double outset =
          pair.want().stroke(Side.TOP).map(Stroke::outset).orElse(0.0)
              - pair.got().stroke(Side.TOP).map(Stroke::outset).orElse(0.0);
      if (!pills && !differences.tolerates(Scale.RADIUS, got - want - outset)) {
        differences.measure(layer, element, Paint.CORNERS.get(corner), Scale.RADIUS, want, got);
      }
    }
  }

  /** Figma and CSS blur differently, so only presence is compared. */
  private void shadows(Pair pair) {
    for (boolean inset : List.of(false, true)) {
      Optional<String> want = shadow(pair.want(), inset);
      Optional<String> got = shadow(pair.got(), inset);
      if (want.isPresent() != got.isPresent()
          && (want.isEmpty() || pair.want().filled().isPresent())) {
        differences.differ(
            pair.want().subject(),
            pair.got().subject(),
            Property.BOX_SHADOW.css(),
            want.orElse("none"),
            got.orElse("none"),
            Severity.MEDIUM);
      }
    }
  }

  private static Optional<String> shadow(Mark mark, boolean inset) {
    for (Node node : mark.nodes) {
      if (Shadow.of(node).stream()
          .anyMatch(shadow -> !shadow.isStroke() && shadow.inset() == inset)) {
        return Optional.of(node.value(Property.BOX_SHADOW));
      }
      if (!inset && node.value(Property.FILTER).contains("drop-shadow")) {
        return Optional.of(node.value(Property.FILTER));
      }
    }
    return Optional.empty();
  }

  /** A tick or a chevron drawn on a colour leaves that colour to be measured. */
  private static boolean hasPlainFill(Mark mark) {
    return !mark.hasImage()
        || mark.filled()
            .filter(n ->
                Paint.fill(n).alpha() > 0
                    && !n.value(Property.BACKGROUND_IMAGE).contains("gradient")
                    && Paint.half(n) <= 32)
            .isPresent();
  }

  private static Inks.Ink fillOf(Mark mark) {
    Node node = mark.filled().orElse(mark.subject());
    return new Inks.Ink(node, Paint.fill(node).css(), !Paint.hasImage(node));
  }

  private static Inks.Ink ink(Rule rule) {
    return new Inks.Ink(
        rule.node(), rule.colour(), rule.colourProperty() == Property.BACKGROUND_COLOR);
  }
}
