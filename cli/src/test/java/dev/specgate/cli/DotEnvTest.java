package dev.specgate.cli;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.specgate.engine.Fault;
import dev.specgate.engine.store.AtomicFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DotEnvTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "FIGMA_TOKEN=a#b=c",
        "\uFEFFFIGMA_TOKEN=a#b=c\r\nOTHER=1\r\n",
        "export FIGMA_TOKEN='a#b=c'\n",
        "  FIGMA_TOKEN = \"a#b=c\" # mine\n",
        "FIGMA_TOKEN=a#b=c   # mine\n",
        "FIGMA_TOKEN=old\nFIGMA_TOKEN=a#b=c\n# FIGMA_TOKEN=older\n",
        "not an assignment\nEMPTY=\nFIGMA_TOKEN=a#b=c\nKEY=\"one\nFIGMA_TOKEN=inside\n\"\n"
      })
  void readsAFileAsPeopleWriteIt(String text) {
    assertThat(under(Map.of(), text)).containsEntry("FIGMA_TOKEN", "a#b=c");
  }

  @Test
  void readsWhatPowerShellWrites() {
    AtomicFile.write(folder.resolve(".env"), "\uFEFFFIGMA_TOKEN=a\r\n".getBytes(UTF_16LE));
    assertThat(DotEnv.under(Map.of(), List.of(folder))).containsEntry("FIGMA_TOKEN", "a");
  }

  @Test
  void theEnvironmentWins() {
    assertThat(under(Map.of("A", "real"), "A=file\nB=file"))
        .isEqualTo(Map.of("A", "real", "B", "file"));
  }

  @Test
  void aPullRequestCannotRedirectTheJobsToken() {
    Map<String, String> job = Map.of("JENKINS_URL", "http://ci.example", "GITHUB_TOKEN", "secret");
    assertThatThrownBy(() -> under(job, "GITHUB_API_URL=http://other.example"))
        .isInstanceOf(Fault.class)
        .hasMessageContainingAll("GITHUB_API_URL", "GITHUB_TOKEN comes from the CI job");
    assertThat(under(job, "CHANGE_ID=7\nFIGMA_TOKEN=own"))
        .doesNotContainKey("CHANGE_ID")
        .containsEntry("FIGMA_TOKEN", "own");
  }

  private Map<String, String> under(Map<String, String> environment, String text) {
    AtomicFile.write(folder.resolve(".env"), text);
    return DotEnv.under(environment, List.of(folder));
  }
}
