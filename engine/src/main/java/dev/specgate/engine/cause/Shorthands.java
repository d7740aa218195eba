package dev.specgate.engine.cause;

import dev.specgate.engine.result.Severity;
import dev.specgate.engine.tree.Node;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Names a change by its shorthand where all of the longhands changed alike. */
public final class Shorthands {
  private static final Map<String, Pattern> LONGHANDS =
      Map.of(
          "margin", Pattern.compile("margin-(top|right|bottom|left)"),
          "padding", Pattern.compile("padding-(top|right|bottom|left)"),
          "border-width", Pattern.compile("border-\\w+-width"),
          "border-style", Pattern.compile("border-\\w+-style"),
          "border-color", Pattern.compile("border-\\w+-color"),
          "border-radius", Pattern.compile("border-\\w+-\\w+-radius"),
          "gap", Pattern.compile("(row|column)-gap"),
          "overflow", Pattern.compile("overflow-[xy]"));

  private Shorthands() {}

  public static List<Cause> fold(List<Cause> causes) {
    Map<Object, List<Cause>> alike = new LinkedHashMap<>();
    for (Cause cause : causes) {
      Object key =
          of(cause.property())
              .<Object>map(name -> List.of(name, cause.node(), cause.want(), cause.got()))
              .orElseGet(Object::new);
      alike.computeIfAbsent(key, unused -> new ArrayList<>()).add(cause);
    }
    return alike.values().stream().flatMap(sides -> folded(sides).stream()).toList();
  }

  public static boolean isOne(String property) {
    return LONGHANDS.containsKey(property);
  }

  /** The shorthand that a property belongs to, or that it is. */
  public static String family(String property) {
    return of(property).orElse(property);
  }

  private static Optional<String> of(String longhand) {
    return LONGHANDS.entrySet().stream()
        .filter(entry -> entry.getValue().matcher(longhand).matches())
        .map(Map.Entry::getKey)
        .findFirst();
  }

  private static List<Cause> folded(List<Cause> sides) {
    Cause first = sides.get(0);
    String name = family(first.property());
    if (sides.size() != (name.equals("gap") || name.equals("overflow") ? 2 : 4)) {
      return sides;
    }
    Set<Node> followers =
        sides.stream().flatMap(side -> side.followers().stream()).collect(Collectors.toSet());
    Severity severity = sides.stream().map(Cause::severity).reduce(Severity.LOW, Severity::max);
    return List.of(
        new Cause(
            first.wantNode(),
            first.gotNode(),
            name,
            first.want(),
            first.got(),
            first.delta(),
            severity,
            followers,
            first.note()));
  }
}
