package dev.specgate.testbed.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.specgate.testbed.harness.Io;
import dev.specgate.testbed.harness.PageServer;
import dev.specgate.testbed.harness.Run;
import dev.specgate.testbed.harness.Specgate;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DemoTest {
  @Test
  void showsTheCommentAndLeavesAReportWithoutTouchingTheJobItRunsIn(@TempDir Path folder) {
    Path temporary = Io.get(() -> Files.createDirectory(folder.resolve("tmp")));
    try (PageServer services = new PageServer()) {
      Run demo =
          Specgate.in(folder)
              .with(
                  Map.of(
                      "JAVA_TOOL_OPTIONS",
                      "-Djava.io.tmpdir=" + temporary,
                      "GITHUB_ACTIONS",
                      "true",
                      "GITHUB_REPOSITORY",
                      "acme/shop",
                      "GITHUB_TOKEN",
                      "test-token",
                      "GITHUB_API_URL",
                      services.url(""),
                      "GITHUB_STEP_SUMMARY",
                      folder.resolve("summary.md").toString(),
                      "FIGMA_TOKEN",
                      "test-token",
                      "FIGMA_API_URL",
                      services.url("")))
              .packaged("demo")
              .expect(0);

      assertThat(demo.out())
          .contains("$ specgate verify", "`checkout.summary`", "`margin-top`", "+40px")
          .containsPattern("site/checkout.css:\\d+");
      String report = demo.out().replaceFirst("(?s).*(file:\\S+).*", "$1");
      assertThat(Path.of(URI.create(report))).content().contains("margin-top", ".got.png");
      assertThat(services.requests()).isEmpty();
      assertThat(folder.toFile().list()).containsExactly("tmp");
    }
  }
}
