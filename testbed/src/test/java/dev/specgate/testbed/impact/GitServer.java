package dev.specgate.testbed.impact;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.specgate.testbed.harness.Scratch;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;

/** Serves one repository over git's HTTP protocol, with git itself behind it. */
final class GitServer implements AutoCloseable {
  private final Scratch repo;
  private final HttpServer server;
  private volatile @Nullable String authorization;

  GitServer(Scratch repo) throws IOException {
    this.repo = repo;
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext("/", this::answer);
    server.start();
  }

  URI address() {
    return URI.create("http://127.0.0.1:" + server.getAddress().getPort());
  }

  String url() {
    return address() + "/acme/shop";
  }

  /** Makes the repository private, and returns the header that opens it. */
  String require(String token) {
    String header =
        "Basic " + Base64.getEncoder().encodeToString(("x-access-token:" + token).getBytes(UTF_8));
    authorization = header;
    return header;
  }

  private void answer(HttpExchange exchange) throws IOException {
    try (exchange) {
      if (authorization != null
          && !authorization.equals(exchange.getRequestHeaders().getFirst("Authorization"))) {
        exchange.getResponseHeaders().set("WWW-Authenticate", "Basic realm=\"git\"");
        exchange.sendResponseHeaders(401, -1);
        return;
      }
      boolean listing = exchange.getRequestMethod().equals("GET");
      List<String> command = new ArrayList<>(List.of("git", "upload-pack", "--stateless-rpc", "."));
      if (listing) {
        command.add(2, "--advertise-refs");
      }
      ProcessBuilder builder = new ProcessBuilder(command).directory(repo.root().toFile());
      builder.environment().put("GIT_PROTOCOL", "version=2");
      Process git = builder.start();
      boolean zipped = exchange.getRequestHeaders().containsKey("Content-Encoding");
      try (OutputStream in = git.getOutputStream()) {
        InputStream body = exchange.getRequestBody();
        (zipped ? new GZIPInputStream(body) : body).transferTo(in);
      }
      String type = "application/x-git-upload-pack-" + (listing ? "advertisement" : "result");
      exchange.getResponseHeaders().set("Content-Type", type);
      exchange.sendResponseHeaders(200, 0);
      git.getInputStream().transferTo(exchange.getResponseBody());
    }
  }

  @Override
  public void close() {
    server.stop(0);
  }
}
