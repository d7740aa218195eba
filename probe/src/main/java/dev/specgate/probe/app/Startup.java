package dev.specgate.probe.app;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.specgate.engine.Fault;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.net.URL;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The wait for a server's first answer. */
record Startup(URI url, Duration limit) {
  private static final Duration POLL = Duration.ofMillis(50);
  private static final int CONNECT_MILLIS = 1000;

  /** For a command that handed its server to a daemon, as {@code docker compose up -d} does. */
  private static final Duration AFTER_CLEAN_EXIT = Duration.ofSeconds(5);

  /** A proxy gives 502 to 504 while the app behind it starts. Other errors are the page's own. */
  private static final Pattern READY = Pattern.compile("HTTP/\\S+ (?!50[234])\\d{3}");

  private static final int STATUS_BYTES = "HTTP/1.1 200".length();

  void await(AppProcess app) {
    Instant deadline = Instant.now().plus(limit);
    Instant lastAlive = Instant.now();
    while (!answers()) {
      int exit = app.exitCode().orElse(0);
      if (app.anyAlive()) {
        lastAlive = Instant.now();
      }
      if (exit != 0 || Instant.now().isAfter(lastAlive.plus(AFTER_CLEAN_EXIT))) {
        throw app.fault(
            "exited with code %d before %s answered. Give \"app.command\" a command that keeps the server running."
                .formatted(exit, url));
      }
      if (Instant.now().isAfter(deadline)) {
        throw app.fault(
            "did not answer at %s within %d s. Check the port in \"app.url\", or raise \"app.startTimeout\"."
                .formatted(url, limit.toSeconds()));
      }
      LockSupport.parkNanos(POLL.toNanos());
    }
  }

  /** Waits for a server that something else starts with {@code command}. */
  void awaitOthers(String command) {
    Instant deadline = Instant.now().plus(limit);
    while (!answers()) {
      if (Instant.now().isAfter(deadline)) {
        throw Fault.infrastructure(
            "Nothing answered at %s within %d s, and %s is off. Check that \"%s\" is running."
                .formatted(url, limit.toSeconds(), AppServers.START_VARIABLE, command));
      }
      LockSupport.parkNanos(POLL.toNanos());
    }
  }

  /** Tries every address: Node often binds localhost to ::1 alone, which Java's clients miss. */
  boolean answers() {
    try {
      URL page = URI.create(url.toASCIIString()).toURL();
      // Browsers send every name under .localhost to the loopback; resolvers need not.
      String host = page.getHost().replaceFirst("(?i).*\\.localhost$", "localhost");
      return Stream.of(InetAddress.getAllByName(host)).anyMatch(at -> answers(at, page));
    } catch (IOException unknownHost) {
      return false;
    }
  }

  private boolean answers(InetAddress address, URL page) {
    int port = page.getPort() < 0 ? page.getDefaultPort() : page.getPort();
    try (Socket socket = new Socket()) {
      socket.connect(new InetSocketAddress(address, port), CONNECT_MILLIS);
      if (page.getProtocol().equals("https")) {
        // Whether the certificate will do is for the browser to say.
        return true;
      }
      // A bundler holds the first request until it has compiled the page.
      socket.setSoTimeout((int) limit.toMillis());
      String request =
          "GET %s HTTP/1.1\r\nHost: %s:%d\r\nAccept: text/html\r\nConnection: close\r\n\r\n"
              .formatted(page.getPath().isEmpty() ? "/" : page.getFile(), page.getHost(), port);
      socket.getOutputStream().write(request.getBytes(US_ASCII));
      InputStream answer = socket.getInputStream();
      return READY.matcher(new String(answer.readNBytes(STATUS_BYTES), US_ASCII)).matches();
    } catch (IOException notYet) {
      return false;
    }
  }
}
