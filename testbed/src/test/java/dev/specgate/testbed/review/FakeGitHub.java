package dev.specgate.testbed.review;

import static com.github.tomakehurst.wiremock.client.WireMock.aResponse;
import static com.github.tomakehurst.wiremock.core.WireMockConfiguration.options;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.tomakehurst.wiremock.WireMockServer;
import com.github.tomakehurst.wiremock.extension.ResponseDefinitionTransformerV2;
import com.github.tomakehurst.wiremock.http.Request;
import com.github.tomakehurst.wiremock.http.ResponseDefinition;
import com.github.tomakehurst.wiremock.stubbing.ServeEvent;
import dev.specgate.engine.store.Digest;
import dev.specgate.engine.store.Jackson;
import dev.specgate.testbed.harness.Io;
import java.net.URI;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectMapper;
import tools.jackson.databind.node.ObjectNode;

/**
 * GitHub's REST API for one repository, with state, and with the limits that the real one enforces.
 * It has Enterprise Server's address, so nothing that is tested against it can assume github.com.
 */
public final class FakeGitHub implements AutoCloseable {
  public static final String NAME = "acme/shop";
  public static final String BOT = "github-actions[bot]";
  public static final String TOKEN = "test-token";
  public static final ObjectMapper JSON = Jackson.MAPPER;

  private static final String API = "/api/v3";
  private static final Pattern IMAGE = Pattern.compile("!\\[[^]]+]\\(([^)]+)\\)");
  private static final int MAX_TEXT_BYTES = 65_535;

  /** A request. {@code path} holds the groups of its route. */
  public record Call(String method, String url, MatchResult path, Request request, JsonNode body) {
    public String query(String name, String fallback) {
      var value = request.queryParameter(name);
      return value != null && value.isPresent() ? value.firstValue() : fallback;
    }
  }

  private record Route(String method, Pattern path, Function<Call, ResponseDefinition> answer) {}

  public final List<ObjectNode> comments = new CopyOnWriteArrayList<>();
  public final List<JsonNode> checks = new CopyOnWriteArrayList<>();
  public final List<JsonNode> statuses = new CopyOnWriteArrayList<>();
  public final Map<Integer, ObjectNode> pulls = new ConcurrentHashMap<>();

  /** Blobs, trees and commits by id, each as it was posted. */
  public final Map<String, JsonNode> objects = new ConcurrentHashMap<>();

  /** Commit ids by full name. */
  public final Map<String, String> refs = new ConcurrentHashMap<>();

  /** The default branch's commits, newest first. */
  public final List<String> history = new CopyOnWriteArrayList<>();

  private final List<Route> routes = new CopyOnWriteArrayList<>();
  private final List<Call> calls = new CopyOnWriteArrayList<>();
  private final AtomicInteger ids = new AtomicInteger();
  private final WireMockServer server =
      new WireMockServer(
          options()
              .bindAddress("127.0.0.1")
              .dynamicPort()
              .disableRequestJournal()
              .extensions(new Answers()));

  public FakeGitHub() {
    server.start();
    on("GET", "", call -> reply(200, repository()));
    pullRoutes();
    commentRoutes();
    checkRoutes();
    gitRoutes();
  }

  public String serverUrl() {
    return "http://127.0.0.1:" + server.port();
  }

  public String apiUrl() {
    return serverUrl() + API;
  }

  /**
   * Adds a route ahead of the others; an answer of null passes the call on to them. {@code path} is
   * a pattern for what follows the repository, or for the whole path when it starts with ^.
   */
  public FakeGitHub on(String method, String path, Function<Call, ResponseDefinition> answer) {
    String whole = path.startsWith("^") ? path : "/repos/" + NAME + path;
    routes.addFirst(new Route(method, Pattern.compile(whole), answer));
    return this;
  }

  /** Answers as GitHub does to a token that lacks the permission. */
  public FakeGitHub refuse(String method, String path) {
    return on(method, path, call -> error(403, "Resource not accessible by integration"));
  }

  /** Opens the pull request, or moves its head. */
  public ObjectNode pull(int number, String head) {
    ObjectNode pull = JSON.createObjectNode().put("number", number).put("state", "open");
    pull.put("url", apiUrl() + "/repos/" + NAME + "/pulls/" + number);
    pull.putObject("head").put("sha", head).put("ref", "topic").set("repo", repository());
    pull.putObject("base").put("ref", "main").set("repo", repository());
    pulls.put(number, pull);
    return pull;
  }

