package dev.specgate.engine.lock;

import dev.specgate.engine.paint.Fingerprint;
import dev.specgate.engine.paint.Offset;
import dev.specgate.engine.paint.Viewpoint;
import dev.specgate.engine.store.Jackson;
import dev.specgate.engine.tree.Box;
import dev.specgate.engine.tree.Node;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * A lock's fingerprint as JSON. It is all on one line, at the end: a move by part of a pixel
 * changes many prints, and must not bury the lines that a reviewer reads.
 */
final class PaintJson {

  private PaintJson() {}

  static String write(Fingerprint paint) {
    ArrayNode all = Jackson.MAPPER.createArrayNode();
    for (Fingerprint.Entry entry : paint.entries()) {
      Viewpoint viewpoint = entry.viewpoint();
      Box area = viewpoint.area();
      ObjectNode json = all.addObject();
      json.putArray("area")
          .add((int) area.x())
          .add((int) area.y())
          .add((int) area.width())
          .add((int) area.height());
      if (viewpoint.uncovered()) {
        json.put("uncovered", true);
      }
      if (!viewpoint.isOfPage()) {
        json.put("scroller", viewpoint.scroller());
        json.putArray("scroll").add(viewpoint.scroll().x()).add(viewpoint.scroll().y());
      }
      json.put("digest", entry.digest()).put("regions", entry.regions());
    }
    return Jackson.MAPPER.writeValueAsString(all);
  }

  /** Null when it is damaged. */
  static @Nullable Fingerprint read(JsonNode all, Node root) {
    int nodes = root.flatten().size();
    List<Fingerprint.Entry> entries = new ArrayList<>();
    for (JsonNode json : all) {
      JsonNode area = json.path("area");
      int width = area.path(2).asInt(0);
      int height = area.path(3).asInt(0);
      int scroller = json.path("scroller").asInt(0);
      if (Math.min(width, height) < 1
          || width > Viewpoint.WIDEST
          || height > Viewpoint.TALLEST
          || scroller < 0
          || scroller >= nodes) {
        return null;
      }
      Viewpoint viewpoint =
          new Viewpoint(
              new Box(area.path(0).asInt(0), area.path(1).asInt(0), width, height),
              scroller,
              new Offset(json.at("/scroll/0").asInt(0), json.at("/scroll/1").asInt(0)),
              json.path("uncovered").asBoolean(false));
      entries.add(
          new Fingerprint.Entry(
              viewpoint, json.path("digest").asString(""), json.path("regions").asString("")));
    }
    return entries.isEmpty() ? null : new Fingerprint(entries);
  }
}
