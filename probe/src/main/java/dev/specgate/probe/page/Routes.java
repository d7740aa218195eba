package dev.specgate.probe.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.specgate.engine.Fault;
import dev.specgate.engine.config.Capture;
import dev.specgate.engine.store.UserJson;
import dev.specgate.probe.app.MediaTypes;
import dev.specgate.probe.browser.DevTools;
import dev.specgate.probe.browser.Session;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Answers requests from stubs and a HAR file, and blocks hosts. */
final class Routes {
  private record Answer(
      Pattern url,
      @Nullable String method,
      int status,
      List<Map<String, String>> headers,
      String base64) {}

  private final List<Answer> answers = new ArrayList<>();
  private final List<Pattern> blocked;
  private final boolean intercepts;
  private final List<String> patterns = new ArrayList<>();
  private volatile String ownHost = "";

  Routes(Capture capture, Path root) {
    capture.stubs().forEach(stub -> answers.add(answer(stub, root)));
    if (capture.har() != null) {
      UserJson.read(root.resolve(capture.har()), JsonNode.class)
          .path("log")
          .path("entries")
          .forEach(this::addRecorded);
    }
    List<String> hosts =
        capture.block().stream()
            .map(host -> host.strip().replaceAll("^\\w+://|/.*$", "").toLowerCase(Locale.ROOT))
            .toList();
    blocked = hosts.stream().map(host -> pattern(host)).toList();
    hosts.forEach(host -> patterns.addAll(List.of("*://" + host + "/*", "*://" + host + ":*")));
    if (!answers.isEmpty()) {
      patterns.add("*");
    }
    intercepts = !patterns.isEmpty();
  }

  /**
   * A URL pattern, where {@code *} is any text. One that starts with a slash is a path on any host.
   */
  static Pattern pattern(String glob) {
    String body =
        Stream.of(glob.split("\\*+", -1)).map(Pattern::quote).collect(Collectors.joining(".*"));
    return Pattern.compile((glob.startsWith("/") ? "\\w+://[^/]+" : "") + body + "(\\?.*)?");
  }

  /** The app's own host is never blocked, so that {@code *} blocks all others. */
  void serve(URI page) {
    ownHost = hostOf(page.toString());
  }

  void attach(Session session) {
    if (intercepts) {
      session.on("Fetch.requestPaused", event -> route(session, event));
      session.tell(
          "Fetch.enable",
          Map.of("patterns", patterns.stream().map(url -> Map.of("urlPattern", url)).toList()));
    }
  }

  /** With its port, if it names one. */
  static String hostOf(String url) {
    return url.replaceFirst("^\\w+://([^/?#@]*@)?([^/?#]*).*", "$2").toLowerCase(Locale.ROOT);
  }

  private void route(Session session, JsonNode event) {
    String id = event.path("requestId").asString("");
    JsonNode request = event.path("request");
    String url = request.path("url").asString("");
    String method = request.path("method").asString("");
    for (Answer answer : answers) {
      boolean preflight = method.equals("OPTIONS");
      if (answer.url.matcher(url).matches()
          && (preflight || answer.method == null || answer.method.equalsIgnoreCase(method))) {
        List<Map<String, String>> headers = new ArrayList<>(answer.headers);
        headers.add(
            header(
                "Access-Control-Allow-Origin",
                request.path("headers").path("Origin").asString("*")));
        headers.add(header("Access-Control-Allow-Credentials", "true"));
        headers.add(
            header(
                "Access-Control-Allow-Methods",
                request.path("headers").path("Access-Control-Request-Method").asString("*")));
        headers.add(
            header(
                "Access-Control-Allow-Headers",
                request.path("headers").path("Access-Control-Request-Headers").asString("*")));
        session.tell(
            "Fetch.fulfillRequest",
            Map.of(
                "requestId",
                id,
                "responseCode",
                preflight ? 204 : answer.status,
                "responseHeaders",
                headers,
                "body",
                preflight ? "" : answer.base64));
        return;
      }
    }
    String host = hostOf(url);
    String name = host.replaceFirst(":\\d+$", "");
    if (!host.equals(ownHost)
        && blocked.stream()
            .anyMatch(
                pattern -> pattern.matcher(host).matches() || pattern.matcher(name).matches())) {
      session.tell("Fetch.failRequest", Map.of("requestId", id, "errorReason", "BlockedByClient"));
    } else {
      session.tell("Fetch.continueRequest", Map.of("requestId", id));
    }
  }

  private static Answer answer(Capture.Stub stub, Path root) {
    byte[] body =
        (stub.json() == null ? requireNonNullElse(stub.body(), "") : DevTools.json(stub.json()))
            .getBytes(UTF_8);
    String type = stub.json() == null ? "text/plain; charset=utf-8" : "application/json";
    if (stub.file() != null) {
      Path file = root.resolve(stub.file());
      try {
        body = Files.readAllBytes(file);
        type = MediaTypes.of(file.toString());
      } catch (IOException e) {
        throw Fault.input(
            "Cannot read the stub's file "
                + stub.file()
                + " ("
                + e
                + "). Give its path from the project's folder.");
      }
    }
    List<Map<String, String>> headers =
        List.of(header("Content-Type", requireNonNullElse(stub.contentType(), type)));
    return new Answer(
        pattern(stub.url()),
        stub.method(),
        stub.status(),
        headers,
        Base64.getEncoder().encodeToString(body));
  }

  /** The app's own pages, styles and scripts are what is under test, so they are never replayed. */
  private void addRecorded(JsonNode entry) {
    JsonNode response = entry.path("response");
    JsonNode content = response.path("content");
    String url = entry.path("request").path("url").asString("");
    boolean local = Resources.isLoopback(hostOf(url));
    if (response.path("status").asInt(0) < 200
        || response.path("status").asInt(0) == 304
        || (local
            && content
                .path("mimeType")
                .asString("")
                .matches("(?i)(text/(html|css)|.*javascript|font/|image/).*"))) {
      return;
    }
    List<Map<String, String>> headers =
        new ArrayList<>(
            List.of(header("Content-Type", content.path("mimeType").asString("text/plain"))));
    if (!response.path("redirectURL").asString("").isEmpty()) {
      headers.add(header("Location", response.path("redirectURL").asString("")));
    }
    String text = content.path("text").asString("");
    String base64 =
        content.path("encoding").asString("").equals("base64")
            ? text
            : Base64.getEncoder().encodeToString(text.getBytes(UTF_8));
    // The app's port differs from run to run.
    String address =
        local
            ? "\\w+://(localhost|127\\.0\\.0\\.1)(:\\d+)?"
                + Pattern.quote(url.replaceFirst("^\\w+://[^/]*", ""))
            : Pattern.quote(url);
    answers.add(
        new Answer(
            Pattern.compile(address),
            entry.path("request").path("method").asString("GET"),
            response.path("status").asInt(0),
            headers,
            base64));
  }

  private static Map<String, String> header(String name, String value) {
    return Map.of("name", name, "value", value);
  }
}