  public ObjectNode comment(int number, String author, String body) {
    ObjectNode comment = JSON.createObjectNode().put("id", ids.incrementAndGet()).put("body", body);
    comment.put("issue", number).putObject("user").put("login", author);
    comments.add(comment);
    return comment;
  }

  /** The bodies of the workflow's comments. */
  public List<String> botComments() {
    return comments.stream()
        .filter(comment -> comment.at("/user/login").asString().equals(BOT))
        .map(comment -> comment.path("body").asString())
        .toList();
  }

  public JsonNode lastCheck() {
    return checks.getLast();
  }

  /** What each image of a comment shows. Fails on one whose address leads nowhere. */
  public List<byte[]> pictures(String markdown) {
    return IMAGE.matcher(markdown).results().map(url -> file(url.group(1)).orElseThrow()).toList();
  }

  /** The file that a {@code /blob/<commit>/<name>} address shows, if a ref still leads to it. */
  public Optional<byte[]> file(String url) {
    Matcher blob =
        Pattern.compile(Pattern.quote(serverUrl() + "/" + NAME) + "/blob/(\\w+)/([^?]+).*")
            .matcher(url);
    if (!blob.matches() || !refs.containsValue(blob.group(1))) {
      return Optional.empty();
    }
    return objects
        .get(objects.get(blob.group(1)).path("tree").asString())
        .path("tree")
        .valueStream()
        .filter(entry -> entry.path("path").asString().equals(blob.group(2)))
        .map(entry -> objects.get(entry.path("sha").asString()).path("content").asString())
        .map(Base64.getMimeDecoder()::decode)
        .findFirst();
  }

  public List<Call> calls() {
    return List.copyOf(calls);
  }

  @Override
  public void close() {
    server.stop();
  }

  public static ResponseDefinition reply(int status, Object body) {
    return aResponse()
        .withStatus(status)
        .withHeader("Content-Type", "application/json; charset=utf-8")
        .withBody(JSON.valueToTree(body).toString())
        .build();
  }

  public static ResponseDefinition error(int status, String message) {
    return reply(status, Map.of("message", message));
  }

  /** One page of {@code items}, with the link to the next. */
  public ResponseDefinition page(Call call, List<? extends JsonNode> items) {
    int size = Math.min(100, Integer.parseInt(call.query("per_page", "30")));
    int page = Integer.parseInt(call.query("page", "1"));
    var part = items.stream().skip((long) (page - 1) * size).limit(size).toList();
    var response = aResponse().withBody(JSON.valueToTree(part).toString());
    if (items.size() > page * size) {
      String next = apiUrl() + call.url() + "?per_page=" + size + "&page=" + (page + 1);
      response.withHeader("Link", "<" + next + ">; rel=\"next\"");
    }
    return response.build();
  }

  private ObjectNode repository() {
    ObjectNode repository = JSON.createObjectNode().put("name", "shop").put("full_name", NAME);
    repository.put("default_branch", "main").put("url", apiUrl() + "/repos/" + NAME);
    repository.putObject("owner").put("login", "acme");
    return repository;
  }

  private void pullRoutes() {
    refuse("GET", "^/user");
    on("GET", "/pulls", call -> page(call, List.copyOf(pulls.values())));
    on(
        "GET",
        "/pulls/(\\d+)",
        call -> pulls.containsKey(number(call)) ? reply(200, pulls.get(number(call))) : null);
  }

  private void commentRoutes() {
    on(
        "GET",
        "/issues/(\\d+)/comments",
        call ->
            page(
                call,
                comments.stream().filter(c -> c.path("issue").asInt() == number(call)).toList()));
    on(
        "POST",
        "/issues/(\\d+)/comments",
        call ->
            isTooLong(call.body().path("body"))
                ? error(422, "Body is too long")
                : reply(201, comment(number(call), BOT, call.body().path("body").asString())));
    on(
        "PATCH",
        "/issues/comments/(\\d+)",
        call ->
            comments.stream()
                .filter(c ->
                    c.path("id").asInt() == number(call) && !isTooLong(call.body().path("body")))
                .map(comment -> reply(200, comment.set("body", call.body().path("body"))))
                .findFirst()
                .orElse(error(422, "Validation Failed")));
    on(
        "DELETE",
        "/issues/comments/(\\d+)",
        call -> comments.removeIf(c -> c.path("id").asInt() == number(call)) ? noContent() : null);
  }

