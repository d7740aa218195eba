package dev.specgate.cli.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.json.TypeRef;
import io.modelcontextprotocol.spec.McpSchema;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCMessage;
import io.modelcontextprotocol.spec.McpServerSession;
import io.modelcontextprotocol.spec.McpServerTransport;
import io.modelcontextprotocol.spec.McpServerTransportProvider;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/**
 * One message a line. The SDK's own transport stops reading at a line that it cannot parse, fails
 * when two answers are ready at once, and does not tell when its input has ended.
 */
final class Stdio implements McpServerTransportProvider, McpServerTransport {
  private static final String PARSE_ERROR =
      "{\"jsonrpc\":\"2.0\",\"id\":null,\"error\":{\"code\":-32700,\"message\":\"Not a JSON-RPC message.\"}}";

  /** For the answers that are under way when the input ends. */
  private static final Duration GRACE = Duration.ofSeconds(5);

  private final McpJsonMapper json;
  private final PrintStream out;
  private @Nullable McpServerSession session;

  Stdio(McpJsonMapper json, PrintStream out) {
    this.json = json;
    this.out = out;
  }

  /** Returns when the client has gone. */
  void read(InputStream in) {
    Semaphore answered = new Semaphore(0);
    int asked = 0;
    BufferedReader lines = new BufferedReader(new InputStreamReader(in, UTF_8));
    try {
      for (String line; (line = lines.readLine()) != null; ) {
        if (!line.isBlank()) {
          asked++;
          handle(line).onErrorComplete().doFinally(end -> answered.release()).subscribe();
        }
      }
      answered.tryAcquire(asked, GRACE.toMillis(), TimeUnit.MILLISECONDS);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private Mono<Void> handle(String line) {
    JSONRPCMessage message;
    try {
      message = McpSchema.deserializeJsonRpcMessage(json, line);
    } catch (IOException | RuntimeException _) {
      return Mono.fromRunnable(() -> write(PARSE_ERROR));
    }
    return requireNonNull(session).handle(message);
  }

  private synchronized void write(String line) {
    out.print(line + "\n");
    out.flush();
  }

  @Override
  public void setSessionFactory(McpServerSession.Factory factory) {
    session = factory.create(this);
  }

  @Override
  public Mono<Void> sendMessage(JSONRPCMessage message) {
    return Mono.fromCallable(() -> json.writeValueAsString(message)).doOnNext(this::write).then();
  }

  @Override
  public Mono<Void> notifyClients(String method, Object params) {
    return requireNonNull(session).sendNotification(method, params);
  }

  @Override
  public <T> T unmarshalFrom(Object data, TypeRef<T> type) {
    return json.convertValue(data, type);
  }

  @Override
  public List<String> protocolVersions() {
    return McpServerTransportProvider.super.protocolVersions();
  }

  @Override
  public void close() {}

  @Override
  public Mono<Void> closeGracefully() {
    return Mono.empty();
  }
}
