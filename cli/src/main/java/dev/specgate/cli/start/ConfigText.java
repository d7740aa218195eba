package dev.specgate.cli.start;

import dev.specgate.engine.config.App;
import dev.specgate.engine.config.Viewport;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import tools.jackson.databind.node.StringNode;

/** Writes a config as a person would, with comments that lead to the next settings. */
public final class ConfigText {
  private ConfigText() {}

  /** {@code app.url} is the server's root, and null for a static folder. */
  public static String of(App app, Map<String, Viewport> viewports, List<Route> routes) {
    return """
    // After a change here, "specgate doctor" checks that every screen can still be captured.
    {
      "$schema": 1,
      "app": {
    %s
      },
      // Every screen is measured at each of these.
      "viewports": {
    %s
      },
      // For pages that differ from run to run:
      // "capture": { "ignore": [".advert"], "stubs": [{ "url": "*/api/cart", "json": [] }] },
      //
      // A screen's "sources" are globs of its own files, such as ["src/cart/**"]. With them, a
      // pull request skips the screen unless they or something they import has changed.
      "screens": {
    %s
      }
    }
    """
        .formatted(
            server(app),
            viewports.entrySet().stream()
                .map(entry -> viewport(entry.getKey(), entry.getValue()))
                .collect(Collectors.joining(",\n")),
            routes.stream().map(ConfigText::screen).collect(Collectors.joining(",\n")));
  }

  private static String server(App app) {
    if (app.folder() != null) {
      return "    \"static\": " + quoted(app.folder());
    }
    return "    // \"command\" starts the app when nothing answers at \"url\", as in CI.\n"
        + (app.command() == null
            ? "    // \"command\": \"npm run dev\",\n"
            : "    \"command\": " + quoted(app.command()) + ",\n")
        + "    \"url\": "
        + quoted(String.valueOf(app.url()));
  }

  private static String viewport(String name, Viewport size) {
    return "    %s: { \"width\": %s, \"height\": %s%s }"
        .formatted(
            quoted(name), size.width(), size.height(), size.mobile() ? ", \"isMobile\": true" : "");
  }

  private static String screen(Route route) {
    List<String> members =
        new ArrayList<>(List.of("\"app\": { \"url\": " + quoted(route.url()) + " }"));
    if (!route.sources().isEmpty()) {
      members.add(
          route.sources().stream()
              .map(ConfigText::quoted)
              .collect(Collectors.joining(", ", "\"sources\": [", "]")));
    }
    if (route.waitFor() != null) {
      members.add("\"steps\": [{ \"waitFor\": " + quoted(route.waitFor()) + " }]");
    }
    String body =
        members.size() == 1
            ? " " + members.getFirst() + " "
            : "\n      " + String.join(",\n      ", members) + "\n    ";
    return "    " + quoted(route.name()) + ": {" + body + "}";
  }

  private static String quoted(String text) {
    return new StringNode(text).toString();
  }
}
