package dev.specgate.engine.design.audit;

import dev.specgate.engine.design.Brief;
import dev.specgate.engine.design.Design;
import dev.specgate.engine.design.FrameId;
import dev.specgate.engine.design.Revision;
import dev.specgate.engine.design.mark.Wording;
import dev.specgate.engine.design.verify.Differences;
import dev.specgate.engine.store.Digest;
import dev.specgate.engine.tolerance.Css;
import dev.specgate.engine.tree.Box;
import dev.specgate.engine.tree.Node;
import dev.specgate.engine.tree.Property;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/**
 * What a lock keeps of a design: a hash of how it looks, and one line for each layer with which to
 * explain a later change. Names, ids and the place on the canvas are no part of the hash.
 *
 * @param layers each layer's id with its values
 */
record Spec(
    FrameId frame, Revision revision, String hash, Map<String, Map<String, String>> layers) {
  static final String NAME = "name";
  static final String PARENT = "in";
  private static final String BETWEEN = " | ";

  static Spec of(Design design, Brief brief) {
    Map<String, Map<String, String>> layers = new LinkedHashMap<>();
    StringBuilder look = new StringBuilder();
    add(design.root(), brief, layers, look);
    return new Spec(design.frame(), design.revision(), Digest.of(look.toString()), layers);
  }

  static Spec read(JsonNode json) {
    Map<String, Map<String, String>> layers = new LinkedHashMap<>();
    for (Map.Entry<String, JsonNode> layer : json.path("layers").properties()) {
      Map<String, String> values = new LinkedHashMap<>();
      Pattern.compile(BETWEEN, Pattern.LITERAL)
          .splitAsStream(layer.getValue().asString(""))
          .map(value -> value.split(": ", 2))
          .filter(pair -> pair.length == 2)
          .forEach(pair -> values.put(pair[0], pair[1]));
      layers.put(layer.getKey(), values);
    }
    return new Spec(
        new FrameId(json.path("file").asString(""), json.path("node").asString("")),
        new Revision(json.path("version").asString(""), json.path("touched").asString("")),
        json.path("specHash").asString(""),
        layers);
  }

  Spec at(Revision other) {
    return new Spec(frame, other, hash, layers);
  }

  JsonNode json() {
    ObjectNode json =
        JsonNodeFactory.instance
            .objectNode()
            .put("file", frame.file())
            .put("node", frame.node())
            .put("version", revision.version())
            .put("touched", revision.touched())
            .put("specHash", hash);
    ObjectNode lines = json.putObject("layers");
    layers.forEach((id, values) ->
        lines.put(
            id,
            values.entrySet().stream()
                .map(e -> e.getKey() + ": " + e.getValue())
                .collect(Collectors.joining(BETWEEN))));
    return json;
  }

  private static void add(
      Node layer, Brief brief, Map<String, Map<String, String>> layers, StringBuilder look) {
    Node parent = layer.parent();
    Box origin = parent == null ? layer.box() : parent.box();
    Map<String, String> values = new LinkedHashMap<>();
    layer.style().entrySet().stream()
        .filter(e -> e.getKey() != Property.WIDTH && e.getKey() != Property.HEIGHT)
        .sorted(Map.Entry.comparingByKey())
        .forEach(e -> values.put(e.getKey().css(), plain(e.getValue())));
    if (layer.tag().equals(Design.TEXT)) {
      values.put(
          "text", plain(layer.children().stream().map(Node::text).collect(Collectors.joining())));
      String runs =
          layer.children().stream()
              .filter(run -> !run.style().isEmpty())
              .map(run -> run.text() + " " + run.style().values())
              .collect(Collectors.joining(" "));
      if (!runs.isEmpty()) {
        values.put("text-runs", plain(runs));
      }
    }
    values.put("width", px(layer.box().width()));
    values.put("height", px(layer.box().height()));
    values.put("x", px(layer.box().x() - origin.x()));
    values.put("y", px(layer.box().y() - origin.y()));
    look.append('(').append(values);
    Map<String, String> line = new LinkedHashMap<>(Map.of(NAME, plain(Design.name(layer))));
    if (parent != null) {
      line.put(PARENT, Design.id(parent));
    }
    line.putAll(values);
    layers.put(Design.id(layer), line);
    layer.children().stream()
        .filter(child -> !child.isText() && !brief.ignores(child))
        .forEach(child -> add(child, brief, layers, look));
    look.append(')');
  }

  private static String px(double value) {
    return Css.px(Differences.rounded(value));
  }

  private static String plain(String text) {
    return Wording.oneLine(text).replace('|', '¦');
  }
}
