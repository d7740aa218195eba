package dev.specgate.engine.supplied;

import dev.specgate.engine.Fault;
import dev.specgate.engine.tolerance.Colour;
import dev.specgate.engine.tolerance.Colours;
import dev.specgate.engine.tolerance.Css;
import dev.specgate.engine.tolerance.Scale;
import dev.specgate.engine.tree.Names;
import dev.specgate.engine.tree.Property;
import dev.specgate.engine.tree.Shorthand;
import dev.specgate.engine.tree.Side;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads what {@code getComputedStyle} gives into the values of a tree. */
final class Styles {
  /** The properties that a design can be held against. */
  private static final Pattern COMPARED =
      Pattern.compile(
          "font-(family|size|weight|style)|color|line-height|letter-spacing|opacity|display"
              + "|text-(transform|align|shadow|decoration-line)|background-(color|image)"
              + "|border-.*-(width|style|color|radius)|outline-.*|box-shadow|overflow-[xy]"
              + "|flex-(direction|wrap)|justify-content|align-items|.*-gap|(padding|margin)-.*");

  private static final Pattern LENGTH =
      Pattern.compile(
          "font-size|line-height|letter-spacing|.*-(width|gap|radius|offset)|padding-.*");
  private static final Pattern LINE_SHORTHAND =
      Pattern.compile("border(-(top|right|bottom|left))?|outline");
  private static final Pattern SPACE = Pattern.compile("\\s+(?![^(]*\\))");
  private static final Map<String, String> WEIGHTS = Map.of("normal", "400", "bold", "700");
  private static final int LONGEST_VALUE = 2000;

  private final Map<Property, String> values = new EnumMap<>(Property.class);
  private final Element element;
  private final Set<String> unread;

  private Styles(Element element, Set<String> unread) {
    this.element = element;
    this.unread = unread;
  }

  /** Adds the names of the properties that are not compared to {@code unread}. */
  static Map<Property, String> of(Element element, Set<String> unread) {
    Styles styles = new Styles(element, unread);
    element.styles().entrySet().stream()
        .filter(entry -> !entry.getValue().isBlank())
        // A longhand has the longer name, and wins over its shorthand.
        .sorted(Comparator.comparingInt(entry -> kebab(entry.getKey()).length()))
        .forEach(entry -> styles.read(kebab(entry.getKey()), entry.getValue().strip()));
    styles.dropUnpaintedLines();
    return styles.values;
  }

  private void read(String name, String typed) {
    String cut = Names.shorten(typed, LONGEST_VALUE);
    String value = name.equals("font-family") ? cut : Colours.plain(cut.toLowerCase(Locale.ROOT));
    Optional<Shorthand> shorthand =
        Stream.of(Shorthand.values()).filter(each -> each.css().equals(name)).findFirst();
    if (shorthand.isPresent()) {
      spread(shorthand.get().longhands(), value);
    } else if (LINE_SHORTHAND.matcher(name).matches()) {
      line(name, value);
    } else if (name.equals("background") && Colour.SYNTAX.matcher(value).lookingAt()) {
      put(Property.BACKGROUND_COLOR, SPACE.split(value, 2)[0]);
    } else {
      Property.named(name)
          .filter(property -> COMPARED.matcher(name).matches())
          .ifPresentOrElse(property -> put(property, value), () -> unread.add(name));
    }
  }

  /** One to four values, clockwise. Of elliptical corners only the horizontal radii count. */
  private void spread(List<Property> longhands, String value) {
    String[] parts = SPACE.split(value.replaceFirst("\\s*/.*", ""), -1);
    for (int i = 0; i < longhands.size(); i++) {
      put(longhands.get(i), parts[i < parts.length ? i : i == 3 && parts.length > 1 ? 1 : 0]);
    }
  }

  /** Browsers write a border's width first, and an outline's colour. */
  private void line(String name, String value) {
    for (String part : SPACE.split(value, -1)) {
      String aspect =
          Colour.parse(part).isPresent() ? "color" : part.matches("[a-z]+") ? "style" : "width";
      read(name + "-" + aspect, part);
    }
  }

  private void put(Property property, String value) {
    String css = property.css();
    if (property.scale() == Scale.COLOR && Colour.parse(value).isEmpty()) {
      throw refusal(css, value, "a hex, rgb(), oklch(), oklab() or color(srgb) colour");
    } else if (property == Property.FONT_WEIGHT || property == Property.OPACITY) {
      double number = Css.number(WEIGHTS.getOrDefault(value, value));
      if (!Double.isFinite(number)) {
        throw refusal(css, value, "a number");
      }
      values.put(property, Css.format(number));
    } else {
      values.put(property, LENGTH.matcher(css).matches() ? length(property, value) : value);
    }
  }

  private String length(Property property, String value) {
    String first = SPACE.split(value, 2)[0];
    if ((first.equals("normal") && property.initial().equals("normal"))
        || (property.scale() == Scale.RADIUS && first.matches("[\\d.]+%"))) {
      return first;
    }
    double number = Css.number(first);
    if (property == Property.LINE_HEIGHT && !first.endsWith("px")) {
      number *= Css.number(values.getOrDefault(Property.FONT_SIZE, ""));
    }
    if (!Double.isFinite(number)) {
      throw refusal(property.css(), value, "pixels, as getComputedStyle does");
    }
    return Css.px(number);
  }

  /** A line whose style is {@code none} still has a computed width. */
  private void dropUnpaintedLines() {
    for (Side side : Side.values()) {
      if (values.getOrDefault(side.borderStyle(), "").matches("none|hidden")) {
        values.put(side.borderWidth(), "0px");
      }
    }
    if ("none".equals(values.get(Property.OUTLINE_STYLE))) {
      values.put(Property.OUTLINE_WIDTH, "0px");
    }
  }

  private Fault refusal(String property, String value, String wanted) {
    return Fault.input(
        "In element \"%s\", %s is \"%s\". Give %s."
            .formatted(
                Names.shorten(element.key(), 80), property, Names.shorten(value, 80), wanted));
  }

  private static String kebab(String name) {
    return name.strip().replaceAll("(?<=[a-z])[A-Z]", "-$0").toLowerCase(Locale.ROOT);
  }
}
