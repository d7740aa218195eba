package dev.specgate.cli.start;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.List;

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
          return stories;
        }
      }
    }
    return List.of();
  }

  private static List<Route> parse(String json, String folder) {
    JsonNode index;
    try {
      index = new ObjectMapper().readTree(json);
    } catch (JsonProcessingException notAnIndex) {
      return List.of();
    }
    List<Route> stories = new ArrayList<>();
    for (JsonNode entry : index.has("entries") ? index.path("entries") : index.path("stories")) {
      String id = entry.path("id").asText();
      String file = entry.path("importPath").asText().replaceFirst("^\\./", "");
      if (!id.isEmpty()
          && entry.path("type").asText("story").equals("story")
          && !entry.path("parameters").path("docsOnly").asBoolean()) {
        String url = folder + "iframe.html?viewMode=story&id=" + URLEncoder.encode(id, UTF_8);
        stories.add(
            new Route(
                Route.nameFrom(id), url, file.isEmpty() ? List.of() : List.of(file), RENDERED));
      }
    }
    return stories;
  }
}
