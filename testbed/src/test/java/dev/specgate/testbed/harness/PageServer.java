package dev.specgate.testbed.harness;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** A loopback server whose answers a test sets, and may change, path by path. Others are 404. */
public final class PageServer implements AutoCloseable {
  private final Map<String, Reply> replies = new ConcurrentHashMap<>();
  private final List<String> requests = new CopyOnWriteArrayList<>();
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final HttpServer server;

  static {
    // The JDK reads this once, so it must be set before any server in this JVM starts.
    System.setProperty("sun.net.httpserver.nodelay", "true");
  }

  public PageServer() {
    server =
        Io.get(
            () -> HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0));
    server.setExecutor(threads);
    server.createContext("/", this::answer);
    server.start();
  }

  public PageServer on(String path, Reply reply) {
    replies.put(path, reply);
    return this;
  }

  public String url(String path) {
    return "http://127.0.0.1:" + server.getAddress().getPort() + path;
  }

  /** The paths asked for so far, in order. */
  public List<String> requests() {
    return List.copyOf(requests);
  }

  @Override
  public void close() {
    server.stop(0);
    threads.shutdownNow();
  }

  private void answer(HttpExchange exchange) throws IOException {
    try (exchange) {
      String path = exchange.getRequestURI().getPath();
      requests.add(path);
      replies.getOrDefault(path, Reply.html("Not found").status(404)).send(exchange);
    } catch (InterruptedException closing) {
      Thread.currentThread().interrupt();
    }
  }
}
