package dev.specgate.reporter.agent;

import dev.specgate.engine.design.Design;
import dev.specgate.engine.tolerance.Css;
import dev.specgate.engine.tree.Box;
import dev.specgate.engine.tree.Node;
import dev.specgate.engine.tree.Property;
import dev.specgate.engine.tree.Shorthand;
import dev.specgate.reporter.summary.Plain;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** A layer's values as terse CSS, with lengths in pixels and no unit. */
final class LayerWords {
  private static final Map<String, String> SHORTER =
      Map.of(
          "background-color", "bg",
          "background-image", "bg",
          "border-radius", "radius",
          "padding", "pad",
          "justify-content", "justify",
          "align-items", "align",
          "box-shadow", "shadow",
          "flex-wrap", "wrap",
          "letter-spacing", "spacing",
          "text-decoration-line", "decoration");

  /** What goes without saying, or is said in another way. */
  private static final Set<String> SILENT =
      Set.of(
          "display=flex",
          "border-style=solid",
          "outline-style=solid",
          "outline-offset=0",
          "font-style=normal",
          "line-height=normal",
          "spacing=0",
          "text-transform=none",
          "decoration=none",
          "text-align=left",
          "align-content=start");

  private static final List<Property> FONT =
      List.of(
          Property.FONT_WEIGHT,
          Property.FONT_SIZE,
          Property.LINE_HEIGHT,
          Property.FONT_FAMILY,
          Property.COLOR);

  private static final int VALUE_LENGTH = 200;

  private LayerWords() {}

  /** {@code 16,24 343x48}, without what auto-layout or a text's words decide. */
  static String place(Node layer) {
    Box box = layer.box();
    Node parent = layer.parent();
    boolean placed =
        parent != null
            && (!parent.value(Property.DISPLAY).equals("flex")
                || layer.style().containsKey(Property.POSITION));
    boolean sized =
        !layer.tag().equals(Design.TEXT) || !layer.value(Property.WIDTH).equals(Design.HUG);
    Box origin = parent == null ? box : parent.box();
    String corner = number(box.x() - origin.x()) + "," + number(box.y() - origin.y());
    String size =
        side(box.width(), layer.value(Property.WIDTH))
            + "x"
            + side(box.height(), layer.value(Property.HEIGHT));
    return ((placed ? corner : "") + " " + (sized ? size : "")).strip();
  }

  /** {@code 600 18/24 Inter #17231d}, as in CSS's {@code font}, then the other values. */
  static String type(Map<Property, String> style) {
    if (!style.keySet().containsAll(FONT)) {
      return style(style);
    }
    Map<Property, String> rest = new EnumMap<>(style);
    String font =
        "%s %s/%s %s %s"
            .formatted(FONT.stream().map(rest::remove).map(LayerWords::terse).toArray());
    return (font.replace("/normal", "") + " " + style(rest)).strip();
  }

  static String style(Map<Property, String> style) {
    Map<Property, String> rest = new EnumMap<>(Property.class);
    rest.putAll(style);
    rest.remove(Property.WIDTH);
    rest.remove(Property.HEIGHT);
    List<String> words = new ArrayList<>();
    String direction = rest.remove(Property.FLEX_DIRECTION);
    if (direction != null) {
      words.add(direction);
    }
    for (Shorthand shorthand : Shorthand.values()) {
      List<Property> longhands = shorthand.longhands();
      if (longhands.stream().anyMatch(rest::containsKey)) {
        words.add(word(shorthand.css(), folded(shorthand, rest, direction != null)));
        longhands.forEach(rest::remove);
      }
    }
    rest.forEach((property, value) -> words.add(word(property.css(), value)));
    return words.stream()
        .filter(word -> !SILENT.contains(word))
        .collect(Collectors.joining(" "))
        .replace(" border-color=", ",")
        .replace("border-width=", "border=");
  }

  static String quoted(String text, int most) {
    return '"' + Plain.line(text.replace("\n", "\\n"), most).replace("\"", "\\\"") + '"';
  }

  /** Lengths keep their sides; a side with no stroke has no colour or style to tell. */
  private static String folded(Shorthand shorthand, Map<Property, String> style, boolean flex) {
    boolean sided =
        switch (shorthand) {
          case BORDER_COLOR, BORDER_STYLE -> false;
          case GAP -> !flex || style.containsKey(Property.FLEX_WRAP);
          default -> true;
        };
    List<String> values =
        shorthand.longhands().stream()
            .filter(longhand -> sided || style.containsKey(longhand))
            .map(longhand -> style.getOrDefault(longhand, "0"))
            .toList();
    for (int half = values.size() / 2; half > 0; half /= 2) {
      if (values.subList(0, half).equals(values.subList(half, values.size()))) {
        values = values.subList(0, half);
      }
    }
    return sided ? String.join(" ", values) : values.getFirst();
  }

  private static String word(String property, String value) {
    String terse = terse(value);
    return SHORTER.getOrDefault(property, property)
        + "="
        + (terse.contains(" ") ? '"' + terse + '"' : terse);
  }

  private static String terse(String value) {
    return Plain.line(value, VALUE_LENGTH)
        .replaceAll("(?<=\\d)px\\b", "")
        .replaceAll("image\\(\\w+\\)", "image")
        .replaceAll("#(\\w)\\1(\\w)\\2(\\w)\\3\\b", "#$1$2$3")
        .replace(", ", ",");
  }

  private static String side(double length, String sizing) {
    return number(length)
        + (sizing.equals(Design.HUG) ? "h" : sizing.equals(Design.FILL) ? "f" : "");
  }

  private static String number(double value) {
    return Css.format(Math.rint(value * 10) / 10);
  }
}
