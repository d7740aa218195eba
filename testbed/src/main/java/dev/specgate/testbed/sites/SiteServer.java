package dev.specgate.testbed.sites;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URLConnection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;

/** Serves a folder on the loopback address, as slowly as it is told to. */
public final class SiteServer implements AutoCloseable {
  private static final Map<String, String> TYPES =
      Map.of(
          "html", "text/html; charset=utf-8",
          "css", "text/css",
          "js", "text/javascript",
          "json", "application/json");

  static {
    // Otherwise every small response waits 40 ms for an acknowledgement.
    System.setProperty("sun.net.httpserver.nodelay", "true");
  }

  private final Path folder;
  private final HttpServer server;
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final Map<String, Duration> delays = new ConcurrentHashMap<>();
  private volatile boolean validating;

  public SiteServer(Path folder) throws IOException {
    this.folder = folder.toAbsolutePath().normalize();
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 256);
    server.setExecutor(threads);
    server.createContext("/", this::answer);
    server.start();
  }

  /** With no slash at its end. */
  public String url() {
    return "http://127.0.0.1:" + server.getAddress().getPort();
  }

  /** Holds back every response whose path matches the regular expression. */
  public void delay(String paths, Duration delay) {
    delays.put(paths, delay);
  }

  /** Tags each file and demands a check at every use, as Vite's servers do. */
  public void validate() {
    validating = true;
  }

  /** Sends the file that the request names, or a 404. */
  private void sendFile(HttpExchange exchange) throws IOException {
    Path file = folder.resolve(exchange.getRequestURI().getPath().substring(1)).normalize();
    if (!file.startsWith(folder) || !Files.isRegularFile(file)) {
      send(exchange, 404, "text/plain", "Not found".getBytes(UTF_8));
      return;
    }
    if (validating) {
      String tag =
          "W/\"" + Files.size(file) + "-" + Files.getLastModifiedTime(file).toMillis() + "\"";
      exchange.getResponseHeaders().set("ETag", tag);
      exchange.getResponseHeaders().set("Cache-Control", "no-cache");
      if (tag.equals(exchange.getRequestHeaders().getFirst("If-None-Match"))) {
        try (exchange) {
          exchange.sendResponseHeaders(304, -1);
        }
        return;
      }
    }
    String name = file.getFileName().toString();
    String guess =
        requireNonNullElse(
            URLConnection.guessContentTypeFromName(name), "application/octet-stream");
    send(
        exchange,
        200,
        TYPES.getOrDefault(name.replaceAll(".*\\.", ""), guess),
        Files.readAllBytes(file));
  }

  private static void send(HttpExchange exchange, int status, String type, byte[] body)
      throws IOException {
    try (exchange) {
      exchange.getResponseHeaders().set("Content-Type", type);
      exchange.sendResponseHeaders(status, body.length);
      exchange.getResponseBody().write(body);
    }
  }

  private void answer(HttpExchange exchange) throws IOException {
    String path = exchange.getRequestURI().getPath();
    delays.forEach((paths, delay) -> {
      if (path.matches(paths)) {
        new CompletableFuture<Boolean>()
            .completeOnTimeout(true, delay.toMillis(), TimeUnit.MILLISECONDS)
            .join();
      }
    });
    sendFile(exchange);
  }

  @Override
  public void close() {
    server.stop(0);
    threads.shutdownNow();
  }
}
