package dev.specgate.testbed.benchmark.edits;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import dev.specgate.testbed.benchmark.Workspace;
import java.io.IOException;
import java.io.InputStream;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import tools.jackson.databind.JsonNode;

/**
 * Opens pages in one tab, scrolls them with the wheel and takes screenshots. It owes nothing to
 * specgate's own capture. Its half in the page is {@code visitor.js}.
 */
final class Visitor implements AutoCloseable {
  /** In each direction, for the page and for each box. */
  private static final int MAX_WHEEL_TURNS = 12;

  /** Moments that fall at different points of any usual animation's cycle. */
  private static final List<Integer> ANIMATION_MILLIS = List.of(370, 1130);

  /**
   * What one still picture of the page cannot show.
   *
   * @param pinned how many elements or backgrounds are fixed or sticky
   * @param scrollers how many boxes can be scrolled
   * @param pageOverflow the styles that decide whether the page can be scrolled
   */
  record Motion(int pinned, int scrollers, int endlessAnimations, String pageOverflow) {
    /** Whether scrolling the page itself could show more of a difference than its picture does. */
    boolean needsPageScrolled(Motion other) {
      return pinned + other.pinned > 0 || !pageOverflow.equals(other.pageOverflow);
    }
  }

  private final Playwright playwright;
  private final Page page;
  private final CDPSession devTools;
  private Workspace.Size viewport = new Workspace.Size(0, 0);

  Visitor() throws IOException {
    playwright =
        Playwright.create(
            new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
    Browser browser =
        playwright
            .chromium()
            .launch(
                new BrowserType.LaunchOptions()
                    .setExecutablePath(Workspace.browser())
                    .setArgs(
                        List.of(
                            // Tiles that are painted in parts leave different edges from run to
                            // run.
                            "--disable-partial-raster",
                            "--disable-smooth-scrolling",
                            "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1")));
    page = browser.newPage();
    page.addInitScript(script());
    devTools = page.context().newCDPSession(page);
  }

  static String script() throws IOException {
    try (InputStream in = requireNonNull(Visitor.class.getResourceAsStream("visitor.js"))) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }

  /** Loads the page afresh, and waits until it is at rest. */
  Motion open(String server, View view) {
    if (!view.size().equals(viewport)) {
      viewport = view.size();
      page.setViewportSize(viewport.width(), viewport.height());
    }
    page.navigate(server + "/" + view.file());
    movePointerAway();
    return Workspace.JSON.treeToValue(call("arrive"), Motion.class);
  }

  RuleMatches matchRules(List<Declaration> declarations) {
    Map<String, Object> rules = new LinkedHashMap<>();
    for (Declaration each : declarations) {
      rules.put(RuleMatches.key(each), Map.of("selector", each.selector(), "media", each.media()));
    }
    return Workspace.JSON.treeToValue(call("matchRules", rules), RuleMatches.class);
  }

  byte[] wholePage() {
    JsonNode size = call("pageSize");
    if (size.path("fitsViewport").asBoolean()) {
      return screenshot(Map.of());
    }
    Map<String, Object> clip =
        Map.of(
            "x", 0, "y", 0, "width", size.path("width"), "height", size.path("height"), "scale", 1);
    return screenshot(Map.of("clip", clip, "captureBeyondViewport", true));
  }

  /**
   * Pictures, by name, of later moments of endless animations and of each turn of the wheel.
   *
   * @param scrollPage false to scroll only the boxes in the page
   */
  SequencedMap<String, byte[]> tour(Motion motion, boolean scrollPage) {
    SequencedMap<String, byte[]> pictures = new LinkedHashMap<>();
    if (motion.endlessAnimations() > 0) {
      for (int millis : ANIMATION_MILLIS) {
        call("seekAnimations", millis);
        pictures.put("animations at " + millis + " ms", wholePage());
      }
      call("seekAnimations", 0);
    }
    if (scrollPage) {
      pictures.putAll(scrollThrough(0, "page"));
    }
    // A box that the wheel cannot reach, as in a closed drawer, must not rename those after it.
    int reached = 0;
    for (int box = 1; box <= motion.scrollers(); box++) {
      Map<String, byte[]> turns = scrollThrough(box, "box " + (reached + 1));
      reached += turns.isEmpty() ? 0 : 1;
      pictures.putAll(turns);
    }
    return pictures;
  }

  /** A picture after each turn of the wheel over a box. Number 0 is the page. */
  private SequencedMap<String, byte[]> scrollThrough(int box, String name) {
    SequencedMap<String, byte[]> pictures = new LinkedHashMap<>();
    for (String direction : List.of("down", "right")) {
      for (int turn = 1; turn <= MAX_WHEEL_TURNS && turnWheel(box, direction); turn++) {
        pictures.put(name + " scrolled " + direction + " " + turn, screenshot(Map.of()));
      }
    }
    return pictures;
  }

  /** Whether the box moved. */
  private boolean turnWheel(int box, String direction) {
    JsonNode wheel = call("aimWheel", box, direction);
    if (wheel.isNull()) {
      return false;
    }
    send("Input.dispatchMouseEvent", wheel);
    movePointerAway();
    return call("awaitScroll").asBoolean();
  }

  /** A pointer on the page would bring :hover styles into the picture. */
  private void movePointerAway() {
    send("Input.dispatchMouseEvent", Map.of("type", "mouseMoved", "x", -1, "y", -1));
  }

  /** Playwright's own screenshots take twice as long, mostly to compress. */
  private byte[] screenshot(Map<String, Object> area) {
    Map<String, Object> options = new LinkedHashMap<>(area);
    options.put("optimizeForSpeed", true);
    return Base64.getDecoder()
        .decode(send("Page.captureScreenshot", options).get("data").getAsString());
  }

  private JsonNode call(String function, Object... arguments) {
    String expression =
        "benchmarkVisitor.%s(...%s)"
            .formatted(function, Workspace.JSON.writeValueAsString(arguments));
    JsonObject reply =
        send(
            "Runtime.evaluate",
            Map.of("expression", expression, "awaitPromise", true, "returnByValue", true));
    if (reply.has("exceptionDetails")) {
      throw new IllegalStateException(function + " failed on " + page.url() + ": " + reply);
    }
    return Workspace.JSON.readTree(reply.toString()).at("/result/value");
  }

  private JsonObject send(String method, Object parameters) {
    String json = Workspace.JSON.writeValueAsString(parameters);
    return devTools.send(method, JsonParser.parseString(json).getAsJsonObject());
  }

  @Override
  public void close() {
    playwright.close();
  }
}
