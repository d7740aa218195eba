package dev.specgate.figma;

import dev.specgate.engine.Fault;
import dev.specgate.engine.design.Revision;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Figma's REST API. A file on the Starter plan allows about six node or render calls a month. */
public final class RestSource implements FigmaSource {
  private static final String DEFAULT_URL = "https://api.figma.com";

  /** Characters of ids in one URL; encoding may triple the separators. */
  private static final int IDS_LENGTH = 4000;

  /** Figma gives up on a render call after about 55 seconds. */
  private static final int RENDERS_AT_ONCE = 20;

  private final HttpUrl api;
  private final Transport transport;

  /** {@code waiting} is told why the run stands still. */
  public RestSource(@Nullable String url, String token, Consumer<String> waiting) {
    String typed = url == null || url.isBlank() ? DEFAULT_URL : url.strip();
    HttpUrl parsed = HttpUrl.parse(typed.replaceFirst("/+(v1/*)?$", ""));
    if (parsed == null) {
      throw Fault.input("FIGMA_API_URL is not an http or https address. Correct or unset it.");
    }
    this.api = parsed;
    this.transport = new Transport(token.strip(), waiting);
  }

  @Override
  public Revision revision(String file) {
    JsonNode body = transport.json(url("files", file).addPathSegment("meta").build(), file);
    // Older descriptions of the API leave out the wrapper.
    JsonNode meta = body.has("file") ? body.path("file") : body;
    String version = meta.path("version").asString("");
    if (version.isEmpty()) {
      throw lacks("version", file);
    }
    return new Revision(version, meta.path("last_touched_at").asString(""));
  }

  @Override
  public Map<String, JsonNode> nodes(String file, Revision revision, Collection<String> ids) {
    Map<String, JsonNode> documents = new HashMap<>();
    for (List<String> batch : batches(ids, Integer.MAX_VALUE)) {
      JsonNode nodes =
          pinned(url("files", file).addPathSegment("nodes"), file, revision, batch, "nodes");
      for (String id : batch) {
        if (nodes.path(id).path("document").isObject()) {
          documents.put(id, nodes.path(id).path("document"));
        }
      }
    }
    return documents;
  }

  @Override
  public Map<String, byte[]> renders(String file, Revision revision, Collection<String> ids) {
    Map<String, byte[]> renders = new HashMap<>();
    for (List<String> batch : batches(ids, RENDERS_AT_ONCE)) {
      HttpUrl.Builder url =
          url("images", file)
              .addQueryParameter("format", "png")
              .addQueryParameter("scale", "1")
              .addQueryParameter("use_absolute_bounds", "true");
      JsonNode images = pinned(url, file, revision, batch, "images");
      for (String id : batch) {
        HttpUrl link = HttpUrl.parse(images.path(id).asString(""));
        if (link != null) {
          renders.put(id, transport.download(link));
        }
      }
    }
    return renders;
  }

  private JsonNode pinned(
      HttpUrl.Builder url, String file, Revision revision, List<String> ids, String field) {
    url.addQueryParameter("ids", String.join(",", ids))
        .addQueryParameter("version", revision.version());
    JsonNode answer = transport.json(url.build(), file).path(field);
    if (!answer.isObject()) {
      throw lacks(field, file);
    }
    return answer;
  }

  private HttpUrl.Builder url(String collection, String file) {
    return api.newBuilder().addPathSegment("v1").addPathSegment(collection).addPathSegment(file);
  }

  private static Fault lacks(String field, String file) {
    return Fault.infrastructure(
        "Figma's answer for file "
            + file
            + " has no \""
            + field
            + "\". Check FIGMA_API_URL, or try again.");
  }

  private static List<List<String>> batches(Collection<String> ids, int most) {
    List<List<String>> batches = new ArrayList<>();
    int length = 0;
    for (String id : ids) {
      length += id.length() + 1;
      if (batches.isEmpty() || length > IDS_LENGTH || batches.getLast().size() == most) {
        batches.add(new ArrayList<>());
        length = id.length();
      }
      batches.getLast().add(id);
    }
    return batches;
  }
}
