package dev.specgate.probe.app;

import com.sun.net.httpserver.HttpServer;
import dev.specgate.engine.Fault;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Serves one folder on a free loopback port. */
final class StaticServer implements AutoCloseable {
  private static final int BACKLOG = 256;

  static {
    // Headers and body are written apart, so Nagle's algorithm would hold each answer for 40 ms.
    System.setProperty("sun.net.httpserver.nodelay", "true");
  }

  private final HttpServer server;
  private final ExecutorService threads;

  private StaticServer(HttpServer server, ExecutorService threads) {
    this.server = server;
    this.threads = threads;
  }

  static StaticServer start(Path folder) {
    if (!Files.isDirectory(folder)) {
      throw Fault.input(
          "\"app.static\" names "
              + folder
              + ", which is not a folder. Build the site first, or correct the path.");
    }
    try {
      StaticFiles files = new StaticFiles(folder.toRealPath());
      InetAddress host = InetAddress.getByAddress(new byte[] {127, 0, 0, 1});
      HttpServer server = HttpServer.create(new InetSocketAddress(host, 0), BACKLOG);
      // Unbounded, because a paused video holds its thread for as long as the page is open.
      ExecutorService threads = Executors.newCachedThreadPool();
      server.setExecutor(threads);
      server.createContext("/", files);
      server.start();
      return new StaticServer(server, threads);
    } catch (IOException e) {
      throw Fault.infrastructure(
          "Cannot serve " + folder + " (" + e + "). Check that a loopback port can be opened.", e);
    }
  }

  /** The path, query and fragment of {@code page} on this server. */
  URI urlOf(URI page) {
    return URI.create(
        "http://"
            + server.getAddress().getHostString()
            + ":"
            + server.getAddress().getPort()
            + page.getRawPath().replaceFirst("^(\\./|/)*", "/")
            + (page.getRawQuery() == null ? "" : "?" + page.getRawQuery())
            + (page.getRawFragment() == null ? "" : "#" + page.getRawFragment()));
  }

  @Override
  public void close() {
    server.stop(0);
    threads.shutdownNow();
  }
}
