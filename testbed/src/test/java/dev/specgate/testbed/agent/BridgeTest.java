package dev.specgate.testbed.agent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.microsoft.playwright.Page;
import dev.specgate.engine.config.Project;
import dev.specgate.engine.store.Jackson;
import dev.specgate.testbed.benchmark.agent.McpClient;
import dev.specgate.testbed.checkout.Checkout;
import dev.specgate.testbed.design.FakeFigma;
import dev.specgate.testbed.harness.Io;
import dev.specgate.testbed.harness.Run;
import dev.specgate.testbed.harness.Scratch;
import dev.specgate.testbed.harness.Sources;
import dev.specgate.testbed.harness.Specgate;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.net.http.WebSocketHandshakeException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectMapper;
import tools.jackson.databind.node.ObjectNode;

/** The plugin as installed, in Chromium with recorded nodes for Figma, against the real bridge. */
class BridgeTest {
  private static final ObjectMapper JSON = Jackson.MAPPER;
  private static final String FILE = "FernhillCheckout";
  private static final OtherBrowser BROWSER = new OtherBrowser();

  private final ObjectNode nodes = JSON.createObjectNode();
  private final Page figma = BROWSER.newPage();
  private final int port = freePorts();
  private Scratch checkout;
  private Specgate specgate;
  private Path plugin;

  @BeforeEach
  void install(@TempDir Path folder) throws IOException {
    checkout = Checkout.in(folder.resolve("project"));
    record(
        "1:1",
        JSON.readTree(checkout.read(FakeFigma.SNAPSHOT + ".json")).path("document"),
        checkout.path(FakeFigma.SNAPSHOT + ".png"));
    checkout.git("rm", "-rq", ".specgate/design");
    specgate =
        checkout.specgate().with("XDG_CONFIG_HOME", folder.toString()).with("FIGMA_BRIDGE", "on");
    plugin = folder.resolve("specgate/figma-plugin");
    assertThat(specgate.run("figma", "pull").expect(2).text()).contains("specgate figma bridge");
    assertThat(specgate.run("figma", "bridge", "--port", "" + port).expect(0).out())
        .contains(plugin.resolve("manifest.json").toString());
  }

  @AfterEach
  void closeFigma() {
    figma.close();
  }

  @AfterAll
  static void stop() {
    BROWSER.close();
  }

  @Test
  void itServesEveryCommandAndTwoProcessesAtOnce() throws IOException {
    runPlugin(FILE);
    try (McpClient agent = Clients.of(specgate)) {
      assertThat(agent.call("read_design", Clients.MOBILE).text()).contains("\"Pay button\"");

      assertThat(specgate.run("doctor", "checkout", "mobile").expect(0).out())
          .containsPattern("ok +bridge");
      assertThat(specgate.run("verify", "checkout", "mobile").expect(0).text())
          .doesNotContain("saved design");
      assertThat(specgate.run("map", "checkout", "mobile").expect(0).out())
          .contains("checkout.title");
      specgate.run("figma", "pull", "checkout", "mobile").expect(0);
      assertThat(specgate.run("figma", "pull", "checkout", "desktop").expect(2).out())
          .contains("no node 2:1");

      assertThat(agent.call("verify_ui", Map.of("viewport", "mobile", "restart", true)).text())
          .startsWith("PASS checkout/mobile against Figma version live");
    }
    assertThat(Files.readAllBytes(checkout.path(FakeFigma.SNAPSHOT + ".png")))
        .isEqualTo(nodes.at("/1:1/png").binaryValue());
  }

  @Test
  void aFrameThatFigmaReallySentArrivesWhole() throws IOException {
    JsonNode frame = JSON.readTree(Sources.shared("figma/subtrees/feedback.json").toFile());
    String id = frame.path("id").asString();
    record(id, frame, Sources.shared("figma/subtrees/feedback.png"));
    checkout.replace(Project.CONFIG, "\"1:1\"", "\"" + id + "\"");
    runPlugin(FILE);

    Run pull = specgate.run("figma", "pull", "checkout", "mobile", "--json").expect(0);

    JsonNode saved = JSON.readTree(checkout.read(pull.json().at("/frames/0/path").asString()));
    assertThat(saved.path("document").findValuesAsString("fontFamily"))
        .isNotEmpty()
        .isEqualTo(frame.findValuesAsString("fontFamily"));
  }

  @Test
  void aPluginThatFailsOrClosesIsAnErrorAtOnce() {
    runPlugin(FILE);

    figma.evaluate(
        "() => { globalThis.beforeExport = () => { throw new Error('Not exportable') } }");
    assertThat(pull()).contains("could not export node 1:1", "Not exportable");

    figma.evaluate(
        "() => { globalThis.beforeExport = (window) => new Promise(() => window.remove()) }");
    assertThat(pull())
        .containsPattern("(?m)(^| )The Figma plugin disconnected\\. Start it again in Figma\\.$");
  }

