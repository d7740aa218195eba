package dev.specgate.cli.start;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The app's server. Nothing is asked of any other, whatever its pages and sitemaps name. */
public final class Server {
  private static final Duration LIMIT = Duration.ofSeconds(30);
  private static final int MAX_BYTES = 16 << 20;
  private static final Pattern URL = Pattern.compile("(?is)(?:(https?://[^/?#]*)|(?=/))(.*)");

  private final URI start;
  private final HttpClient client =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).connectTimeout(LIMIT).build();

  public Server(URI start) {
    this.start = start;
  }

  public String origin() {
    return start.getScheme() + "://" + start.getRawAuthority();
  }

  /** The first page, from the server's root. */
  public String start() {
    return pathOf(start.toString()).orElseThrow();
  }

  /** Whether anything accepts a connection at the server's port. */
  public boolean listens() {
    int usual = "https".equalsIgnoreCase(start.getScheme()) ? 443 : 80;
    try (Socket socket = new Socket()) {
      socket.connect(
          new InetSocketAddress(start.getHost(), start.getPort() < 0 ? usual : start.getPort()),
          2000);
      return true;
    } catch (IOException | IllegalArgumentException refused) {
      return false;
    }
  }

  /** The part of an address after its host, whichever host that is. */
  static Optional<String> pathOf(String url) {
    Matcher parts = URL.matcher(url.strip());
    return parts.matches()
        ? Optional.of("/" + parts.group(2).replaceFirst("^/+", ""))
        : Optional.empty();
  }

  /** Empty for an address on another server. */
  Optional<String> ownPath(String url) {
    String here =
        origin()
            .replaceFirst("//.*@", "//")
            .replaceFirst("^(http:.*):80$|^(https:.*):443$", "$1$2");
    return url.regionMatches(true, 0, here + "/", 0, here.length() + 1)
        ? pathOf(url)
        : Optional.empty();
  }

  /** The body at a path beside the first page or at the root; empty unless the status is 200. */
  Optional<String> read(String path) {
    try {
      HttpRequest request =
          HttpRequest.newBuilder(URI.create(origin() + path)).timeout(LIMIT).build();
      HttpResponse<InputStream> response =
          client.send(request, HttpResponse.BodyHandlers.ofInputStream());
      try (InputStream body = response.body()) {
        CompletableFuture.delayedExecutor(LIMIT.toSeconds(), TimeUnit.SECONDS)
            .execute(() -> close(body));
        return response.statusCode() == 200
            ? Optional.of(new String(body.readNBytes(MAX_BYTES), UTF_8))
            : Optional.empty();
      }
    } catch (IOException | IllegalArgumentException unanswered) {
      return Optional.empty();
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
      return Optional.empty();
    }
  }

  /** Where well-known files may be: beside the first page, then at the root. */
  List<String> folders() {
    String path = requireNonNullElse(start.getRawPath(), "");
    String folder = path.matches(".*\\.\\w+") ? path.substring(0, path.lastIndexOf('/')) : path;
    return Stream.of(folder.replaceFirst("/?$", "/"), "/").distinct().toList();
  }

  /** A request's time-out ends with its headers, so a body that trickles is cut off by hand. */
  private static void close(InputStream body) {
    try {
      body.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
