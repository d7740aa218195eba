package dev.specgate.cli.agent;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.specgate.engine.Fault;
import dev.specgate.engine.store.UserJson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class McpEntryTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{}",
        "{ \"mcpServers\": {} }",
        "{ \"other\": { \"mcpServers\": {} } }",
        "\uFEFF{\r\n  // { é\r\n  \"mcpServers\": {\r\n    \"db\": { \"command\": \"x\" },\r\n  }\r\n}\r\n",
      })
  void theEntryIsSplicedInOnce(String before) throws IOException {
    String after = add(before).orElseThrow();

    assertThat(
            UserJson.parse(after.getBytes(UTF_8), "", JsonNode.class)
                .at("/mcpServers/specgate/args/0")
                .asString())
        .isEqualTo("mcp");
    int same = Arrays.mismatch(before.toCharArray(), after.toCharArray());
    assertThat(after).endsWith(before.substring(same));
    assertThat(add(after)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"[]", "{ \"mcpServers\": [] }", "{ \"mcpServers\": {"})
  void aFileThatIsNotUnderstoodIsRefused(String text) {
    assertThatThrownBy(() -> add(text)).isInstanceOf(Fault.class).hasMessageContaining(".mcp.json");
  }

  private Optional<String> add(String text) throws IOException {
    return McpEntry.addedTo(Files.writeString(folder.resolve(McpEntry.FILE), text));
  }
}
