package dev.specgate.testbed.agent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.specgate.testbed.checkout.Checkout;
import dev.specgate.testbed.checkout.Mutation;
import dev.specgate.testbed.harness.Running;
import dev.specgate.testbed.harness.Scratch;
import dev.specgate.testbed.harness.Sources;
import dev.specgate.testbed.harness.Specgate;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** The TypeScript SDK's client calls every tool of the packaged server, all at once. */
class OfficialClientTest {
  private static final String CALLS =
      """
      {
        "verify_ui": { "screen": "checkout", "viewport": "mobile" },
        "read_design": { "viewport": "mobile", "budget": 400 },
        "design_picture": { "viewport": "mobile", "node": "checkout.summary.payButton" },
        "verify_measurements": { "viewport": "mobile", "elements": [
          { "key": "1:10", "box": { "x": 16, "y": 96, "width": 343, "height": 36 }, "styles": { "fontWeight": "400" } }
        ] }
      }
      """;

  @Test
  void everyToolAnswers(@TempDir Path folder) throws IOException {
    assumeTrue(Files.isDirectory(Sources.path("node_modules/@modelcontextprotocol")), "Run npm ci");
    Scratch checkout = Checkout.in(folder);
    Mutation.named("button-radius").apply(checkout);
    Path script = Sources.path("testbed/src/test/resources/dev/specgate/testbed/agent/client.mjs");
    List<String> command = new ArrayList<>(List.of("node", script.toString()));
    command.addAll(Specgate.command());
    command.add("mcp");

    JsonNode seen =
        Running.start(
                command, checkout.root(), checkout.specgate().with("CALLS", CALLS).environment())
            .await()
            .expect(0)
            .json();

    JsonNode results = seen.path("results");
    assertThat(seen.path("tools").valueStream().map(tool -> tool.path("name").asString()))
        .containsExactlyInAnyOrderElementsOf(results.propertyNames());
    assertThat(seen.at("/tools/0/description").asString()).contains("5 rounds", "only LOW");
    assertThat(results.at("/verify_ui/content/0/text").asString()).contains("want 8px, got 2px");
    assertThat(results.at("/read_design/content/0/text").asString())
        .contains("\"Header\"", "ask node=");
    assertThat(results.at("/verify_measurements/content/0/text").asString())
        .contains("1 matched, 0 unmatched", "font-weight: want 600, got 400");
    BufferedImage button =
        ImageIO.read(
            new ByteArrayInputStream(results.at("/design_picture/content/1/data").binaryValue()));
    assertThat(List.of(button.getWidth(), button.getHeight())).containsExactly(293, 48);
    assertThat(button.getRGB(20, 24)).isEqualTo(0xFF1F6F4A);
  }
}
