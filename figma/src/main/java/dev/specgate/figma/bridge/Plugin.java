package dev.specgate.figma.bridge;

import dev.specgate.engine.Fault;
import dev.specgate.engine.store.Jackson;
import dev.specgate.engine.tree.Names;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.java_websocket.WebSocket;
import org.java_websocket.exceptions.WebsocketNotConnectedException;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectMapper;

/** The connection to the plugin in one Figma file. */
final class Plugin {
  static final String TOO_LARGE =
      "The Figma plugin's answer is over "
          + (Pairing.MAX_MESSAGE_BYTES >> 20)
          + " MB. Point \"figmaNode\" at one screen, not at a section.";

  private static final int ANSWER_SECONDS = 45;
  private static final ObjectMapper JSON =
      Jackson.mapper(Jackson.factory(Pairing.MAX_MESSAGE_BYTES).build()).build();

  private final String file;
  private final WebSocket socket;
  private final AtomicInteger asked = new AtomicInteger();
  private final Map<Integer, CompletableFuture<JsonNode>> pending = new ConcurrentHashMap<>();

  Plugin(String file, WebSocket socket) {
    this.file = file;
    this.socket = socket;
  }

  /** Empty when Figma does not tell the plugin. */
  String file() {
    return file;
  }

  /** A node's {@code document} or {@code png}; missing when the file has no such node. */
  JsonNode ask(String want, String node) {
    int id = asked.incrementAndGet();
    CompletableFuture<JsonNode> future = new CompletableFuture<>();
    pending.put(id, future);
    try {
      socket.send(
          JSON.createObjectNode().put("id", id).put("want", want).put("node", node).toString());
      return content(future.orTimeout(ANSWER_SECONDS, TimeUnit.SECONDS).join(), want, node);
    } catch (WebsocketNotConnectedException e) {
      throw Fault.infrastructure("The Figma plugin has gone. Start it again in Figma.", e);
    } catch (CompletionException e) {
      throw e.getCause() instanceof Fault fault
          ? fault
          : Fault.infrastructure(
              "The Figma plugin gave no answer in "
                  + ANSWER_SECONDS
                  + " s. Bring its file to the front in Figma, and try again.");
    } finally {
      pending.remove(id);
    }
  }

  void receive(String message) {
    try {
      JsonNode answer = JSON.readTree(message);
      CompletableFuture<JsonNode> future = pending.get(answer.path("id").asInt(0));
      if (future != null) {
        future.complete(answer);
      }
    } catch (JacksonException _) {
      fail(
          "The Figma plugin's answer cannot be read. Renew the plugin with: specgate figma bridge");
    }
  }

  /** Ends every question that is open. */
  void fail(String why) {
    pending.values().forEach(future -> future.completeExceptionally(Fault.infrastructure(why)));
  }

  private static JsonNode content(JsonNode answer, String want, String node) {
    if (answer.has("tooLarge")) {
      throw Fault.infrastructure(TOO_LARGE);
    }
    if (answer.has("error")) {
      throw Fault.infrastructure(
          "Figma could not export node %s (%s). Check that it is visible, and that you may copy from the file."
              .formatted(node, Names.shorten(answer.path("error").asString(""), 200)));
    }
    return answer.path(want);
  }
}
