package dev.specgate.engine.blame;

import dev.specgate.engine.port.Cascade;
import dev.specgate.engine.port.History;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A name and its value on an edited line of any language: a style in a script or an attribute, or
 * an entry of a theme.
 *
 * @param name in CSS's spelling
 */
record ValueEdit(String name, String value, Set<String> literals, History.Edit edit) {
  private static final int LONGEST_LINE = 2000;
  private static final Pattern PAIR =
      Pattern.compile(
          "(?<![\\w-])([$@]?[\\w-]++)['\"]?\\s*+[:=]([^:;{}]*?)(?=[;{}>]|[, ]\\s*['\"]?[\\w-]++['\"]?\\s*[:=]|$)");

  static Stream<ValueEdit> in(History.Edit edit) {
    return edit.text().length() > LONGEST_LINE
        ? Stream.empty()
        : PAIR.matcher(edit.text())
            .results()
            .map(pair ->
                new ValueEdit(
                    pair.group(1).replaceAll("(?<=[a-z])[A-Z]", "-$0").toLowerCase(Locale.ROOT),
                    pair.group(2),
                    Literals.in(pair.group(2)),
                    edit));
  }

  Cascade.Place place() {
    return Edits.placeOf(edit);
  }

  String id() {
    return place() + name;
  }
}