  @Test
  void aPluginInAnotherFileIsNeverRead() {
    runPlugin("AnotherFile");

    assertThat(specgate.run("doctor", "checkout", "mobile").expect(2).out())
        .containsPattern("FAILED +bridge .*another Figma file \\(AnotherFile\\)");
  }

  @Test
  void itNeedsBothTheOriginAndTheToken() throws IOException {
    String token = JSON.readTree(plugin.resolve("pairing.json").toFile()).path("token").asString();
    specgate.run("figma", "bridge").expect(0);
    assertThat(Files.readString(plugin.resolve("ui.html"))).contains(token, "" + port);
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(plugin)))
        .isEqualTo("rwx------");
    assertThat(
            JSON.readTree(plugin.resolve("manifest.json").toFile())
                .at("/networkAccess/devAllowedDomains")
                .toString())
        .contains("ws://localhost:" + port);

    CompletableFuture<String> pulling = CompletableFuture.supplyAsync(this::pull);
    CompletableFuture<WebSocket> asked = new CompletableFuture<>();
    while (!pulling.isDone()
        && join("null", token, asked).handle((socket, refused) -> socket).join() == null) {
      LockSupport.parkNanos(50_000_000);
    }
    WebSocket paired = asked.join();
    for (Map.Entry<String, String> stranger :
        Map.of("https://example.invalid", token, "null", "0".repeat(64)).entrySet()) {
      assertThatThrownBy(join(stranger.getKey(), stranger.getValue(), asked)::join)
          .hasCauseInstanceOf(WebSocketHandshakeException.class);
    }
    paired.abort();

    assertThat(pulling.join()).contains("The Figma plugin disconnected");
  }

  @Test
  void aLargeAnswerArrivesWholeAndALargerOneIsRefusedAtBothEnds() throws IOException {
    String inflate =
        "size => { globalThis.beforeExport = (_, node) => { node.document.note = 'x'.repeat(size) } }";
    runPlugin(FILE);
    figma.evaluate(inflate, 12 << 20);
    specgate.run("figma", "pull", "checkout", "mobile").expect(0);
    assertThat(checkout.read(FakeFigma.SNAPSHOT + ".json").contains("x".repeat(12 << 20))).isTrue();

    figma.evaluate(inflate, 64 << 20);
    assertThat(pull()).contains("over 64 MB");

    Path window = plugin.resolve("ui.html");
    Files.writeString(window, Files.readString(window).replace("<= settings.maxBytes", "> 0"));
    runPlugin(FILE);
    figma.evaluate(inflate, 64 << 20);
    assertThat(pull()).contains("over 64 MB");
  }

  /** {@code asked} completes when the bridge sends its first question. */
  private CompletableFuture<WebSocket> join(
      String origin, String token, CompletableFuture<WebSocket> asked) {
    return HttpClient.newHttpClient()
        .newWebSocketBuilder()
        .header("Origin", origin)
        .subprotocols("specgate-1", token)
        .buildAsync(
            URI.create("ws://127.0.0.1:" + port + "/" + FILE),
            new WebSocket.Listener() {
              @Override
              public CompletionStage<?> onText(WebSocket socket, CharSequence text, boolean last) {
                asked.complete(socket);
                return null;
              }
            });
  }

  private String pull() {
    return specgate.run("figma", "pull", "checkout", "mobile").expect(2).out();
  }

  private void record(String id, JsonNode document, Path png) throws IOException {
    nodes.putObject(id).put("png", Files.readAllBytes(png)).set("document", document);
  }

  private void runPlugin(String fileKey) {
    Path standIn = Sources.path("testbed/src/test/resources/dev/specgate/testbed/agent/figma.js");
    figma.navigate(plugin.resolve("manifest.json").toUri().toString());
    figma.addScriptTag(new Page.AddScriptTagOptions().setPath(standIn));
    figma.evaluate(
        "plugin => runPlugin(plugin)",
        Map.of(
            "code", Io.get(() -> Files.readString(plugin.resolve("code.js"))),
            "html", Io.get(() -> Files.readString(plugin.resolve("ui.html"))),
            "fileKey", fileKey,
            "nodes", nodes.toString()));
  }

  /** Eight in a row, below those that the system hands out to other tests' servers. */
  private static int freePorts() {
    return IntStream.iterate(
            20_000 + 8 * (int) (ProcessHandle.current().pid() % 500), first -> first + 8)
        .filter(first -> IntStream.range(first, first + 8).allMatch(BridgeTest::isFree))
        .findFirst()
        .orElseThrow();
  }

  private static boolean isFree(int port) {
    try (ServerSocket socket = new ServerSocket(port, 1, InetAddress.getLoopbackAddress())) {
      return socket.isBound();
    } catch (IOException taken) {
      return false;
    }
  }
}
