package dev.specgate.testbed.design;

import static com.github.tomakehurst.wiremock.client.WireMock.aResponse;
import static com.github.tomakehurst.wiremock.client.WireMock.get;
import static com.github.tomakehurst.wiremock.client.WireMock.okJson;
import static com.github.tomakehurst.wiremock.client.WireMock.urlPathMatching;
import static com.github.tomakehurst.wiremock.core.WireMockConfiguration.options;

import com.github.tomakehurst.wiremock.WireMockServer;
import com.github.tomakehurst.wiremock.client.ResponseDefinitionBuilder;
import dev.specgate.engine.store.Jackson;
import dev.specgate.testbed.harness.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Map;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Figma's API, serving the checkout's mobile frame, which a test can edit as a designer would. */
public final class FakeFigma implements AutoCloseable {
  public static final String SNAPSHOT = ".specgate/design/FernhillCheckout/1-1";

  private final WireMockServer server =
      new WireMockServer(options().bindAddress("127.0.0.1").dynamicPort());
  private final ObjectNode frame;
  private int version = 1;

  public FakeFigma(Scratch checkout) throws IOException {
    frame =
        (ObjectNode) Jackson.MAPPER.readTree(checkout.read(SNAPSHOT + ".json")).path("document");
    server.start();
    answer("/render", aResponse().withBody(Files.readAllBytes(checkout.path(SNAPSHOT + ".png"))));
    answer("/v1/images/.*", okJson("{\"images\":{\"1:1\":\"" + url() + "/render\"}}"));
    publish();
  }

  public Map<String, String> environment() {
    return Map.of("FIGMA_API_URL", url(), "FIGMA_TOKEN", "figd_test");
  }

  ObjectNode frame() {
    return frame;
  }

  public ObjectNode layer(String name) {
    return (ObjectNode)
        layers()
            .filter(layer -> layer.path("name").asString().equals(name))
            .findFirst()
            .orElseThrow();
  }

  Stream<JsonNode> layers() {
    return below(frame);
  }

  /** Saves the frame as it is now under a new version. */
  public void publish() {
    answer(".*/meta", okJson("{\"file\":{\"version\":\"" + ++version + "\"}}"));
    answer(".*/nodes", okJson("{\"nodes\":{\"1:1\":{\"document\":" + frame + "}}}"));
  }

  public void answer(String path, ResponseDefinitionBuilder response) {
    server.stubFor(get(urlPathMatching(path)).willReturn(response));
  }

  /** How many requests came since this was last asked. */
  public int requests() {
    int count = server.getAllServeEvents().size();
    server.resetRequests();
    return count;
  }

  @Override
  public void close() {
    server.stop();
  }

  private String url() {
    return "http://127.0.0.1:" + server.port();
  }

  private static Stream<JsonNode> below(JsonNode layer) {
    return Stream.concat(
        Stream.of(layer), layer.path("children").valueStream().flatMap(FakeFigma::below));
  }
}
