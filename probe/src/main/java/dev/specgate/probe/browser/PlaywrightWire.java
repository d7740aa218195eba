package dev.specgate.probe.browser;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonObject;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.PlaywrightException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * A browser that Playwright reaches: on a Playwright server, or on Windows, which has no shell to
 * set up a pipe. Playwright is not thread-safe, so all of it runs on the listening thread.
 */
final class PlaywrightWire implements Wire {
  private final Function<BrowserType, Browser> opener;
  private final Queue<byte[]> outbox = new ConcurrentLinkedQueue<>();
  private final CountDownLatch ended = new CountDownLatch(1);
  private volatile boolean closing;
  private volatile String failure = "";

  private PlaywrightWire(Function<BrowserType, Browser> opener) {
    this.opener = opener;
  }

  /** Only a server that was started with {@code --unsafe} takes the flags. */
  static Wire connect(String url, List<String> flags) {
    String options = DevTools.json(Map.of("args", flags));
    // The server's browser then reaches this machine's loopback, where the app is.
    return new PlaywrightWire(type ->
        type.connect(
            url,
            new BrowserType.ConnectOptions()
                .setHeaders(Map.of("x-playwright-launch-options", options))
                .setExposeNetwork("<loopback>")
                .setTimeout(20_000)));
  }

  static Wire launch(Path executable, List<String> flags, Map<String, String> environment) {
    return new PlaywrightWire(type ->
        type.launch(
            new BrowserType.LaunchOptions()
                .setExecutablePath(executable)
                .setArgs(flags)
                .setEnv(environment)));
  }

  @Override
  public void send(byte[] message) {
    outbox.add(message);
  }

  @Override
  public void listen(Consumer<byte[]> receiver) {
    try (Playwright playwright =
            Playwright.create(
                new Playwright.CreateOptions()
                    .setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
        Browser browser = opener.apply(playwright.chromium())) {
      tunnel(browser, receiver);
    } catch (PlaywrightException e) {
      failure =
          String.valueOf(e.getMessage())
              .replaceFirst("(?s).*?message='", "")
              .lines()
              .findFirst()
              .orElse("");
    } finally {
      ended.countDown();
    }
  }

  /** A session inside Playwright's own carries raw messages, with sessions of ours inside it. */
  private void tunnel(Browser browser, Consumer<byte[]> receiver) {
    CDPSession outer = browser.newBrowserCDPSession();
    JsonObject attach = new JsonObject();
    attach.add(
        "targetId",
        outer.send("Target.getTargetInfo").getAsJsonObject("targetInfo").get("targetId"));
    attach.addProperty("flatten", false);
    String session = outer.send("Target.attachToTarget", attach).get("sessionId").getAsString();
    outer.on(
        "Target.receivedMessageFromTarget",
        event -> receiver.accept(event.get("message").getAsString().getBytes(UTF_8)));
    // Playwright reads its connection only while a call waits, and only a context has such a call.
    BrowserContext waiter = browser.newContext();
    var forever = new BrowserContext.WaitForConditionOptions().setTimeout(0);
    while (!closing) {
      waiter.waitForCondition(() -> closing || !outbox.isEmpty(), forever);
      for (byte[] message = outbox.poll(); message != null; message = outbox.poll()) {
        JsonObject envelope = new JsonObject();
        envelope.addProperty("sessionId", session);
        envelope.addProperty("message", new String(message, UTF_8));
        outer.send("Target.sendMessageToTarget", envelope);
      }
    }
  }

  @Override
  public String lastWords() {
    return failure;
  }

  @Override
  public void close() {
    closing = true;
    try {
      ended.await(5, TimeUnit.SECONDS);
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
    }
  }
}
