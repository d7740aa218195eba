package dev.specgate.probe.page;

import static java.util.Objects.requireNonNull;

import dev.specgate.engine.tree.Box;
import dev.specgate.probe.browser.Session;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import tools.jackson.databind.JsonNode;

/** What DevTools can tell of a page and its scripts cannot: pseudo-elements and closed roots. */
final class Hidden {
  private static final Set<String> PSEUDOS = Set.of("before", "after", "marker", "first-letter");

  private final JsonNode strings;
  private final Map<String, JsonNode> documents = new HashMap<>();

  Hidden(Session session) {
    JsonNode snapshot =
        session.call("DOMSnapshot.captureSnapshot", Map.of("computedStyles", List.of()));
    strings = snapshot.path("strings");
    snapshot
        .path("documents")
        .forEach(document -> documents.put(string(document.path("frameId")), document));
  }

  /** The backend ids of the elements that have a closed shadow root. */
  Set<Integer> closedHosts(Frame frame) {
    JsonNode nodes = document(frame).path("nodes");
    Map<Integer, String> inShadow = rare(nodes.path("shadowRootType"));
    Set<Integer> hosts = new LinkedHashSet<>();
    inShadow.forEach((node, type) -> {
      int parent = nodes.path("parentIndex").path(node).asInt();
      // The snapshot marks the nodes inside a root. A host that is itself inside one has a
      // custom tag.
      if (type.equals("closed")
          && (!type.equals(inShadow.get(parent))
              || string(nodes.path("nodeName").path(parent)).contains("-"))) {
        hosts.add(nodes.path("backendNodeId").path(parent).asInt());
      }
    });
    return hosts;
  }

  /** The elements that have pseudo-elements, as {@code measure/pseudos.js} takes them. */
  List<Map<String, Object>> pseudoHosts(Frame frame) {
    JsonNode document = document(frame);
    JsonNode nodes = document.path("nodes");
    JsonNode layout = document.path("layout");
    Map<Integer, String> pseudos = rare(nodes.path("pseudoType"));
    pseudos.values().retainAll(PSEUDOS);
    Map<Integer, List<Integer>> boxes = new HashMap<>();
    pseudos
        .keySet()
        .forEach(node -> {
          boxes.put(node, new ArrayList<>());
          boxes.putIfAbsent(nodes.path("parentIndex").path(node).asInt(), new ArrayList<>());
        });
    JsonNode owners = layout.path("nodeIndex");
    for (int i = 0; i < owners.size(); i++) {
      List<Integer> own = boxes.get(owners.get(i).asInt());
      if (own != null) {
        own.add(i);
      }
    }
    Map<Integer, List<Object>> byHost = new TreeMap<>();
    pseudos.forEach((node, type) -> {
      List<Integer> own = requireNonNull(boxes.get(node));
      if (!own.isEmpty()) {
        byHost
            .computeIfAbsent(nodes.path("parentIndex").path(node).asInt(), _ -> new ArrayList<>())
            .add(pseudo(type, own, layout));
      }
    });
    List<Map<String, Object>> hosts = new ArrayList<>();
    byHost.forEach((host, own) ->
        requireNonNull(boxes.get(host)).stream()
            .findFirst()
            .ifPresent(box ->
                hosts.add(
                    Map.of(
                        "tag",
                        string(nodes.path("nodeName").path(host)),
                        "box",
                        layout.path("bounds").path(box),
                        "pseudos",
                        own))));
    return hosts;
  }

  /** Its first layout box is its own; those with text are its generated content. */
  private Map<String, Object> pseudo(String type, List<Integer> own, JsonNode layout) {
    StringBuilder text = new StringBuilder();
    Box textBox = null;
    for (int box : own) {
      String part = string(layout.path("text").path(box));
      if (!part.isEmpty()) {
        JsonNode bounds = layout.path("bounds").path(box);
        Box more =
            new Box(
                bounds.path(0).asDouble(),
                bounds.path(1).asDouble(),
                bounds.path(2).asDouble(),
                bounds.path(3).asDouble());
        textBox = textBox == null ? more : textBox.union(more);
        text.append(part);
      }
    }
    return Map.of(
        "name",
        "::" + type,
        "box",
        layout.path("bounds").path(own.getFirst()),
        "text",
        textBox == null || textBox.area() == 0 ? "" : text.toString(),
        "textBox",
        textBox == null
            ? List.of()
            : List.of(textBox.x(), textBox.y(), textBox.width(), textBox.height()));
  }

  private JsonNode document(Frame frame) {
    return documents.getOrDefault(frame.id(), strings.path("none"));
  }

  /** The protocol's sparse column: the nodes that have a value, and those values. */
  private Map<Integer, String> rare(JsonNode column) {
    Map<Integer, String> values = new TreeMap<>();
    for (int i = 0; i < column.path("index").size(); i++) {
      values.put(column.path("index").get(i).asInt(), string(column.path("value").path(i)));
    }
    return values;
  }

  private String string(JsonNode index) {
    return strings.path(index.asInt(-1)).asString();
  }
}
