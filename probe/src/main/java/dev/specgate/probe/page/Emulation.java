package dev.specgate.probe.page;

import static java.util.Objects.requireNonNullElse;

import dev.specgate.engine.Fault;
import dev.specgate.engine.config.Capture;
import dev.specgate.engine.config.Target;
import dev.specgate.engine.config.Viewport;
import dev.specgate.probe.browser.Session;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import tools.jackson.databind.JsonNode;

/** Makes a tab the device that a target describes. */
final class Emulation {
  private static final String PHONE = "Linux; Android 10; K";

  /**
   * The part of the page that the browser draws, which the page cannot observe. Measuring needs no
   * pixels, and a screenshot brings its own area; only the mouse needs the real one.
   */
  private static final Map<String, Integer> LOOKING_AWAY =
      Map.of("x", 50_000, "y", 0, "width", 8, "height", 8, "scale", 1);

  private Emulation() {}

  /** For the life of a tab: a renderer has one locale and one time zone. */
  static void region(Session session, Capture capture) {
    CompletableFuture<JsonNode> locale =
        session.ask("Emulation.setLocaleOverride", Map.of("locale", capture.language()));
    CompletableFuture<JsonNode> zone =
        session.ask("Emulation.setTimezoneOverride", Map.of("timezoneId", capture.zone()));
    try {
      session.await(locale);
      session.await(zone);
    } catch (Session.Refused e) {
      throw Fault.input(
          e.getMessage() + ". Write \"locale\" as de-DE and \"timezone\" as Europe/Berlin.");
    }
  }

  static void device(Session session, Target target, String userAgent) {
    Viewport view = target.view();
    Map<String, Object> metrics =
        new HashMap<>(
            Map.of(
                "width",
                view.width(),
                "height",
                view.height(),
                "screenWidth",
                view.width(),
                "screenHeight",
                view.height(),
                "deviceScaleFactor",
                view.scale(),
                "mobile",
                view.mobile()));
    if (target.steps().isEmpty()) {
      metrics.put("viewport", LOOKING_AWAY);
    }
    session.tell("Emulation.setDeviceMetricsOverride", metrics);
    session.tell("Emulation.setTouchEmulationEnabled", Map.of("enabled", view.mobile()));
    Viewport.Insets safe = requireNonNullElse(view.safeArea(), new Viewport.Insets(0, 0, 0, 0));
    session.tell(
        "Emulation.setSafeAreaInsetsOverride",
        Map.of(
            "insets",
            Map.of(
                "top",
                safe.top(),
                "right",
                safe.right(),
                "bottom",
                safe.bottom(),
                "left",
                safe.left())));
    session.tell(
        "Emulation.setEmulatedMedia",
        Map.of(
            "features",
            List.of(
                Map.of(
                    "name",
                    "prefers-color-scheme",
                    "value",
                    target.capture().dark() ? "dark" : "light"),
                Map.of("name", "prefers-reduced-motion", "value", "no-preference"))));
    String agent =
        view.mobile()
            ? userAgent
                .replaceFirst("\\([^)]*\\)", "(" + PHONE + ")")
                .replace(" Safari", " Mobile Safari")
            : userAgent;
    session.tell(
        "Emulation.setUserAgentOverride",
        Map.of("userAgent", agent, "acceptLanguage", target.capture().language()));
  }
}
