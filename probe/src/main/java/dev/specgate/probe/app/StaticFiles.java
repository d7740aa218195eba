package dev.specgate.probe.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import java.io.IOException;
import java.net.URI;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.WritableByteChannel;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.StreamSupport;

/**
 * Answers requests from a folder, as static hosts do. A missing page is a 404 and never a fallback,
 * which would let a deleted screen pass.
 *
 * @param folder a real path, with no links in it
 */
record StaticFiles(Path folder) implements HttpHandler {
  /** The only names with a leading dot that are served; pnpm links every package into the last. */
  private static final Set<String> PUBLIC_DOT_NAMES = Set.of(".well-known", ".pnpm");

  private static final Pattern RANGE = Pattern.compile("bytes=(\\d{0,18})-(\\d{0,18})");

  @Override
  public void handle(HttpExchange exchange) throws IOException {
    try (exchange) {
      URI uri = exchange.getRequestURI();
      String path = uri.getPath();
      boolean index = path.endsWith("/");
      Optional<Path> file =
          find(index ? path + "index.html" : path)
              .or(() -> find(path.replaceFirst("/$", "") + ".html"));
      if (!List.of("GET", "HEAD").contains(exchange.getRequestMethod())) {
        exchange.sendResponseHeaders(405, -1);
      } else if (file.isPresent()) {
        send(exchange, file.get());
      } else if (!index && find(path + "/index.html").isPresent()) {
        // Relative links in the index need the slash.
        String query = uri.getRawQuery() == null ? "" : "?" + uri.getRawQuery();
        exchange.getResponseHeaders().set("Location", uri.getRawPath() + "/" + query);
        exchange.sendResponseHeaders(302, -1);
      } else {
        // With no body, Chromium reports a network error in place of the status.
        byte[] body = "Not found".getBytes(UTF_8);
        exchange.getResponseHeaders().set("Content-Type", MediaTypes.of("404.txt"));
        if (sendHeaders(exchange, 404, body.length)) {
          exchange.getResponseBody().write(body);
        }
      }
    }
  }

  private Optional<Path> find(String path) {
    try {
      Path file = folder.resolve(path.replaceFirst("^/+", "")).normalize();
      return isPublic(file) && Files.isRegularFile(file) && isPublic(file.toRealPath())
          ? Optional.of(file)
          : Optional.empty();
    } catch (IOException | InvalidPathException _) {
      return Optional.empty();
    }
  }

  private boolean isPublic(Path file) {
    return file.startsWith(folder)
        && StreamSupport.stream(folder.relativize(file).spliterator(), false)
            .map(Path::toString)
            .allMatch(name -> !name.startsWith(".") || PUBLIC_DOT_NAMES.contains(name));
  }

  private static void send(HttpExchange exchange, Path file) throws IOException {
    try (FileChannel content = FileChannel.open(file)) {
      String type = MediaTypes.of(file.getFileName().toString());
      Headers headers = exchange.getResponseHeaders();
      headers.set("Content-Type", type);
      headers.set("Accept-Ranges", "bytes");
      // Each run has a port of its own, so nothing cached outlives it.
      headers.set("Cache-Control", type.startsWith("text/html") ? "no-cache" : "max-age=3600");
      long size = content.size();
      long start = 0;
      long end = size;
      Matcher range =
          RANGE.matcher(requireNonNullElse(exchange.getRequestHeaders().getFirst("Range"), ""));
      boolean partial = range.matches() && !(range.group(1) + range.group(2)).isEmpty();
      if (partial && range.group(1).isEmpty()) {
        start = Math.max(0, size - Long.parseLong(range.group(2)));
      } else if (partial) {
        start = Long.parseLong(range.group(1));
        end = range.group(2).isEmpty() ? size : Math.min(size, Long.parseLong(range.group(2)) + 1);
      }
      if (partial && start >= end) {
        headers.set("Content-Range", "bytes */" + size);
        exchange.sendResponseHeaders(416, -1);
        return;
      }
      if (partial) {
        headers.set("Content-Range", "bytes " + start + "-" + (end - 1) + "/" + size);
      }
      if (sendHeaders(exchange, partial ? 206 : 200, end - start)) {
        WritableByteChannel body = Channels.newChannel(exchange.getResponseBody());
        for (long sent = 1; start < end && sent > 0; start += sent) {
          sent = content.transferTo(start, end - start, body);
        }
      }
    }
  }

  /** Returns whether a body must follow. */
  private static boolean sendHeaders(HttpExchange exchange, int status, long length)
      throws IOException {
    boolean body = length > 0 && exchange.getRequestMethod().equals("GET");
    exchange.sendResponseHeaders(status, body ? length : -1);
    return body;
  }
}
