package dev.specgate.engine.design.pair;

import dev.specgate.engine.cause.Cause;
import dev.specgate.engine.design.Design;
import dev.specgate.engine.result.Severity;
import dev.specgate.engine.tree.Box;
import dev.specgate.engine.tree.Identity;
import dev.specgate.engine.tree.Node;
import dev.specgate.engine.tree.Property;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The key map, resolved on both sides.
 *
 * @param broken one cause for each key that does not lead to exactly one layer and one element
 * @param absent the layers whose key no element has
 */
public record Keys(List<Key> resolved, List<Cause> broken, Map<Node, Cause> absent) {
  public record Key(String name, Node layer, Node element) {}

  public static Keys of(Map<String, String> map, Node design, Node page) {
    Map<String, Node> layers = new HashMap<>();
    design.flatten().stream()
        .filter(node -> !node.isText())
        .forEach(node -> layers.put(Design.id(node), node));
    Map<String, List<Node>> carriers = new LinkedHashMap<>();
    for (Node node : page.flatten()) {
      String key = node.identity().key();
      if (key != null
          && node.flatten().stream()
              .anyMatch(part -> !part.isHidden() || part.style().containsKey(Property.IGNORED))) {
        carriers.computeIfAbsent(key, _ -> new ArrayList<>()).add(node);
      }
    }
    Keys keys = new Keys(new ArrayList<>(), new ArrayList<>(), new HashMap<>());
    map.forEach(
        (key, id) -> keys.resolve(key, id, layers.get(id), carriers.getOrDefault(key, List.of())));
    carriers.forEach((key, elements) -> {
      if (!map.isEmpty() && !map.containsKey(key)) {
        keys.broken.add(
            fault(
                null,
                elements.getFirst(),
                "a key of this viewport's map",
                key,
                "The page has this key and the map does not. Add it with \"specgate map\", or correct it."));
      }
    });
    return keys;
  }

  /** A node that stands for a layer in a finding, since no element does. */
  public static Node standIn(String key, String selector, Box box) {
    return new Node(
        null, new Identity(selector, key, null, null, null, null, null), box, Map.of(), null);
  }

  private void resolve(String key, String id, @Nullable Node layer, List<Node> elements) {
    Node named =
        standIn(
            key, "[data-fig=\"" + key + "\"]", layer == null ? new Box(0, 0, 0, 0) : layer.box());
    if (layer == null) {
      broken.add(
          fault(
              named,
              elements.isEmpty() ? null : elements.getFirst(),
              "Figma layer " + id,
              "no such layer",
              "The frame has no visible layer with this id. Point the key at the present one."));
    } else if (elements.isEmpty()) {
      Cause cause =
          new Cause(
              named,
              null,
              "presence",
              "present",
              "missing",
              null,
              Severity.HIGH,
              Set.of(),
              "No visible element has this key, which is mapped to layer \""
                  + Design.name(layer)
                  + "\" ("
                  + id
                  + "). Restore the element or its key.");
      broken.add(cause);
      absent.put(layer, cause);
    } else if (elements.size() > 1) {
      broken.add(
          fault(
              named,
              elements.get(1),
              "1 element",
              elements.size() + " elements",
              "A key must be on one element only."));
    } else {
      resolved.add(new Key(key, layer, elements.getFirst()));
    }
  }

  private static Cause fault(
      @Nullable Node layer, @Nullable Node element, String want, String got, String note) {
    return new Cause(layer, element, "mapping", want, got, null, Severity.HIGH, Set.of(), note);
  }
}
