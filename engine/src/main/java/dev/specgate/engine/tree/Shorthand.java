package dev.specgate.engine.tree;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The shorthands by which locks and findings name longhands that all have one value. */
public enum Shorthand {
  MARGIN("margin-\\w+"),
  PADDING("padding-\\w+"),
  BORDER_WIDTH("border-\\w+-width"),
  BORDER_STYLE("border-\\w+-style"),
  BORDER_COLOR("border-\\w+-color"),
  BORDER_RADIUS("border-.*-radius"),
  GAP("\\w+-gap"),
  OVERFLOW("overflow-[xy]");

  private static final Map<String, Shorthand> BY_LONGHAND = new HashMap<>();

  static {
    for (Shorthand shorthand : values()) {
      for (Property longhand : shorthand.longhands) {
        BY_LONGHAND.put(longhand.css(), shorthand);
      }
    }
  }

  @SuppressWarnings("ImmutableEnumChecker") // Stream.toList() cannot be changed.
  private final List<Property> longhands;

  Shorthand(String names) {
    Pattern pattern = Pattern.compile(names);
    longhands =
        Stream.of(Property.values())
            .filter(property -> pattern.matcher(property.css()).matches())
            .toList();
  }

  public static Optional<Shorthand> of(String longhand) {
    return Optional.ofNullable(BY_LONGHAND.get(longhand));
  }

  public String css() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  public List<Property> longhands() {
    return longhands;
  }

  boolean isUniformIn(Map<Property, String> style) {
    String first = style.get(longhands.getFirst());
    return first != null
        && longhands.stream().allMatch(longhand -> first.equals(style.get(longhand)));
  }
}
