package dev.specgate.probe.page;

import dev.specgate.engine.Fault;
import dev.specgate.engine.config.Capture;
import dev.specgate.engine.config.Target;
import dev.specgate.engine.config.Viewport;
import dev.specgate.engine.port.Probe;
import dev.specgate.probe.browser.DevTools;
import dev.specgate.probe.browser.Session;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * A tab in a browser context of its own. It serves one capture after another, which keeps its
 * renderer warm, and is wiped in between or else thrown away.
 */
final class Tab {
  /** What a tab is set up for once, and so what the captures that share it must agree on. */
  record Setup(String origin, List<Object> settings) {
    static Setup of(Target target, URI url) {
      Capture c = target.capture();
      return new Setup(
          url.getScheme() + "://" + url.getAuthority(),
          Arrays.asList(
              c.now(),
              c.language(),
              c.zone(),
              c.storageState(),
              c.har(),
              c.block(),
              c.streams(),
              c.stubs().toString()));
    }
  }

  private static final Duration CLEANING = Duration.ofSeconds(3);

  final Setup setup;
  final Session session;
  final Traffic traffic;
  final Screenshots screenshots;

  /** The fingerprints of the pictures in this tab's cache, by URL. */
  final Map<String, String> prints = new ConcurrentHashMap<>();

  /** The longhands of each CSS property that has been asked about. */
  final Map<String, List<String>> longhands = new HashMap<>();

  private final DevTools tools;
  private final String context;
  private final String mainFrame;
  private final Routes routes;
  private final StorageState storage;
  private final boolean holdsFiles;
  private final Set<String> origins = ConcurrentHashMap.newKeySet();
  private final Set<String> frames = ConcurrentHashMap.newKeySet();
  private final Set<String> navigating = ConcurrentHashMap.newKeySet();
  private final Map<String, Frame> worlds = new ConcurrentHashMap<>();
  private volatile String loader = "";
  private volatile boolean loaded;
  private volatile boolean spoilt;
  private @Nullable List<Object> device;

  Tab(DevTools tools, Target target, URI url, Path root, Screenshots screenshots) {
    this.screenshots = screenshots;
    Capture capture = target.capture();
    this.tools = tools;
    this.setup = Setup.of(target, url);
    this.routes = new Routes(capture, root);
    this.storage = StorageState.read(capture, root, url);
    this.holdsFiles =
        capture.storageState() != null
            || capture.har() != null
            || capture.stubs().stream().anyMatch(stub -> stub.file() != null);
    Session browser = tools.session("");
    context =
        browser
            .call("Target.createBrowserContext", Map.of("disposeOnDetach", true))
            .path("browserContextId")
            .asString();
    browser.tell(
        "Browser.setDownloadBehavior", Map.of("behavior", "deny", "browserContextId", context));
    mainFrame =
        browser
            .call("Target.createTarget", Map.of("url", "about:blank", "browserContextId", context))
            .path("targetId")
            .asString();
    session =
        tools.session(
            browser
                .call("Target.attachToTarget", Map.of("targetId", mainFrame, "flatten", true))
                .path("sessionId")
                .asString());
    traffic = new Traffic(session, mainFrame, capture.streams(), prints::remove);
    watch();
    routes.attach(session);
    session.tell("Inspector.enable", Map.of());
    session.tell("Page.enable", Map.of());
    session.tell(
        "Network.enable",
        Map.of("maxTotalBufferSize", 0, "maxResourceBufferSize", 0, "maxPostDataSize", 1));
    session.tell("Emulation.setFocusEmulationEnabled", Map.of("enabled", true));
    session.tell(
        "Page.addScriptToEvaluateOnNewDocument", Map.of("source", Scripts.inPage(capture.now())));
    session.tell(
        "Page.addScriptToEvaluateOnNewDocument",
        Map.of("source", Scripts.measuring(storage.storage()), "worldName", Scripts.WORLD));
    fixWorkers(capture);
    // A dev server's certificate is often its own.
    if (url.getScheme().equalsIgnoreCase("https")
        && Resources.isLoopback(Routes.hostOf(url.toString()))) {
      session.tell("Security.setIgnoreCertificateErrors", Map.of("ignore", true));
    }
  }

  /** Holds each new worker until its date is fixed. */
  private void fixWorkers(Capture capture) {
    session.on(
        "Target.attachedToTarget",
        event -> {
          Session child = tools.session(event.path("sessionId").asString());
          if (event.at("/targetInfo/type").asString().equals("worker")) {
            child.tell("Runtime.evaluate", Map.of("expression", Scripts.inWorker(capture.now())));
          }
          child.tell("Runtime.runIfWaitingForDebugger", Map.of());
        });
    session.tell(
        "Target.setAutoAttach",
        Map.of("autoAttach", true, "waitForDebuggerOnStart", true, "flatten", true));
  }

