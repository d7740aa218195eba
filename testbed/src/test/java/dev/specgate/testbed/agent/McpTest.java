package dev.specgate.testbed.agent;

import static com.github.tomakehurst.wiremock.client.WireMock.aResponse;
import static org.assertj.core.api.Assertions.assertThat;

import dev.specgate.engine.config.Project;
import dev.specgate.testbed.benchmark.agent.McpClient;
import dev.specgate.testbed.benchmark.agent.McpClient.Reply;
import dev.specgate.testbed.checkout.Checkout;
import dev.specgate.testbed.checkout.Mutation;
import dev.specgate.testbed.design.FakeFigma;
import dev.specgate.testbed.harness.Scratch;
import dev.specgate.testbed.harness.Sources;
import dev.specgate.testbed.harness.Specgate;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class McpTest {
  private static final String NO_CODE = "Do not change code";

  @TempDir Path folder;

  @Test
  void theDesignStaysPinnedUntilTheAgentStartsAgain() throws IOException {
    Scratch checkout = Checkout.in(folder);
    try (FakeFigma figma = new FakeFigma(checkout);
        McpClient client = Clients.of(checkout.specgate().with(figma.environment()))) {
      figma.answer(".*/meta", aResponse().withStatus(403).withBody("{\"err\":\"Token expired\"}"));
      Reply refused = client.call("verify_ui", Clients.MOBILE);
      assertThat(refused.isError()).isTrue();
      assertThat(refused.text()).contains(NO_CODE);

      figma.publish();
      Mutation.named("title-size").apply(checkout);
      assertThat(client.call("verify_ui", Clients.MOBILE).text())
          .contains("version 3", "want 28px, got 24px (-4px) at site/checkout.css:", "Round 1 ");

      figma.layer("Pay button").put("cornerRadius", 20);
      figma.publish();
      figma.requests();
      assertThat(client.call("verify_ui", Clients.MOBILE).text())
          .contains("version 3", "Round 2 ")
          .doesNotContain("radius");
      assertThat(client.call("read_design", Map.of("viewport", "mobile", "node", "1:77")).text())
          .contains("radius=8");
      assertThat(figma.requests()).isZero();

      assertThat(client.call("verify_ui", Map.of("viewport", "mobile", "restart", true)).text())
          .contains("version 4", "border-radius: want 20px, got 8px", "Round 1 ");
    }
  }

  @Test
  void theCommandLineGivesTheSameTextAndCountsRounds() throws IOException {
    Scratch checkout = Checkout.in(folder);
    Mutation.named("summary-pushed").apply(checkout);
    Map<String, String> before = checkout.digests();
    String served;
    try (McpClient client = Clients.of(checkout.specgate())) {
      served = client.call("verify_ui", Clients.MOBILE).text();
    }

    String[] verify = {"verify", "checkout", "mobile", "--agent"};
    assertThat(checkout.specgate().run(verify).expect(1).out()).isEqualTo(served);
    assertThat(checkout.specgate().run(verify).expect(1).out())
        .isEqualTo(served.replace("Round 1", "Round 2"));
    assertThat(checkout.specgate().run("guard", "nowhere", "--agent").expect(2).out())
        .contains(NO_CODE, "checkout");
    assertThat(checkout.digests()).isEqualTo(before);
  }

  @Test
  void aScreenWithNoDesignMeetsItsLockAndNothingIsStale() throws IOException {
    Scratch project =
        Scratch.in(folder)
            .page(
                """
                <link rel="stylesheet" href="page.css"><img src="dot.svg"><p></p>
                <script>fetch('/words').then(r => r.text()).then(t => document.querySelector('p').append(t))</script>
                """)
            .replace(
                Project.CONFIG,
                "\"page\": {}",
                """
                "page": { "capture": { "stubs": [{ "url": "**/words", "body": "Hello" }] } },
                "filed": { "capture": { "stubs": [{ "url": "**/words", "file": "words.txt" }] } }\
                """)
            .write("words.txt", "Hello")
            .write("page.css", "p {\n  color: #111111;\n}\n")
            .write(
                "dot.svg",
                "<svg xmlns='http://www.w3.org/2000/svg' width='20' height='20'><circle cx='10' cy='10' r='9' fill='red'/></svg>");
    try (McpClient client = Clients.of(project.specgate())) {
      Reply unlocked = client.call("verify_ui", Map.of());
      assertThat(unlocked.isError()).isTrue();
      assertThat(unlocked.text()).contains("no lock yet", NO_CODE);

      project.specgate().run("accept", "--reason", "First").expect(0);
      project.commit("Accept");
      assertThat(client.call("verify_ui", Map.of()).text()).startsWith("PASS").contains("the lock");

      project
          .write("page.css", "\n\np {\n  color: #aa0000;\n}\n")
          .replace("dot.svg", "red", "blue")
          .write("words.txt", "Howdy");
      assertThat(client.call("verify_ui", Map.of()).text())
          .contains("want #111111, got #aa0000", "at page.css:4", "img image:", "1 MEDIUM");
    }
  }

  @Test
  void itOutlivesBadInputAndEndsWithItsClient() throws Exception {
    Scratch project = Scratch.in(folder);
    List<ProcessHandle> family;
    McpClient client = Clients.of(project.specgate());
    try (client) {
      assertThat(client.tools()).containsExactly("verify_ui");
      assertThat(client.call("verify_ui", Map.of()).text()).contains("specgate init");

      project.copy(Sources.path("testbed/src/main/checkout"), "");
      client.send("not JSON");
      Map<Map<String, ?>, String> mistakes =
          Map.of(
              Map.of("screen", "cart"), "checkout/mobile, checkout/desktop",
              Map.of("viewport", "tablet"), "checkout/mobile, checkout/desktop",
              Map.of("page", "checkout"), "screen, viewport, restart",
              Map.of("screen", List.of(1)), "screen, viewport, restart");
      mistakes.forEach((arguments, valid) -> {
        Reply reply = client.call("verify_ui", arguments);
        assertThat(reply.isError()).isTrue();
        assertThat(reply.text()).contains(valid);
      });
      assertThat(client.others().toString()).contains("-32700", "tools/list_changed");
      assertThat(client.tools()).hasSize(4);

      project.write(".env", "SPECGATE_BROWSER=/nowhere\n");
      if (!project.specgate().environment().containsKey("SPECGATE_BROWSER")) {
        assertThat(client.call("verify_ui", Clients.MOBILE).text()).contains("ERROR", NO_CODE);
      }
      project.write(".env", "");
      assertThat(client.call("verify_ui", Clients.MOBILE).text()).startsWith("PASS");
      family = client.process().descendants().toList();
    }

    assertThat(client.process().exitValue()).isZero();
    assertThat(family).isNotEmpty();
    for (ProcessHandle member : family) {
      member.onExit().get(1, TimeUnit.MINUTES);
    }
  }

  @Test
  void noOtherCommandLoadsItsLibraries() {
    Scratch checkout = Checkout.in(folder);
    Specgate logging = checkout.specgate().with("JAVA_TOOL_OPTIONS", "-Xlog:class+load");

    assertThat(
            logging.packaged("verify", "checkout", "mobile").out()
                + logging.packaged("--help").out())
        .contains("picocli.CommandLine")
        .doesNotContainPattern(
            " (io\\.modelcontextprotocol|reactor\\.core|org\\.java_websocket|com\\.knuddels)\\.");
  }
}
