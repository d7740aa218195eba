package dev.specgate.testbed.benchmark.speed;

import dev.specgate.testbed.benchmark.Workspace;
import dev.specgate.testbed.sites.Folders;
import java.io.IOException;
import java.util.List;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** A table, as a saved design and as a page, whose cells are all neighbours of one another. */
final class LongFrame {
  static final int COLUMNS = 8;

  private static final int CELL = 160;
  private static final int LINE = 20;

  private LongFrame() {}

  /** Adds the screen "table" to the checkout's config. */
  static void add(Workspace workspace, ObjectNode config, int rows) throws IOException {
    ObjectNode frame = layer("9:0", "FRAME", 0, 0, COLUMNS * CELL, rows * LINE);
    ArrayNode cells = frame.putArray("children");
    StringBuilder page =
        new StringBuilder(
            """
            <!doctype html>
            <style>
              @font-face { font-family: Inter; src: url(fonts/inter-400.woff2); }
              body { display: grid; grid-template-columns: repeat(8, 160px); margin: 0; font: 14px/20px Inter; }
            </style>
            """);
    for (int cell = 0; cell < rows * COLUMNS; cell++) {
      int row = cell / COLUMNS;
      String words =
          List.of("Order " + row, "Customer " + row % 40, "Paid", row % 90 + ".00").get(cell % 4);
      ObjectNode text = layer("10:" + cell, "TEXT", cell % COLUMNS * CELL, row * LINE, CELL, LINE);
      text.put("characters", words).putArray("fills").addObject().put("type", "SOLID");
      text.putObject("style")
          .put("fontFamily", "Inter")
          .put("fontSize", 14)
          .put("lineHeightPx", LINE);
      cells.add(text);
      page.append("<p style=\"margin: 0\">").append(words).append("</p>\n");
    }
    ObjectNode saved = Workspace.JSON.createObjectNode().put("format", 1).put("version", "1");
    Folders.write(
        workspace.root().resolve(".specgate/design/Long/9-0.json"),
        saved.set("document", frame).toString());
    Folders.write(workspace.root().resolve("site/table.html"), page.toString());
    ObjectNode screen = config.withObject("/screens/table");
    screen.putObject("app").put("static", "site").put("url", "/table.html");
    screen
        .withObject("/viewports/desktop")
        .put("width", COLUMNS * CELL)
        .put("height", 800)
        .put("figmaNode", "https://www.figma.com/design/Long/Table?node-id=9-0");
  }

  private static ObjectNode layer(String id, String type, int x, int y, int width, int height) {
    ObjectNode layer = Workspace.JSON.createObjectNode().put("id", id).put("type", type);
    layer
        .putObject("absoluteBoundingBox")
        .put("x", x)
        .put("y", y)
        .put("width", width)
        .put("height", height);
    return layer;
  }
}
