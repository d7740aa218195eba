package dev.specgate.probe.page;

import dev.specgate.probe.browser.Session;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** What a tab is loading, and what it failed to load. Guarded by the session's monitor. */
final class Traffic {
  private static final Set<String> AWAITED =
      Set.of("Document", "Stylesheet", "Script", "Font", "Image", "XHR", "Fetch");
  private static final Set<String> NEEDED = Set.of("Stylesheet", "Script", "Font");
  private static final Pattern STREAM_TYPE =
      Pattern.compile(".*(event-stream|ndjson|stream\\+json|json-seq|grpc|x-mixed-replace).*");
  private static final List<String> LONG_POLLS = List.of("*transport=polling*", "*/xhr_streaming*");

  /**
   * A body that is still open after this long is a stream, unless the page is waiting for all of
   * it.
   */
  private static final long OPEN_BODY_NANOS = Duration.ofSeconds(2).toNanos();

  /** A stylesheet, script or font that did not load. */
  record Failure(String type, String url, String reason) {}

  private static final class Request {
    final String url;
    final String type;
    final String frame;
    final String loader;
    long answered;

    Request(JsonNode event) {
      url = event.path("request").path("url").asString();
      type = event.path("type").asString();
      frame = event.path("frameId").asString();
      loader = event.path("loaderId").asString();
    }
  }

  private final Session session;
  private final String mainFrame;
  private final List<Pattern> streams;
  private final Consumer<String> downloaded;
  private final Map<String, Request> open = new LinkedHashMap<>();
  private final List<Failure> failures = new ArrayList<>();
  private final List<String> fonts = new ArrayList<>();
  private int started;
  private int status;
  private Duration serverTime = Duration.ZERO;

  /** {@code downloaded} hears of each picture that came from the server and not from a cache. */
  Traffic(Session session, String mainFrame, List<String> streams, Consumer<String> downloaded) {
    this.session = session;
    this.mainFrame = mainFrame;
    this.streams =
        Stream.concat(streams.stream(), LONG_POLLS.stream()).map(Routes::pattern).toList();
    this.downloaded = downloaded;
    session.on("Network.requestWillBeSent", this::sent);
    session.on("Network.responseReceived", this::answered);
    session.on("Network.loadingFinished", this::finished);
    session.on("Network.loadingFailed", this::failed);
  }

  /** Forgets the requests that went with a frame's old document; they may never report an end. */
  void replaced(String frame, String loader) {
    boolean page = frame.equals(mainFrame);
    open.values()
        .removeIf(
            request -> (page || request.frame.equals(frame)) && !request.loader.equals(loader));
    if (page) {
      failures.clear();
      fonts.clear();
    }
  }

  boolean isIdle() {
    return awaited().isEmpty();
  }

  /** The URL of a request that the page is waiting for. */
  Optional<String> awaited() {
    synchronized (session) {
      for (Request request : open.values()) {
        if (!request.type.equals("Fetch")
            || request.answered == 0
            || System.nanoTime() - request.answered < OPEN_BODY_NANOS) {
          return Optional.of(request.url);
        }
      }
      return Optional.empty();
    }
  }

  boolean awaitsScript() {
    synchronized (session) {
      return open.values().stream().anyMatch(request -> request.type.equals("Script"));
    }
  }

  /** Counts up with every request. */
  int started() {
    synchronized (session) {
      return started;
    }
  }

  /** The HTTP status of the page. */
  int status() {
    synchronized (session) {
      return status;
    }
  }

  /** From the page's request to the headers of its answer. */
  Duration serverTime() {
    synchronized (session) {
      return serverTime;
    }
  }

  List<Failure> failures() {
    synchronized (session) {
      return List.copyOf(failures);
    }
  }

  List<String> fonts() {
    synchronized (session) {
      return List.copyOf(fonts);
    }
  }

  private void sent(JsonNode event) {
    Request request = new Request(event);
    // A worker's script has no loader, and reports its end to the worker's own session.
    if ((AWAITED.contains(request.type) || isSprite(request))
        && request.url.startsWith("http")
        && !request.loader.isEmpty()
        && !isStream(request.url)) {
      open.put(event.path("requestId").asString(), request);
      started++;
      if (request.type.equals("Font")) {
        fonts.add(request.url);
      }
    }
  }

  /** The file of an SVG {@code use} element has no type of its own. */
  private static boolean isSprite(Request request) {
    return request.type.equals("Other") && request.url.matches("(?i)[^?#]*\\.svg([?#].*)?");
  }

  private boolean isStream(String url) {
    return streams.stream().anyMatch(stream -> stream.matcher(url).matches());
  }

  private void answered(JsonNode event) {
    Request request = open.get(event.path("requestId").asString());
    if (request == null) {
      return;
    }
    JsonNode response = event.path("response");
    int code = response.path("status").asInt();
    String type = response.path("mimeType").asString();
    request.answered = System.nanoTime();
    if (request.type.equals("Document") && request.frame.equals(mainFrame)) {
      status = code;
      JsonNode timing = response.path("timing");
      serverTime =
          Duration.ofMillis(
              timing.path("receiveHeadersEnd").asLong() - timing.path("sendEnd").asLong());
    }
    // A single-page app's server answers every unknown path with its HTML.
    boolean failed =
        NEEDED.contains(request.type)
            && (code >= 400
                || (type.equals("text/html") && !request.type.equals("Script"))
                || (type.equals("text/html")
                    && request.url.matches("[^?]*\\.[mc]?[jt]sx?(\\?.*)?")));
    if (failed) {
      failures.add(
          new Failure(
              request.type,
              request.url,
              code >= 400 ? "HTTP " + code : "the server sent an HTML page"));
    }
    if (failed || STREAM_TYPE.matcher(type).matches()) {
      open.remove(event.path("requestId").asString());
    }
  }

  private void finished(JsonNode event) {
    Request request = open.remove(event.path("requestId").asString());
    if (request != null
        && request.type.equals("Image")
        && event.path("encodedDataLength").asLong() > 0) {
      downloaded.accept(request.url);
    }
  }

  private void failed(JsonNode event) {
    Request request = open.remove(event.path("requestId").asString());
    String reason = event.path("errorText").asString();
    if (request != null
        && NEEDED.contains(request.type)
        && !event.path("canceled").asBoolean()
        && !reason.contains("BLOCKED_BY_CLIENT")) {
      failures.add(
          new Failure(
              request.type,
              request.url,
              reason.isEmpty() ? "blocked by " + event.path("blockedReason").asString() : reason));
    }
  }
}
