package dev.specgate.testbed.design;

import static com.github.tomakehurst.wiremock.client.WireMock.aResponse;
import static org.assertj.core.api.Assertions.assertThat;

import dev.specgate.engine.store.Jackson;
import dev.specgate.testbed.checkout.Checkout;
import dev.specgate.testbed.harness.Scratch;
import dev.specgate.testbed.harness.Specgate;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The commands around {@code verify}, against a stand-in for Figma. */
class DesignFlowTest {
  private static final String CONFIG = ".specgate/screens.config.json";
  private static final String LOCK = ".specgate/lock/checkout.mobile.json";

  private Scratch checkout;
  private FakeFigma figma;
  private Specgate online;
  private ObjectNode config;

  @BeforeEach
  void mobileOnly(@TempDir Path folder) throws IOException {
    checkout = Checkout.in(folder);
    figma = new FakeFigma(checkout);
    online = checkout.specgate().with(figma.environment());
    config = (ObjectNode) Jackson.MAPPER.readTree(checkout.read(CONFIG));
    config.withObject("/screens/checkout/viewports").remove("desktop");
    checkout.config(config.toPrettyString()).git("rm", "-r", ".specgate/design");
  }

  @AfterEach
  void stop() {
    figma.close();
  }

  @Test
  void aPulledDesignServesAForkAndALiteralInformsWithItsLine() {
    online.run("figma", "pull").expect(0);
    checkout.git("clean", "-fdX");
    checkout.replace(Checkout.CSS, ".back {\n  color: var(--brand)", ".back {\n  color: #1f6f4a");

    List<JsonNode> findings = checkout.specgate().run("verify", "--json").expect(0).findings();

    assertThat(findings)
        .singleElement()
        .satisfies(finding -> {
          assertThat(finding.path("severity").asString()).isEqualTo("low");
          assertThat(
                  checkout
                      .read(Checkout.CSS)
                      .lines()
                      .toList()
                      .get(finding.at("/source/line").asInt() - 1))
              .contains("color: #1f6f4a");
        });
  }

  @Test
  void mapWritesKeysThatVerifyResolvesAndKeepsComments() {
    config.withObject("/screens/checkout/viewports/mobile").remove("map");
    checkout.config(("\uFEFF// Ours.\n" + config.toPrettyString()).replace("\n", "\r\n"));
    checkout.write(
        Checkout.HTML,
        checkout
            .read(Checkout.HTML)
            .replaceAll(" data-fig=\"checkout.(address|shipping)[^\"]*\"", ""));

    JsonNode proposal = online.run("map", "--write", "--json").expect(0).json().at("/screens/0");

    assertThat(proposal.path("pairs").size()).isEqualTo(proposal.path("significant").asInt());
    assertThat(proposal.path("map").path("checkout.summary.payButton").path("node"))
        .isEqualTo(figma.layer("Pay button").path("id"));
    assertThat(checkout.read(CONFIG))
        .startsWith("\uFEFF// Ours.")
        .doesNotContainPattern("[^\r]\n")
        .contains("\"selector\"");
    assertThat(online.run("verify", "--json").expect(0).findings()).isEmpty();
  }

  @Test
  void acceptWaitsForAHighFindingToBeReviewed() {
    checkout.replace(Checkout.CSS, "font-size: 28px", "font-size: 24px");
    assertThat(online.run("accept", "--reason", "First").expect(2).text())
        .contains("checkout.title font-size");
    assertThat(checkout.path(LOCK)).doesNotExist();

    String id =
        online.run("verify", "--json").expect(1).findings().getFirst().path("id").asString();
    online.run("approve", id, "--reason", "Fits the fold", "--yes").expect(0);
    figma.answer(".*/meta", aResponse().withStatus(503));
    online.run("accept", "--reason", "First").expect(2);
    online.run("accept", "--reason", "First", "--offline").expect(0);

    assertThat(checkout.read(LOCK)).contains("\"specHash\"");
  }

  @Test
  void auditTellsAnEditFromAMoveAndNeverTrustsTheCache() throws IOException {
    online.run("accept", "--reason", "First").expect(0);
    ObjectNode screens = config.withObject("/screens");
    for (int i = 1; i < 50; i++) {
      screens.set("copy" + i, screens.path("checkout"));
      checkout.write(".specgate/lock/copy" + i + ".mobile.json", checkout.read(LOCK));
    }
    checkout.config(config.toString());
    figma.requests();
    assertThat(online.run("audit", "--json").expect(0).json().path("screens")).hasSize(50);
    assertThat(figma.requests()).isEqualTo(1);

    figma
        .layers()
        .forEach(layer ->
            layer
                .withObject("/absoluteBoundingBox")
                .put("x", (float) (layer.at("/absoluteBoundingBox/x").asDouble() + 36228.37)));
    figma.layer("Divider").put("name", "Rule");
    figma.publish();
    online.run("audit", "checkout").expect(0);

    figma.layer("Pay button").put("cornerRadius", 4);
    figma.publish();
    Files.move(
        checkout.path(".specgate/lock/copy1.mobile.json"),
        checkout.path(".specgate/lock/gone.mobile.json"));
    checkout.replace(".specgate/lock/copy2.mobile.json", "\"browser\": \"", "\"browser\": \"old ");
    assertThat(online.run("audit", "--json").expect(1).findings())
        .extracting(f ->
            f.path("property").asString()
                + " "
                + f.path("want").asString().replaceFirst("old .*", "old"))
        .containsOnly(
            "border-radius 8px", "lock a lock", "lock a screen in the config", "environment old");

    figma.answer(".*/meta", aResponse().withStatus(429).withHeader("Retry-After", "396749"));
    assertThat(online.run("audit", "checkout").expect(2).text())
        .contains("not the UI", "rate limit");
  }
}
