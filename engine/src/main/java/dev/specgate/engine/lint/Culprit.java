package dev.specgate.engine.lint;

import dev.specgate.engine.tree.Node;
import dev.specgate.engine.tree.Property;
import java.util.Set;
import java.util.stream.Stream;

/** Where to look for the line that made a finding. */
record Culprit(Node node, Property property) {
  private static final Set<String> HARMLESS = Set.of("0px", "100%", "auto");

  /** The first of the properties that the node sets, or else the last of them. */
  static Culprit among(Node node, Property... suspects) {
    return new Culprit(
        node,
        Stream.of(suspects)
            .filter(p -> !node.value(p).equals(p.initial()) && !HARMLESS.contains(node.value(p)))
            .findFirst()
            .orElse(suspects[suspects.length - 1]));
  }
}
