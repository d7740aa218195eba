package dev.specgate.probe.page;

import dev.specgate.engine.lock.Environment;
import dev.specgate.engine.tolerance.Profile;
import dev.specgate.probe.browser.DevTools;
import dev.specgate.probe.browser.Session;
import java.util.Locale;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** Asks the browser what it runs on, which may be another machine than this one. */
final class Machine {
  private Machine() {}

  /** In a tab of its own, for a run that opens no page. */
  static Environment describe(DevTools tools, JsonNode version) {
    Session browser = tools.session("");
    String target =
        browser
            .call("Target.createTarget", Map.of("url", "about:blank"))
            .path("targetId")
            .asString();
    Session page =
        tools.session(
            browser
                .call("Target.attachToTarget", Map.of("targetId", target, "flatten", true))
                .path("sessionId")
                .asString());
    Environment environment = describe(page, version);
    browser.tell("Target.closeTarget", Map.of("targetId", target));
    return environment;
  }

  /** In an empty tab that emulates nothing yet: a locale would change which fonts stand in. */
  static Environment describe(Session page, JsonNode version) {
    JsonNode facts =
        page.call(
                "Runtime.evaluate", Map.of("expression", Scripts.machine(), "returnByValue", true))
            .path("result")
            .path("value");
    String platform = facts.path("platform").asString().toLowerCase(Locale.ROOT);
    return new Environment(
        "chromium " + version.path("product").asString().replaceFirst(".*/", ""),
        platform.startsWith("mac") ? "macos" : platform.startsWith("win") ? "windows" : "linux",
        facts.path("arm").asBoolean() ? "arm64" : "x64",
        facts.path("fonts").asString(),
        Profile.DRIFT.name());
  }
}
