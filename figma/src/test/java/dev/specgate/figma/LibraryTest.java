package dev.specgate.figma;

import static com.github.tomakehurst.wiremock.client.WireMock.aResponse;
import static com.github.tomakehurst.wiremock.client.WireMock.get;
import static com.github.tomakehurst.wiremock.client.WireMock.okJson;
import static com.github.tomakehurst.wiremock.client.WireMock.urlPathEqualTo;
import static com.github.tomakehurst.wiremock.core.WireMockConfiguration.options;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.github.tomakehurst.wiremock.WireMockServer;
import com.github.tomakehurst.wiremock.client.ResponseDefinitionBuilder;
import com.github.tomakehurst.wiremock.verification.LoggedRequest;
import dev.specgate.engine.Fault;
import dev.specgate.engine.design.Design;
import dev.specgate.engine.design.FrameId;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LibraryTest {
  private static final String TOKEN = "figd_secret";
  private static final String META = "/v1/files/KEY/meta";
  private static final String NODES = "/v1/files/KEY/nodes";
  private static final String IMAGES = "/v1/images/KEY";
  private static final FrameId FRAME = new FrameId("KEY", "1:2");
  private static final byte[] PNG =
      Base64.getDecoder()
          .decode(
              "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==");
  private static final WireMockServer FIGMA =
      new WireMockServer(options().bindAddress("127.0.0.1").dynamicPort());

  @TempDir Path project;
  private final List<String> waits = new ArrayList<>();

  @BeforeAll
  static void start() {
    FIGMA.start();
  }

  @AfterAll
  static void stop() {
    FIGMA.stop();
  }

  @BeforeEach
  void healthy() {
    FIGMA.resetAll();
    version("7", "2027-01-01T00:00:00Z");
    answer(NODES, okJson(nodes(100)));
    answer(
        IMAGES,
        okJson("{\"images\":{\"1:2\":\"%1$s/render\",\"1:3\":\"%1$s/render\"}}".formatted(url())));
    answer("/render", aResponse().withBody(PNG));
  }

  @Test
  void batchesFramesAndPinsTheirVersion() {
    Library library = online();
    library.prefetch(List.of(FRAME, new FrameId("KEY", "1:3")));
    version("8", "2027-01-02T00:00:00Z");

    assertThat(library.design(FRAME).revision().version()).isEqualTo("7");
    assertThat(paths()).containsExactly(META, NODES, IMAGES, "/render", "/render");
    assertThat(requests().subList(1, 3))
        .allMatch(r -> r.queryParameter("version").firstValue().equals("7"));
  }

  @Test
  void keepsTheTokenFromTheRenderHostAndFromDisk() throws IOException {
    online().save(FRAME);

    assertThat(requests())
        .allMatch(r -> TOKEN.equals(r.getHeader("X-Figma-Token")) != r.getUrl().equals("/render"));
    assertThat(files().values()).noneMatch(text -> text.contains(TOKEN));
  }

  @Test
  void doesNotFollowARedirectWithTheToken() {
    answer(META, aResponse().withStatus(302).withHeader("Location", url() + "/elsewhere"));

    assertThatThrownBy(() -> online().design(FRAME)).hasMessageContaining("HTTP 302");
    assertThat(paths()).containsExactly(META);
  }

  @Test
  void aWarmRunMakesOneCheapCall() {
    online().design(FRAME);
    FIGMA.resetRequests();

    assertThat(online().design(FRAME).render().png()).isEqualTo(PNG);
    assertThat(paths()).containsExactly(META);
  }

  @Test
  void noticesAnEditThatLeftTheVersionAlone() {
    online().save(FRAME);
    version("7", "2027-01-03T00:00:00Z");
    answer(NODES, okJson(nodes(120)));

    Design design = online().design(FRAME);

    assertThat(design.root().box().width()).isEqualTo(120);
    assertThat(design.notices()).singleElement().asString().contains("snapshot is behind");
  }

  @Test
  void anEditElsewhereCostsNoRender() {
    online().design(FRAME);
    version("8", "2027-01-02T00:00:00Z");
    FIGMA.resetRequests();

    assertThat(online().design(FRAME).render()).isNotNull();
    assertThat(paths()).containsExactly(META, NODES);
  }

  @Test
  void waitsOutAShortRateLimit() {
    FIGMA.stubFor(
        get(urlPathEqualTo(NODES))
            .inScenario("limit")
            .whenScenarioStateIs("Started")
            .willSetStateTo("lifted")
            .willReturn(limited("0")));

    assertThat(online().design(FRAME).notices()).isEmpty();
    assertThat(waits).hasSize(1);
  }

  @Test
  void failsAtOnceOnALongRateLimit() {
    answer(NODES, limited("396749"));

    assertThatThrownBy(() -> online().design(FRAME)).hasMessageContaining("for 5 days");
    assertThat(waits).isEmpty();
  }

  @Test
  void fallsBackOnTheCacheInAnOutageUnlessItMustBeFresh() {
    online().design(FRAME);
    answer(META, aResponse().withStatus(503).withBody("<html>"));

    assertThat(online().design(FRAME).notices())
        .singleElement()
        .asString()
        .contains("HTTP 503", "version 7");
    assertThatThrownBy(() -> library(source(), Library.Freshness.REQUIRED).design(FRAME))
        .hasMessageContaining("HTTP 503");
  }

  @Test
  void aSnapshotNeedsNoSource() throws IOException {
    assertThatThrownBy(() -> library(null, Library.Freshness.PREFERRED).design(FRAME))
        .hasMessageContaining("figma pull");
    Path snapshot = online().save(FRAME);

    assertThat(library(null, Library.Freshness.PREFERRED).design(FRAME).root().box().width())
        .isEqualTo(100);

    Files.writeString(snapshot, "<<<<<<< HEAD");
    assertThatThrownBy(() -> library(null, Library.Freshness.PREFERRED).design(FRAME))
        .hasMessageContaining("is damaged");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          403 | {"status":403,"err":"Token expired"}                      | has expired
          403 | {"status":403,"err":"Invalid token figd_secret"}          | pasted whole
          403 | {"error":true,"status":403,"message":"Invalid scope(s)"}  | file_metadata:read
          403 | {"status":403,"err":"File not exportable"}                | new token will not help
          403 | Forbidden                                                 | may not open
          404 | {"status":404,"err":"Not found"}                          | no such file
          400 | {"status":400,"err":"Request too large."}                 | too large for one answer
          400 | {"status":400,"err":"ID x is not a valid node_id"}        | rejects a node id
          413 | ''                                                        | Too many frames
          202 | ''                                                        | bot protection
          500 | {"status":500,"err":"Render timeout, try fewer"}          | gave up rendering
          """)
  void eachRefusalHasItsOwnMessage(int status, String body, String message) {
    answer(META, aResponse().withStatus(status).withBody(body));

    assertThatThrownBy(() -> online().design(FRAME))
        .hasMessageContaining(message)
        .hasMessageNotContaining(TOKEN);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "has expired",
        "has no node",
        "no render",
        "damaged render",
        "cut off",
        "layers deep",
        "Flatten it"
      })
  void aBadAnswerFailsAndLeavesTheCacheAsItWas(String message) throws IOException {
    online().design(FRAME);
    Map<Path, String> before = files();
    version("8", "2027-01-02T00:00:00Z");
    answer(NODES, okJson(nodes(120)));
    switch (message) {
      case "has expired" ->
          answer(META, aResponse().withStatus(403).withBody("{\"err\":\"Token expired\"}"));
      case "has no node" -> answer(NODES, okJson("{\"nodes\":{\"1:2\":null}}"));
      case "no render" -> answer(IMAGES, okJson("{\"err\":null,\"images\":{\"1:2\":null}}"));
      case "damaged render" -> answer("/render", aResponse().withBody(Arrays.copyOf(PNG, 40)));
      case "cut off" -> answer(NODES, okJson(nodes(120).substring(0, 90)));
      default -> answer(NODES, okJson(nested(message.equals("layers deep") ? 300 : 5000)));
    }

    assertThatThrownBy(() -> online().design(FRAME))
        .hasMessageContaining(message)
        .matches(e -> ((Fault) e).kind() == Fault.Kind.INFRASTRUCTURE);
    assertThat(files()).isEqualTo(before);
  }

  private static String nodes(int width) {
    String frame =
        """
        {"document":{"id":"1:2","type":"FRAME","absoluteBoundingBox":{"x":0,"y":0,"width":%d,"height":50},
         "children":[{"id":"2:1","type":"VECTOR","absoluteBoundingBox":{"x":0,"y":0,"width":9,"height":9}}]}}
        """
            .formatted(width);
    return "{\"nodes\":{\"1:2\":" + frame + ",\"1:3\":" + frame + "}}";
  }

  private static String nested(int depth) {
    String open =
        "{\"type\":\"FRAME\",\"absoluteBoundingBox\":{\"width\":9,\"height\":9},\"children\":[";
    return "{\"nodes\":{\"1:2\":{\"document\":" + open.repeat(depth) + "]}".repeat(depth) + "}}}";
  }

  private static ResponseDefinitionBuilder limited(String seconds) {
    return aResponse()
        .withStatus(429)
        .withHeader("Retry-After", seconds)
        .withBody("{\"status\":429,\"err\":\"Rate limit exceeded\"}");
  }

  private static void version(String version, String touched) {
    answer(
        META,
        okJson(
            "{\"file\":{\"version\":\"%s\",\"last_touched_at\":\"%s\"}}"
                .formatted(version, touched)));
  }

  private static void answer(String path, ResponseDefinitionBuilder response) {
    FIGMA.stubFor(get(urlPathEqualTo(path)).willReturn(response));
  }

  private static String url() {
    return "http://127.0.0.1:" + FIGMA.port();
  }

  private static List<LoggedRequest> requests() {
    List<LoggedRequest> requests =
        new ArrayList<>(
            FIGMA.getAllServeEvents().stream().map(event -> event.getRequest()).toList());
    Collections.reverse(requests);
    return requests;
  }

  private static List<String> paths() {
    return requests().stream().map(request -> URI.create(request.getUrl()).getPath()).toList();
  }

  private FigmaSource source() {
    return new RestSource(url(), TOKEN, waits::add);
  }

  private Library online() {
    return library(source(), Library.Freshness.PREFERRED);
  }

  private Library library(FigmaSource source, Library.Freshness freshness) {
    return new Library(project, source, Library.Renders.WHERE_NEEDED, freshness);
  }

  private Map<Path, String> files() throws IOException {
    Map<Path, String> files = new HashMap<>();
    try (Stream<Path> walk = Files.walk(project)) {
      for (Path file : walk.filter(Files::isRegularFile).toList()) {
        files.put(file, new String(Files.readAllBytes(file), UTF_8));
      }
    }
    return files;
  }
}
