package dev.specgate.probe.css;

import static java.util.Objects.requireNonNull;

import dev.specgate.engine.config.App;
import dev.specgate.engine.port.Cascade;
import dev.specgate.probe.browser.Session;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** The stylesheets of a page, and the files that they were made from. */
public final class Sheets {
  /** A sheet's file, with the line at which the sheet starts in it, and its source map. */
  private record Origin(
      @Nullable Path file, int firstLine, @Nullable SourceMap map, String mapUrl) {}

  private final Session session;
  private final SourceFiles files;
  private final App app;
  private final UnaryOperator<String> download;
  private final Map<String, JsonNode> headers = new ConcurrentHashMap<>();
  private final Map<String, Origin> origins = new HashMap<>();

  /** {@code download} fetches a URL as the page would, and gives nothing when it fails. */
  public Sheets(Session session, SourceFiles files, App app, UnaryOperator<String> download) {
    this.session = session;
    this.files = files;
    this.app = app;
    this.download = download;
    session.on(
        "CSS.styleSheetAdded",
        event ->
            headers.put(
                event.path("header").path("styleSheetId").asString(), event.path("header")));
  }

  /** The same for the copies of one sheet that each instance of a component may hold. */
  String nameOf(String sheet) {
    JsonNode header = headers.get(sheet);
    return header == null
        ? sheet
        : header.path("sourceURL").asString()
            + "#"
            + header.path("length").asInt()
            + "@"
            + header.path("startLine").asInt();
  }

  /**
   * Where a declaration stands: its name and its value in the source, then in the sheet's own file.
   */
  List<Cascade.Place> places(
      String sheet, JsonNode range, String name, String value, String selector) {
    if (!headers.containsKey(sheet)) {
      return List.of();
    }
    Origin origin = originOf(sheet);
    int line = range.path("startLine").asInt();
    int lastLine = range.path("endLine").asInt();
    List<Cascade.Place> places = new ArrayList<>();
    mapped(origin, line, range.path("startColumn").asInt())
        .map(place -> files.declaration(place, name, value, selector).orElse(place))
        .ifPresent(places::add);
    mapped(origin, lastLine, Math.max(0, range.path("endColumn").asInt() - 2))
        .filter(place -> !places.isEmpty() && files.definesVariable(place))
        .ifPresent(places::add);
    if (origin.file != null) {
      files
          .declaration(
              new Cascade.Place(origin.file, origin.firstLine + line + 1), name, value, selector)
          .ifPresent(first -> {
            IntStream.rangeClosed(0, lastLine - line)
                .forEach(more -> places.add(new Cascade.Place(first.file(), first.line() + more)));
          });
    }
    return places.stream().distinct().toList();
  }

  /** A rule in its source, and in the sheet's own file. */
  List<Cascade.Rule> rules(JsonNode rule) {
    String sheet = rule.path("styleSheetId").asString();
    JsonNode range = rule.path("style").path("range");
    if (!headers.containsKey(sheet) || range.isMissingNode()) {
      return List.of();
    }
    Origin origin = originOf(sheet);
    String selector = rule.path("selectorList").path("text").asString();
    Optional<Path> source =
        mapped(origin, range.path("startLine").asInt(), range.path("startColumn").asInt())
            .map(Cascade.Place::file);
    return Stream.concat(source.stream(), Stream.ofNullable(origin.file))
        .map(file -> new Cascade.Rule(selector, file))
        .toList();
  }

  private Optional<Cascade.Place> mapped(Origin origin, int line, int column) {
    SourceMap map = origin.map;
    return map == null
        ? Optional.empty()
        : map.at(line, column)
            .flatMap(spot ->
                files
                    .source(spot.source(), spot.content(), origin.file, origin.mapUrl)
                    .map(file -> new Cascade.Place(file, spot.line() + 1)));
  }

  private Origin originOf(String sheet) {
    Origin known = origins.get(sheet);
    if (known == null) {
      JsonNode header = requireNonNull(headers.get(sheet));
      String url = header.path("sourceURL").asString();
      boolean linked =
          url.startsWith("http")
              && !header.path("isInline").asBoolean()
              && !header.path("isMutable").asBoolean();
      Supplier<String> text =
          () ->
              session
                  .call("CSS.getStyleSheetText", Map.of("styleSheetId", sheet))
                  .path("text")
                  .asString();
      Optional<Path> file = linked ? files.served(app, url, text) : viteFile(header);
      int firstLine = 0;
      if (file.isEmpty() && header.path("isInline").asBoolean() && url.startsWith("http")) {
        file = files.served(app, url, text);
        firstLine = header.path("startLine").asInt();
      }
      String mapUrl = header.path("sourceMapURL").asString();
      String absolute = mapUrl.isEmpty() || mapUrl.startsWith("data:") ? url : resolve(url, mapUrl);
      SourceMap map =
          mapUrl.isEmpty()
              ? null
              : files.map(mapUrl.startsWith("data:") ? mapUrl : absolute, download).orElse(null);
      known = new Origin(file.orElse(null), firstLine, map, absolute);
      origins.put(sheet, known);
    }
    return known;
  }

  /** Vite's dev server names the file on the style element that it injects. */
  private Optional<Path> viteFile(JsonNode header) {
    if (!header.has("ownerNode")) {
      return Optional.empty();
    }
    JsonNode attributes =
        session
            .call("DOM.describeNode", Map.of("backendNodeId", header.path("ownerNode").asInt()))
            .path("node")
            .path("attributes");
    for (int i = 0; i < attributes.size(); i += 2) {
      if (attributes.get(i).asString().equals("data-vite-dev-id")) {
        return files.source(attributes.path(i + 1).asString(), "", null, "");
      }
    }
    return Optional.empty();
  }

  private static String resolve(String base, String url) {
    try {
      return URI.create(base).resolve(url.replace(" ", "%20")).toString();
    } catch (IllegalArgumentException _) {
      return url;
    }
  }
}
