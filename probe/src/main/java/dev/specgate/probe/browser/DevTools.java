package dev.specgate.probe.browser;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.specgate.engine.port.Probe;
import dev.specgate.engine.store.Jackson;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A connection to one browser, shared by all of its sessions and threads. */
public final class DevTools implements AutoCloseable {
  /** The whole tree of a large page comes as one string. */
  public static final JsonMapper JSON =
      Jackson.mapper(Jackson.factory(Integer.MAX_VALUE).build()).build();

  private record Call(String session, CompletableFuture<JsonNode> reply) {}

  private final Wire wire;
  private final AtomicInteger lastId = new AtomicInteger();
  private final Map<Integer, Call> calls = new ConcurrentHashMap<>();
  private final Map<String, Session> sessions = new ConcurrentHashMap<>();
  private final Set<String> heard = ConcurrentHashMap.newKeySet();
  private volatile boolean gone;

  DevTools(Wire wire) {
    this.wire = wire;
    Thread listener = new Thread(this::listen, "devtools");
    listener.setDaemon(true);
    listener.start();
  }

  /** The session of a target, or with an empty id the browser's own. */
  public Session session(String id) {
    return id.isEmpty()
        ? new Session(this, id)
        : sessions.computeIfAbsent(id, _ -> new Session(this, id));
  }

  public boolean isGone() {
    return gone;
  }

  public static String json(Object value) {
    return JSON.writeValueAsString(value);
  }

  CompletableFuture<JsonNode> send(String session, String method, Map<String, ?> params) {
    int id = lastId.incrementAndGet();
    Call call = new Call(session, new CompletableFuture<>());
    calls.put(id, call);
    String address = session.isEmpty() ? "" : ",\"sessionId\":\"" + session + "\"";
    try {
      wire.send(
          ("{\"id\":"
                  + id
                  + address
                  + ",\"method\":\""
                  + method
                  + "\",\"params\":"
                  + json(params)
                  + "}")
              .getBytes(UTF_8));
    } catch (IOException _) {
      gone = true;
    }
    if (gone) {
      call.reply.completeExceptionally(crash());
    }
    return call.reply;
  }

  void hear(String event) {
    heard.add(event);
  }

  /** Fails the calls that a session is waiting for, and forgets it. */
  void end(String session, RuntimeException why) {
    sessions.remove(session);
    calls
        .values()
        .removeIf(call -> call.session.equals(session) && call.reply.completeExceptionally(why));
  }

  private void listen() {
    try {
      wire.listen(this::receive);
    } catch (IOException | UncheckedIOException | JacksonException _) {
      // The browser is gone, which is reported below like any other end of it.
    } finally {
      gone = true;
      sessions.values().forEach(session -> session.end(crash()));
      calls.values().forEach(call -> call.reply.completeExceptionally(crash()));
    }
  }

  private void receive(byte[] bytes) {

    if (isUnheard(bytes)) {
      return;
    }
    JsonNode message = JSON.readTree(bytes);
    Call call = calls.remove(message.path("id").asInt());
    if (call != null && message.has("error")) {
      call.reply.completeExceptionally(
          new Session.Refused(message.path("error").path("message").asString()));
    } else if (call != null) {
      call.reply.complete(message.path("result"));
    } else {
      Session session = sessions.get(message.path("sessionId").asString());
      if (session != null && message.has("method")) {
        session.receive(message.path("method").asString(), message.path("params"));
      }
    }
  }

  /** Half of all messages are events that nobody listens to, and need no reading. */
  private boolean isUnheard(byte[] message) {
    try (JsonParser parser = JSON.createParser(message)) {
      parser.nextToken();
      return "method".equals(parser.nextName()) && !heard.contains(parser.nextStringValue());
    }
  }

  private Probe.Crash crash() {
    String words = wire.lastWords();
    return new Probe.Crash(words.isEmpty() ? "it exited" : words);
  }

  @Override
  public void close() {
    gone = true;
    wire.close();
  }
}
