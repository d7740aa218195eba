package dev.specgate.probe.page;

import dev.specgate.engine.Fault;
import dev.specgate.probe.browser.Session;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** The measuring world of one document. */
record Frame(Session session, String id, int context) {
  private static final String NO_SCRIPTS = "ReferenceError: specgateProbe";

  static Frame of(Session session, String id) {
    JsonNode world =
        session.call("Page.createIsolatedWorld", Map.of("frameId", id, "worldName", Scripts.WORLD));
    return new Frame(session, id, world.path("executionContextId").asInt());
  }

  /** Calls a function of {@code measure/main.js} and returns its value. */
  JsonNode call(String function, Object... arguments) {
    return invoke(function, values(arguments)).path("value");
  }

  /** Starts such a call, so that others can follow at once. The supplier waits for its value. */
  Supplier<JsonNode> begin(String function) {
    Supplier<JsonNode> result = start(request(function, true, List.of()));
    return () -> result.get().path("value");
  }

  /** As {@link #begin}, for a function that returns an element: its object id, if there is one. */
  Supplier<Optional<String>> handle(String function, Object... arguments) {
    Supplier<JsonNode> result = start(request(function, false, values(arguments)));
    return () -> Optional.ofNullable(result.get().path("objectId").stringValue(null));
  }

  /** Hands in a shadow root that scripts cannot reach. */
  void openRoot(int backendNodeId) {
    JsonNode root =
        session.call(
            "DOM.resolveNode",
            Map.of("backendNodeId", backendNodeId, "executionContextId", context));
    invoke(
        "openRoot", List.of(Map.of("objectId", root.path("object").path("objectId").asString())));
  }

  /** What DevTools knows of a measured element, its shadow roots included. */
  JsonNode describe(int index) {
    return session
        .call(
            "DOM.describeNode",
            Map.of("objectId", handle("element", index).get().orElseThrow(), "pierce", true))
        .path("node");
  }

  private static List<?> values(Object... arguments) {
    return Stream.of(arguments).map(argument -> Map.of("value", argument)).toList();
  }

  private Map<String, Object> request(String function, boolean byValue, List<?> arguments) {
    return Map.of(
        "functionDeclaration",
        "(...given) => specgateProbe." + function + "(...given)",
        "executionContextId",
        context,
        "arguments",
        arguments,
        "returnByValue",
        byValue,
        "awaitPromise",
        true);
  }

  private Supplier<JsonNode> start(Map<String, Object> call) {
    CompletableFuture<JsonNode> reply = session.ask("Runtime.callFunctionOn", call);
    return () -> result(session.await(reply));
  }

  private JsonNode invoke(String function, List<?> arguments) {
    Map<String, Object> call = request(function, true, arguments);
    JsonNode reply = session.call("Runtime.callFunctionOn", call);
    if (thrown(reply).startsWith(NO_SCRIPTS)) {
      // Our scripts start with the page's own world, which a page with no script gets only on
      // demand.
      session.tell("Runtime.enable", Map.of());
      session.tell("Runtime.disable", Map.of());
      reply = session.call("Runtime.callFunctionOn", call);
    }
    return result(reply);
  }

  private static JsonNode result(JsonNode reply) {
    if (reply.has("exceptionDetails")) {
      throw failure(thrown(reply));
    }
    return reply.path("result");
  }

  private static String thrown(JsonNode reply) {
    return reply.path("exceptionDetails").path("exception").path("description").asString();
  }

  /** The scripts start a message that is meant for the user with the kind of fault. */
  private static RuntimeException failure(String description) {
    Matcher known = Pattern.compile("Error: (input|page): (.*)").matcher(description);
    if (description.startsWith(NO_SCRIPTS)) {
      return new Session.Refused("The document runs no scripts");
    }
    if (!known.lookingAt()) {
      return new IllegalStateException(String.join(" ", description.lines().limit(2).toList()));
    }
    return known.group(1).equals("input")
        ? Fault.input(known.group(2))
        : Fault.page(known.group(2));
  }
}
