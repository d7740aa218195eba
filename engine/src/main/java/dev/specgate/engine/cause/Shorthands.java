package dev.specgate.engine.cause;

import dev.specgate.engine.result.Severity;
import dev.specgate.engine.tree.Node;
import dev.specgate.engine.tree.Shorthand;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Names a change by its shorthand where all of the longhands changed alike. */
public final class Shorthands {
  private Shorthands() {}

  public static List<Cause> fold(List<Cause> causes) {
    Map<Object, List<Cause>> alike = new LinkedHashMap<>();
    for (Cause cause : causes) {
      Object key =
          Shorthand.of(cause.property())
              .<Object>map(name -> List.of(name, cause.node(), cause.want(), cause.got()))
              .orElseGet(Object::new);
      alike.computeIfAbsent(key, _ -> new ArrayList<>()).add(cause);
    }
    return alike.values().stream().flatMap(sides -> folded(sides).stream()).toList();
  }

  /** The shorthand that a property belongs to, or that it is. */
  public static String family(String property) {
    return Shorthand.of(property).map(Shorthand::css).orElse(property);
  }

  private static List<Cause> folded(List<Cause> sides) {
    Cause first = sides.getFirst();
    String name = family(first.property());
    if (Shorthand.of(first.property())
        .filter(all -> all.longhands().size() == sides.size())
        .isEmpty()) {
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
            first.note(),
            first.spot()));
  }
}
