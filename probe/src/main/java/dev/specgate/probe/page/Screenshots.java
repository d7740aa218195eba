package dev.specgate.probe.page;

import dev.specgate.engine.tree.Box;
import dev.specgate.probe.browser.Session;
import java.util.Arrays;
import java.util.Base64;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * Takes screenshots of any part of a page.
 *
 * <p>Asked for more than the viewport, Chromium shrinks the viewport to one pixel for a moment,
 * which can start a page's transitions. Our own launch has it paint the whole page anyway, and so
 * needs no such request. A browser that somebody else started may lack that setting and would give
 * blank pictures, so each browser is tried first.
 */
final class Screenshots {
  private static final int FAR_DOWN = 12_000;

  private volatile @Nullable Boolean paintsWholePage;

  /** Tries the browser in a tab that is still empty, unless another tab already has. */
  void prepare(Session session) {
    if (paintsWholePage == null) {
      session.call(
          "Runtime.evaluate",
          Map.of(
              "expression",
              "document.body.style.cssText = 'margin: 0; height: 20000px; border-left: 8px solid red'"));
      paintsWholePage =
          Arrays.equals(
              capture(session, new Box(0, 0, 1, 1), 1, false),
              capture(session, new Box(0, FAR_DOWN, 1, 1), 1, false));
    }
  }

  /** A PNG with one pixel to a CSS pixel, from a device with {@code dpr} pixels to one. */
  byte[] take(Session session, Box area, double dpr) {
    return capture(session, area, 1 / dpr, !Boolean.TRUE.equals(paintsWholePage));
  }

  private static byte[] capture(Session session, Box area, double scale, boolean beyondViewport) {
    Map<String, Double> clip =
        Map.of(
            "x",
            area.x(),
            "y",
            area.y(),
            "width",
            area.width(),
            "height",
            area.height(),
            "scale",
            scale);
    JsonNode shot =
        session.call(
            "Page.captureScreenshot",
            Map.of(
                "clip", clip, "captureBeyondViewport", beyondViewport, "optimizeForSpeed", true));
    return Base64.getDecoder().decode(shot.path("data").asString(""));
  }
}
