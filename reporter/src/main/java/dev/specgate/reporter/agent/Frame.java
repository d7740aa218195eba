package dev.specgate.reporter.agent;

import dev.specgate.engine.design.Design;
import dev.specgate.engine.tree.Node;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A design with the keys that a viewport gives its layers.
 *
 * @param map each key with its layer's id
 */
public record Frame(Design design, Map<String, String> map) {
  public Stream<Node> layers() {
    return design.root().flatten().stream().filter(node -> !node.isText());
  }

  Optional<String> keyOf(Node layer) {
    return map.entrySet().stream()
        .filter(entry -> entry.getValue().equals(Design.id(layer)))
        .map(Map.Entry::getKey)
        .findFirst();
  }
}
