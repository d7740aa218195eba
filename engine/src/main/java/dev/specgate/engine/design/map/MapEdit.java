package dev.specgate.engine.design.map;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.specgate.engine.Fault;
import dev.specgate.engine.config.Config;
import dev.specgate.engine.config.Project;
import dev.specgate.engine.config.Target;
import dev.specgate.engine.config.Viewport;
import dev.specgate.engine.design.FrameId;
import dev.specgate.engine.store.AtomicFile;
import dev.specgate.engine.store.UserJson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonPointer;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.node.StringNode;

/** Writes keys into a viewport's map, leaving the config's comments and layout as they are. */
public final class MapEdit {
  /** Where a value starts and ends in the text. */
  private record Span(int start, int end) {}

  private MapEdit() {}

  public static void apply(Project project, Target target, Map<String, Proposal.Entry> entries) {
    Path file = project.root().resolve(Project.CONFIG);
    try {
      String text = edited(Files.readString(file), target, entries);
      UserJson.parse(text.getBytes(UTF_8), Project.CONFIG, Config.class);
      AtomicFile.write(file.toRealPath(), text);
    } catch (IOException e) {
      throw Fault.input(
          "Cannot edit " + file + " (" + e + "). Save it as UTF-8, or paste the map in yourself.");
    }
  }

  /** One member of a map, as the config spells it. */
  public static String member(String key, Proposal.Entry entry) {
    return StringNode.valueOf(key) + ": " + value(entry);
  }

  private static String edited(
      String original, Target target, Map<String, Proposal.Entry> entries) {
    StringBuilder text = new StringBuilder(original);
    JsonPointer viewport =
        JsonPointer.compile("/screens")
            .appendProperty(target.screen())
            .appendProperty("viewports")
            .appendProperty(target.viewport());
    if (find(text, viewport).isEmpty()) {
      viewport = JsonPointer.compile("/viewports").appendProperty(target.viewport());
    }
    JsonPointer map = viewport.appendProperty("map");
    List<String> added = new ArrayList<>();
    for (Map.Entry<String, Proposal.Entry> entry : entries.entrySet()) {
      Viewport.Mapping old = target.view().map().get(entry.getKey());
      if (old == null) {
        added.add(member(entry.getKey(), entry.getValue()));
      } else if (!FrameId.nodeId(old.node()).equals(entry.getValue().node())) {
        find(text, map.appendProperty(entry.getKey()))
            .ifPresent(span -> text.replace(span.start, span.end, value(entry.getValue())));
      }
    }
    if (added.isEmpty()) {
      return text.toString();
    }
    Optional<Span> present = find(text, map);
    Span anchor =
        present.isPresent()
            ? present.get()
            : find(text, viewport.appendProperty("figmaNode")).orElseThrow();
    String line = text.substring(text.lastIndexOf("\n", anchor.start) + 1, anchor.start);
    String indent =
        (original.contains("\r\n") ? "\r\n" : "\n")
            + line.substring(0, line.length() - line.stripLeading().length());
    String members =
        added.stream().map(member -> indent + "  " + member).collect(Collectors.joining(","));
    if (present.isEmpty()) {
      text.insert(anchor.end, "," + indent + "\"map\": {" + members + indent + "}");
    } else if (text.charAt(anchor.start) == '{') {
      text.insert(anchor.start + 1, members + (target.view().map().isEmpty() ? indent : ","));
    } else {
      text.replace(anchor.start, anchor.end, "{" + members + indent + "}");
    }
    return text.toString();
  }

  private static Optional<Span> find(StringBuilder text, JsonPointer pointer) {
    try (JsonParser parser = UserJson.parser(text.toString())) {
      for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
        if (token != JsonToken.PROPERTY_NAME
            && parser.streamReadContext().pathAsPointer().equals(pointer)) {
          int start = (int) parser.currentTokenLocation().getCharOffset();
          parser.skipChildren().finishToken();
          return Optional.of(new Span(start, (int) parser.currentLocation().getCharOffset()));
        }
      }
    }
    return Optional.empty();
  }

  private static String value(Proposal.Entry entry) {
    String node = StringNode.valueOf(entry.node()).toString();
    return entry.selector() == null
        ? node
        : "{ \"node\": " + node + ", \"selector\": " + StringNode.valueOf(entry.selector()) + " }";
  }
}
