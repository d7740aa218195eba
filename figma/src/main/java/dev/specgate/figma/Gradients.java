package dev.specgate.figma;

import dev.specgate.engine.tree.Box;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;

/** Paints that are not one colour, written as CSS for the reader. Only pixels judge them. */
final class Gradients {
  private Gradients() {}

  static String css(JsonNode paint, Box box) {
    return switch (paint.path("type").asString("")) {
      case "GRADIENT_LINEAR" -> linear(paint, box);
      case "GRADIENT_RADIAL", "GRADIENT_DIAMOND" -> "radial-gradient(" + stops(paint, 0, 1) + ")";
      case "GRADIENT_ANGULAR" -> "conic-gradient(" + stops(paint, 0, 1) + ")";
      default -> "image(" + paint.path("imageRef").asString(paint.path("type").asString("")) + ")";
    };
  }

  /**
   * Figma's handles are fractions of the box and may lie anywhere, with equal colours running along
   * the third. CSS has an angle, and a line that spans the box from corner to corner.
   */
  private static String linear(JsonNode paint, Box box) {
    JsonNode handles = paint.path("gradientHandlePositions");
    double[] x = new double[3];
    double[] y = new double[3];
    for (int i = 0; i < x.length; i++) {
      x[i] = (handles.path(i).path("x").asDouble(0) - 0.5) * box.width();
      y[i] = (handles.path(i).path("y").asDouble(0) - 0.5) * box.height();
    }
    double angle =
        handles.has(2)
            ? Math.atan2(y[2] - y[0], x[2] - x[0])
            : Math.atan2(x[1] - x[0], y[0] - y[1]);
    if ((x[1] - x[0]) * Math.sin(angle) < (y[1] - y[0]) * Math.cos(angle)) {
      angle += Math.PI;
    }
    double sin = Math.sin(angle);
    double cos = Math.cos(angle);
    double length = Math.abs(box.width() * sin) + Math.abs(box.height() * cos);
    double from = 0.5 + (x[0] * sin - y[0] * cos) / length;
    double to = 0.5 + (x[1] * sin - y[1] * cos) / length;
    return "linear-gradient("
        + Math.floorMod(Math.round(Math.toDegrees(angle)), 360)
        + "deg, "
        + stops(paint, from, to)
        + ")";
  }

  private static String stops(JsonNode paint, double from, double to) {
    return paint
        .path("gradientStops")
        .valueStream()
        .map(stop ->
            Paints.colour(stop).faded(paint.path("opacity").asDouble(1)).css()
                + " "
                + Math.round(100 * (from + (to - from) * stop.path("position").asDouble(0)))
                + "%")
        .collect(Collectors.joining(", "));
  }
}
