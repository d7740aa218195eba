package dev.specgate.cli.start;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.specgate.engine.store.Jackson;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.List;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/** The stories of a running or built Storybook. */
public final class Storybook {
  /** Storybook sets this class once a story has rendered, and another when it has thrown. */
  private static final String RENDERED = "body.sb-show-main";

  private Storybook() {}

  /** Empty when the server is no Storybook. */
  public static List<Route> stories(Server server) {
    for (String folder : server.folders()) {
      for (String index : List.of("index.json", "stories.json")) {
        List<Route> stories =
            server.read(folder + index).map(json -> parse(json, folder)).orElse(List.of());
        if (!stories.isEmpty()) {
          return List.copyOf(stories);
        }
      }
    }
    return List.of();
  }

  private static List<Route> parse(String json, String folder) {
    JsonNode index;
    try {
      index = Jackson.MAPPER.readTree(json);
    } catch (JacksonException notAnIndex) {
      return List.of();
    }
    List<Route> stories = new ArrayList<>();
    for (JsonNode entry : index.has("entries") ? index.path("entries") : index.path("stories")) {
      String id = entry.path("id").asString("");
      String file = entry.path("importPath").asString("").replaceFirst("^\\./", "");
      if (!id.isEmpty()
          && entry.path("type").asString("story").equals("story")
          && !entry.path("parameters").path("docsOnly").asBoolean(false)) {
        String url = folder + "iframe.html?viewMode=story&id=" + URLEncoder.encode(id, UTF_8);
        stories.add(
            new Route(
                Route.nameFrom(id), url, file.isEmpty() ? List.of() : List.of(file), RENDERED));
      }
    }
    return List.copyOf(stories);
  }
}