  private void watch() {
    session.on(
        "Page.frameNavigated",
        event -> {
          JsonNode frame = event.path("frame");
          String id = frame.path("id").asString();
          worlds.remove(id);
          navigating.remove(id);
          traffic.replaced(id, frame.path("loaderId").asString());
          if (frame.path("securityOrigin").asString().startsWith("http")) {
            origins.add(frame.path("securityOrigin").asString());
          }
          if (id.equals(mainFrame)) {
            frames.clear();
            navigating.clear();
            loaded = false;
            loader = frame.path("loaderId").asString();
          }
        });
    session.on("Page.domContentEventFired", event -> loaded = true);
    session.on("Page.frameAttached", event -> frames.add(event.path("frameId").asString()));
    session.on(
        "Page.frameDetached",
        event -> {
          frames.remove(event.path("frameId").asString());
          navigating.remove(event.path("frameId").asString());
          traffic.replaced(event.path("frameId").asString(), "");
        });
    session.on(
        "Page.frameStartedLoading", event -> navigating.add(event.path("frameId").asString()));
    session.on(
        "Page.frameStoppedLoading", event -> navigating.remove(event.path("frameId").asString()));
    session.on(
        "Page.navigatedWithinDocument",
        event -> navigating.remove(event.path("frameId").asString()));
    session.on("Page.windowOpen", event -> spoil());
    session.on(
        "Page.javascriptDialogOpening",
        event ->
            session.tell(
                "Page.handleJavaScriptDialog",
                Map.of("accept", event.path("type").asString().equals("beforeunload"))));
  }

  void load(Target target, URI url, String userAgent) {
    session.allow(target.capture().limit());
    if (device == null) {
      screenshots.prepare(session);
      Emulation.region(session, target.capture());
    }
    if (!deviceOf(target).equals(device)) {
      Emulation.device(session, target, userAgent);
      device = deviceOf(target);
    }
    routes.serve(url);
    if (!storage.cookies().isEmpty()) {
      try {
        session.call("Network.setCookies", Map.of("cookies", storage.cookies()));
      } catch (Session.Refused _) {
        throw Fault.input(
            target.capture().storageState()
                + " holds a cookie that the browser refuses. Save it again with Playwright's storageState().");
      }
    }
    String error = navigate(url.toString());
    if (error.contains("HTTP_RESPONSE_CODE")) {
      throw Fault.page(
          url
              + " answered with HTTP "
              + traffic.status()
              + ". Check \"app.url\", and that the app serves this page to this host name.");
    }
    if (!error.isEmpty()) {
      throw Fault.infrastructure(
          "Nothing answers at "
              + url
              + " ("
              + error
              + "). Start the app, or name the command that does in \"app.command\".");
    }
  }

  boolean isSetFor(Target target) {
    return deviceOf(target).equals(device);
  }

  /** Whether the page is parsed and waits for no request. */
  boolean isIdle() {
    return loaded && navigating.isEmpty() && traffic.isIdle();
  }

  Frame main() {
    return frame(mainFrame);
  }

  /** Not through computeIfAbsent: the connection's thread must never wait for this map. */
  Frame frame(String id) {
    Frame known = worlds.get(id);
    if (known == null) {
      known = Frame.of(session, id);
      worlds.put(id, known);
    }
    return known;
  }

  List<String> childFrames() {
    return List.copyOf(frames);
  }

  /** Drops the worlds of documents that may have gone. */
  void forgetWorlds() {
    worlds.clear();
  }

  /** Marks the tab as holding something that a wipe does not reach. */
  void spoil() {
    spoilt = true;
  }

  /** Leaves the page and clears all that it stored. False when the tab must be closed instead. */
  boolean wipe() {
    try {
      session.allow(CLEANING);
      if (spoilt || !origins.equals(Set.of(setup.origin))) {
        return false;
      }
      // Session storage can be cleared only from a page of its origin.
      Supplier<JsonNode> left = main().begin("leave");
      // No unload handler may store anything, and the empty page is spared its script contexts.
      allowScripts(false);
      navigate("about:blank");
      allowScripts(true);
      if (!left.get().asBoolean()) {
        return false;
      }
      session.tell("Page.resetNavigationHistory", Map.of());
      CompletableFuture<JsonNode> cookies = session.ask("Network.clearBrowserCookies", Map.of());
      session.call(
          "Storage.clearDataForOrigin",
          Map.of(
              "origin",
              setup.origin,
              "storageTypes",
              "local_storage,indexeddb,cache_storage,file_systems"));
      session.await(cookies);
      origins.clear();
      return true;
    } catch (Session.Refused | Session.Late | Probe.Crash _) {
      return false;
    }
  }

  private void allowScripts(boolean allowed) {
    session.tell("Emulation.setScriptExecutionDisabled", Map.of("value", !allowed));
  }

  /** Lets no cached file reach the next page. False when the tab had to be closed for that. */
  boolean renew() {
    if (holdsFiles) {
      close();
      return false;
    }
    session.tell("Network.setCacheDisabled", Map.of("cacheDisabled", true));
    prints.clear();
    return true;
  }

  void close() {
    session.end(new Probe.Crash("its tab was closed"));
    tools.session("").tell("Target.disposeBrowserContext", Map.of("browserContextId", context));
  }

  /** Returns the network's error, or nothing once the new document has replaced the old. */
  private String navigate(String url) {
    String before = loader;
    String error = session.call("Page.navigate", Map.of("url", url)).path("errorText").asString();
    session.until(() -> !error.isEmpty() || !loader.equals(before));
    return error;
  }

  private static List<Object> deviceOf(Target target) {
    Viewport view = target.view();
    return Arrays.asList(
        view.width(),
        view.height(),
        view.scale(),
        view.mobile(),
        view.safeArea(),
        target.capture().dark(),
        target.steps().isEmpty());
  }
}
