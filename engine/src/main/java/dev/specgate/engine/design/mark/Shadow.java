package dev.specgate.engine.design.mark;

import dev.specgate.engine.tolerance.Colour;
import dev.specgate.engine.tolerance.Css;
import dev.specgate.engine.tree.Node;
import dev.specgate.engine.tree.Property;
import dev.specgate.engine.tree.Side;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One shadow of a computed {@code box-shadow}. */
public record Shadow(Colour colour, double x, double y, double blur, double spread, boolean inset) {
  private static final Pattern COMMA = Pattern.compile(",(?![^(]*\\))");

  /** Those that paint, the topmost first. */
  public static List<Shadow> of(Node node) {
    String css = node.value(Property.BOX_SHADOW);
    return css.equals("none")
        ? List.of()
        : COMMA.splitAsStream(css).map(Shadow::parse).filter(Shadow::paints).toList();
  }

  private static Shadow parse(String css) {
    Matcher colour = Colour.SYNTAX.matcher(css);
    Colour parsed = colour.find() ? Colour.parse(colour.group()).orElseThrow() : Colour.BLACK;
    double[] lengths =
        Arrays.copyOf(
            Arrays.stream(colour.replaceAll("").split(" "))
                .mapToDouble(Css::number)
                .filter(Double::isFinite)
                .toArray(),
            4);
    return new Shadow(
        parsed, lengths[0], lengths[1], lengths[2], lengths[3], css.contains("inset"));
  }

  private boolean paints() {
    return colour.alpha() > 0 && (x != 0 || y != 0 || blur > 0 || spread > 0);
  }

  /** With no blur it is a line along some sides, and stands for a border. */
  public boolean isStroke() {
    return blur == 0;
  }

  /** How thick it shows on one side. */
  public double thickness(Side side) {
    double outward =
        switch (side) {
          case TOP -> -y;
          case RIGHT -> x;
          case BOTTOM -> y;
          case LEFT -> -x;
        };
    return spread + (inset ? -outward : outward);
  }
}
