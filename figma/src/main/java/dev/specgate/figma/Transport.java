package dev.specgate.figma;

import static java.util.Objects.requireNonNullElse;

import dev.specgate.engine.Fault;
import dev.specgate.engine.tolerance.Css;
import dev.specgate.engine.tree.Names;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import okhttp3.ConnectionSpec;
import okhttp3.HttpUrl;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.Response;
import tools.jackson.core.JacksonException;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/** HTTP for the REST client, and the only holder of the token. */
final class Transport {
  private static final int MAX_BYTES = 128 << 20;
  private static final long LONGEST_WAIT_SECONDS = 60;
  private static final int TRIES = 4;

  private final String token;
  private final Consumer<String> waiting;

  /** Made by the first request that needs it: reading the trusted certificates takes a while. */
  private static final class Secure {
    static final OkHttpClient CLIENT = patient().build();
  }

  private static final class Plain {
    static final OkHttpClient CLIENT =
        patient().connectionSpecs(List.of(ConnectionSpec.CLEARTEXT)).build();
  }

  Transport(String token, Consumer<String> waiting) {
    // OkHttp's own complaint would quote the value.
    if (!token.matches("\\p{Graph}+")) {
      throw Fault.input(
          "FIGMA_TOKEN holds a space or a character that no token has. Paste it again.");
    }
    this.token = token;
    this.waiting = waiting;
  }

  JsonNode json(HttpUrl url, String file) {
    Request.Builder request = new Request.Builder().url(url);
    if (token.startsWith("figu_")) {
      request.header("Authorization", "Bearer " + token);
    } else {
      request.header("X-Figma-Token", token);
    }
    long waited = 0;
    for (int tried = 1; ; tried++) {
      try (Response response = call(api(url), request.build())) {
        if (response.code() == 200) {
          return parse(body(response));
        }
        double asked = Css.number(requireNonNullElse(response.header("Retry-After"), ""));
        long seconds = Double.isNaN(asked) ? tried : Math.max(0, (long) Math.ceil(asked));
        if (response.code() != 429 || tried == TRIES || seconds > LONGEST_WAIT_SECONDS - waited) {
          throw Refusals.of(response, said(response), file, asked);
        }
        waiting.accept("Figma's rate limit is reached; waiting " + seconds + " s.");
        waited += seconds;
        TimeUnit.SECONDS.sleep(seconds);
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw Fault.infrastructure("Interrupted while waiting for Figma. Run it again.", e);
      }
    }
  }

  /** Renders lie on another host, which must not see the token. Their links are secrets too. */
  byte[] download(HttpUrl url) {
    try (Response response = call(Secure.CLIENT, new Request.Builder().url(url).build())) {
      if (response.code() != 200) {
        throw FigmaSource.Outage.fault(
            "Figma's render host "
                + url.host()
                + " answered HTTP "
                + response.code()
                + ". Try again, or pass --skip-pixel.");
      }
      return body(response);
    }
  }

  private static OkHttpClient.Builder patient() {
    return new OkHttpClient.Builder()
        .connectTimeout(Duration.ofSeconds(10))
        .readTimeout(Duration.ofSeconds(70))
        .callTimeout(Duration.ofMinutes(3));
  }

  /** On a redirect, OkHttp would carry the token's header along to whatever host is named. */
  private static OkHttpClient api(HttpUrl url) {
    return (url.isHttps() ? Secure.CLIENT : Plain.CLIENT)
        .newBuilder()
        .followRedirects(false)
        .build();
  }

  private static Response call(OkHttpClient client, Request request) {
    try {
      return client.newCall(request).execute();
    } catch (IOException e) {
      throw FigmaSource.Outage.fault(
          "Cannot reach Figma at "
              + request.url().host()
              + " ("
              + e.getMessage()
              + "). Check the network, or try again.");
    }
  }

  private static byte[] body(Response response) {
    try {
      byte[] bytes = response.body().byteStream().readNBytes(MAX_BYTES + 1);
      if (bytes.length > MAX_BYTES) {
        throw Fault.infrastructure(
            "Figma's answer is larger than 128 MB. Point \"figmaNode\" at a frame, not at a page, or name one screen.");
      }
      return bytes;
    } catch (IOException e) {
      throw Fault.infrastructure(
          "Figma's answer was cut off (" + e.getMessage() + "). Try again.", e);
    }
  }

  private static JsonNode parse(byte[] body) {
    try {
      return FrameStore.JSON.readTree(body);
    } catch (StreamConstraintsException _) {
      throw Normaliser.tooDeep();
    } catch (JacksonException e) {
      throw Fault.infrastructure(
          "Figma's answer is cut off or is not JSON. Try again; if it lasts, check FIGMA_API_URL and any proxy.",
          e);
    }
  }

  /** The file endpoints explain in "err", the others in "message", a proxy not at all. */
  private String said(Response response) {
    JsonNode body;
    try {
      body = parse(body(response));
    } catch (Fault unreadable) {
      body = MissingNode.getInstance();
    }
    String text = body.path("err").asString(body.path("message").asString(""));
    return Names.shorten(text.replace(token, "<token>").replaceAll("\\p{Cntrl}", " "), 200);
  }
}
