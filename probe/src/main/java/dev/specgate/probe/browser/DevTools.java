package dev.specgate.probe.browser;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.specgate.engine.port.Probe;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;

/** A connection to one browser, shared by all of its sessions and threads. */
public final class DevTools implements AutoCloseable {
  /** The whole tree of a large page comes as one string. */
  public static final JsonFactory JSON =
      JsonFactory.builder()
          .enable(StreamReadFeature.USE_FAST_DOUBLE_PARSER)
          .streamReadConstraints(
              StreamReadConstraints.builder().maxStringLength(Integer.MAX_VALUE).build())
          .build();

  private static final ObjectMapper MAPPER = new ObjectMapper(JSON);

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
        : sessions.computeIfAbsent(id, unused -> new Session(this, id));
  }

  public boolean isGone() {
    return gone;
  }

  public static String json(Object value) {
    try {
      return MAPPER.writeValueAsString(value);
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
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
    } catch (IOException e) {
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
    } catch (IOException | UncheckedIOException e) {
      // The browser is gone, which is reported below like any other end of it.
    } finally {
      gone = true;
      sessions.values().forEach(session -> session.end(crash()));
      calls.values().forEach(call -> call.reply.completeExceptionally(crash()));
    }
  }

  private void receive(byte[] bytes) {
    JsonNode message;
    try {
      if (isUnheard(bytes)) {
        return;
      }
      message = MAPPER.readTree(bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    Call call = calls.remove(message.path("id").asInt());
    if (call != null && message.has("error")) {
      call.reply.completeExceptionally(
          new Session.Refused(message.path("error").path("message").asText()));
    } else if (call != null) {
      call.reply.complete(message.path("result"));
    } else {
      Session session = sessions.get(message.path("sessionId").asText());
      if (session != null && message.has("method")) {
        session.receive(message.path("method").asText(), message.path("params"));
      }
    }
  }

  /** Half of all messages are events that nobody listens to, and need no reading. */
  private boolean isUnheard(byte[] message) throws IOException {
    try (JsonParser parser = JSON.createParser(message)) {
      parser.nextToken();
      return "method".equals(parser.nextFieldName()) && !heard.contains(parser.nextTextValue());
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
