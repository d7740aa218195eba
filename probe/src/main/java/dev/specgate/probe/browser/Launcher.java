package dev.specgate.probe.browser;

import static java.util.Objects.requireNonNullElse;

import dev.specgate.engine.Fault;
import dev.specgate.engine.port.Probe;
import dev.specgate.probe.app.AppEnvironment;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Opens a connection to the browser that the environment asks for, or to the best one at hand. */
public record Launcher(Map<String, String> environment, Consumer<String> notices) {
  private static final boolean WINDOWS = System.getProperty("os.name").startsWith("Windows");

  static final List<String> FLAGS =
      List.of(
          "--headless",
          // The same pixels and the same layout on every machine.
          "--disable-gpu",
          "--enable-unsafe-swiftshader",
          "--hide-scrollbars",
          "--force-color-profile=srgb",
          "--force-device-scale-factor=1",
          "--font-render-hinting=none",
          "--disable-lcd-text",
          // A tile that is painted in parts has other edges than one that is painted at once.
          "--disable-partial-raster",
          // Else a screenshot may come before every tile is painted, or every image decoded.
          "--run-all-compositor-stages-before-draw",
          "--disable-checker-imaging",
          // Lets pictures show the first frame of an animated image.
          "--enable-blink-features=CSSImageAnimation",
          "--blink-settings=primaryHoverType=2,availableHoverTypes=2,primaryPointerType=4,availablePointerTypes=4"
              // Paints the whole page and not only the viewport; see Screenshots.
              + ",mainFrameClipsContent=false",
          // Every tab is in the foreground, and every frame in its page's process, where we can
          // read it.
          "--disable-background-timer-throttling",
          "--disable-backgrounding-occluded-windows",
          "--disable-renderer-backgrounding",
          "--disable-ipc-flooding-protection",
          "--disable-site-isolation-trials",
          "--disable-back-forward-cache",
          "--disable-features=IsolateSandboxedIframes,PaintHolding,Translate,MediaRouter,OptimizationHints,HttpsUpgrades,LocalNetworkAccessChecks,RenderDocument,ProactivelySwapBrowsingInstance,SpareRendererForSitePerProcess"
              // A streamed script is parsed again even when its renderer has already compiled it.
              + ",ScriptStreaming,InlineScriptStreaming"
              // Every message to a thread of the network's own would wake another core.
              + ",NetworkServiceDedicatedThread",
          // A page lives for a moment: code that is only warm does not repay its optimisation.
          "--js-flags=--invocation-count-for-maglev=4000 --invocation-count-for-turbofan=30000"
              + " --invocation-count-for-osr=5000",
          // No compiled script outlives the run, and a process less spares the messages to it.
          "--v8-cache-options=none",
          "--enable-features=NetworkServiceInProcess2",
          // No traffic or prompts of the browser's own.
          "--disable-background-networking",
          "--disable-component-update",
          "--disable-sync",
          "--disable-quic",
          "--disable-extensions",
          "--disable-breakpad",
          "--disable-field-trial-config",
          "--no-first-run",
          "--no-default-browser-check",
          "--no-startup-window",
          "--password-store=basic",
          "--use-mock-keychain",
          "--mute-audio",
          // Docker gives /dev/shm 64 MB.
          "--disable-dev-shm-usage");

  /** Returns once the browser answers. */
  public DevTools open() {
    String path = environment.getOrDefault("SPECGATE_BROWSER", "").strip();
    String server = environment.getOrDefault("PLAYWRIGHT_SERVER_URL", "").strip();
    if (path.isEmpty() && !server.isEmpty()) {
      return answering(
          PlaywrightWire.connect(server, FLAGS),
          "Cannot use the Playwright server in PLAYWRIGHT_SERVER_URL",
          "Give the ws:// URL of a Playwright 1.64 server that has a Chromium, or unset the variable.");
    }
    Path executable =
        path.isEmpty() ? new Executables(environment, notices).find() : Executables.named(path);
    // Chromium's sandbox cannot start as root, nor in most containers.
    if (!System.getProperty("user.name").equals("root") && !WINDOWS) {
      try {
        return start(executable, FLAGS);
      } catch (Fault unsandboxable) {
        // If the sandbox was not the reason, the second start reports the real one.
      }
    }
    return start(executable, Stream.concat(FLAGS.stream(), Stream.of("--no-sandbox")).toList());
  }

  private DevTools start(Path executable, List<String> flags) {
    String failure = "The browser " + executable + " did not start";
    Map<String, String> safe = AppEnvironment.of(environment);
    try {
      Wire wire =
          WINDOWS
              ? PlaywrightWire.launch(executable, flags, safe)
              : new PipeWire(executable, flags, safe);
      return answering(wire, failure, Executables.REMEDY);
    } catch (IOException e) {
      throw Fault.infrastructure(
          failure + " (" + e + "). Check that the temporary folder is writable.", e);
    }
  }

  private static DevTools answering(Wire wire, String failure, String remedy) {
    DevTools tools = new DevTools(wire);
    try {
      tools.session("").call("Browser.getVersion", Map.of());
      return tools;
    } catch (Probe.Crash | Session.Late e) {
      tools.close();
      throw Fault.infrastructure(
          failure + " (" + requireNonNullElse(e.getMessage(), "no answer in 60 s") + "). " + remedy,
          e);
    }
  }
}