  private void checkRoutes() {
    on(
        "POST",
        "/check-runs",
        call -> {
          JsonNode output = call.body().path("output");
          if (isTooLong(output.path("summary"))
              || isTooLong(output.path("text"))
              || output.path("annotations").size() > 50) {
            return error(422, "Validation Failed");
          }
          checks.add(call.body());
          return reply(201, Map.of("id", ids.incrementAndGet()));
        });
    on(
        "GET",
        "/commits/([^/]+)/check-runs",
        call -> {
          List<JsonNode> found =
              checks.stream()
                  .filter(check -> check.path("head_sha").asString().equals(call.path().group(1)))
                  .filter(
                      check -> check.path("name").asString().equals(call.query("check_name", "")))
                  .reduce((earlier, later) -> later)
                  .stream()
                  .toList();
          return reply(200, Map.of("total_count", found.size(), "check_runs", found));
        });
    on(
        "POST",
        "/statuses/(\\w+)",
        call -> {
          if (call.body().path("description").asString().length() > 140) {
            return error(422, "Validation Failed");
          }
          statuses.add(call.body().asObject().deepCopy().put("sha", call.path().group(1)));
          return reply(201, Map.of("id", ids.incrementAndGet()));
        });
    on(
        "GET",
        "/commits",
        call ->
            page(
                call, history.stream().map(id -> JSON.createObjectNode().put("sha", id)).toList()));
  }

  private void gitRoutes() {
    on(
        "POST",
        "/git/(blobs|trees|commits)",
        call -> {
          String id = Digest.of(call.body().toString()).repeat(4).substring(0, 40);
          objects.put(id, call.body());
          boolean tree = call.body().path("tree").isArray();
          return reply(
              201, tree ? Map.of("sha", id, "tree", call.body().path("tree")) : Map.of("sha", id));
        });
    on(
        "POST",
        "/git/refs",
        call -> {
          String name = call.body().path("ref").asString();
          return refs.putIfAbsent(name, call.body().path("sha").asString()) == null
              ? reply(201, ref(name))
              : error(422, "Reference already exists");
        });
    on(
        "GET",
        "/git/ref/(.+)",
        call -> refs.containsKey(refName(call)) ? reply(200, ref(refName(call))) : null);
    on(
        "GET",
        "/git/matching-refs/(.+)",
        call ->
            page(
                call,
                refs.keySet().stream()
                    .filter(n -> n.startsWith(refName(call)))
                    .map(this::ref)
                    .toList()));
    on(
        "PATCH",
        "/git/refs/(.+)",
        call -> {
          String to = call.body().path("sha").asString();
          JsonNode parents = objects.getOrDefault(to, JSON.nullNode()).path("parents");
          boolean forward =
              parents.valueStream().anyMatch(p -> p.asString().equals(refs.get(refName(call))));
          if (!forward && !call.body().path("force").asBoolean()) {
            return error(422, "Update is not a fast forward");
          }
          refs.put(refName(call), to);
          return reply(200, ref(refName(call)));
        });
    on("DELETE", "/git/refs/(.+)", call -> refs.remove(refName(call)) == null ? null : noContent());
  }

  private JsonNode ref(String name) {
    ObjectNode ref = JSON.createObjectNode().put("ref", name);
    ref.put("url", apiUrl() + "/repos/" + NAME + "/git/" + name);
    ref.putObject("object").put("type", "commit").put("sha", refs.get(name));
    return ref;
  }

  private static String refName(Call call) {
    return "refs/" + call.path().group(1);
  }

  private static int number(Call call) {
    return Integer.parseInt(call.path().group(1));
  }

  private static boolean isTooLong(JsonNode text) {
    return text.asString().getBytes(UTF_8).length > MAX_TEXT_BYTES;
  }

  private static ResponseDefinition noContent() {
    return aResponse().withStatus(204).build();
  }

  private final class Answers implements ResponseDefinitionTransformerV2 {
    @Override
    public String getName() {
      return "github";
    }

    @Override
    public ResponseDefinition transform(ServeEvent event) {
      Request request = event.getRequest();
      String url = URI.create(request.getUrl()).getPath().replaceFirst("^" + API, "");
      JsonNode body = Io.get(() -> JSON.readTree(request.getBodyAsString()));
      String method = request.getMethod().getName();
      calls.add(new Call(method, url, null, request, body));
      if (!String.valueOf(request.getHeader("Authorization")).matches("(token|Bearer) \\S+")) {
        return error(401, "Bad credentials");
      }
      for (Route route : routes) {
        Matcher path = route.path().matcher(url);
        if (method.matches(route.method()) && path.matches()) {
          ResponseDefinition answer =
              route.answer().apply(new Call(method, url, path, request, body));
          if (answer != null) {
            return answer;
          }
        }
      }
      return error(404, "Not Found");
    }
  }
}
