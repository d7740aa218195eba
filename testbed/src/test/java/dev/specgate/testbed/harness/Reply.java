package dev.specgate.testbed.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.time.Duration;

/** An answer of a {@link PageServer}, such as {@code Reply.html("Gone").status(410)}. */
@FunctionalInterface
public interface Reply {
  void send(HttpExchange exchange) throws IOException, InterruptedException;

  static Body html(String html) {
    return text("text/html", html);
  }

  static Body text(String type, String text) {
    return bytes(type + "; charset=utf-8", text.getBytes(UTF_8));
  }

  static Body bytes(String type, byte[] bytes) {
    return status ->
        exchange -> {
          exchange.getResponseHeaders().set("Content-Type", type);
          exchange.sendResponseHeaders(status, bytes.length == 0 ? -1 : bytes.length);
          exchange.getResponseBody().write(bytes);
        };
  }

  static Reply never() {
    return exchange -> Thread.sleep(Long.MAX_VALUE);
  }

  default Reply after(Duration delay) {
    return exchange -> {
      Thread.sleep(delay.toMillis());
      send(exchange);
    };
  }

  default Reply header(String name, String value) {
    return exchange -> {
      exchange.getResponseHeaders().set(name, value);
      send(exchange);
    };
  }

  /** A reply with status 200 unless another is given. */
  interface Body extends Reply {
    Reply status(int status);

    @Override
    default void send(HttpExchange exchange) throws IOException, InterruptedException {
      status(200).send(exchange);
    }
  }
}
