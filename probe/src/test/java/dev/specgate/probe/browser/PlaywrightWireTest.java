package dev.specgate.probe.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;

class PlaywrightWireTest {
  @Test
  void startsALocalBrowserAsOnWindows() {
    Map<String, String> environment =
        Map.of("PATH", System.getenv("PATH"), "PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1");
    String named = System.getenv("SPECGATE_BROWSER");
    Path browser =
        named == null ? new Executables(environment, text -> {}).find() : Executables.named(named);

    try (DevTools tools =
        new DevTools(PlaywrightWire.launch(browser, Launcher.FLAGS, environment))) {
      Session root = tools.session("");
      String target =
          root.call("Target.createTarget", Map.of("url", "about:blank"))
              .path("targetId")
              .asString();
      Session page =
          tools.session(
              root.call("Target.attachToTarget", Map.of("targetId", target, "flatten", true))
                  .path("sessionId")
                  .asString());

      assertThat(
              page.call("Runtime.evaluate", Map.of("expression", "'é' + 6 * 7"))
                  .at("/result/value")
                  .asString())
          .isEqualTo("é42");
    }
  }
}
