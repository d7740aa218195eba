package dev.specgate.probe.page;

import dev.specgate.engine.Fault;
import dev.specgate.engine.config.Target;
import dev.specgate.engine.lock.Environment;
import dev.specgate.engine.port.LivePage;
import dev.specgate.engine.port.Probe;
import dev.specgate.engine.tree.Names;
import dev.specgate.probe.browser.DevTools;
import dev.specgate.probe.browser.Launcher;
import dev.specgate.probe.browser.Session;
import dev.specgate.probe.css.SourceFiles;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** The probe: one browser, started in the background, and the tabs that are free for reuse. */
public final class Chromium implements Probe {

  private record Browser(DevTools tools, JsonNode version) {}

  private final Launcher launcher;
  private final Path root;
  private volatile SourceFiles sources;
  private final Screenshots screenshots = new Screenshots();
  private final Pace pace = new Pace();
  private final Glances glances = new Glances();
  private final Deque<Tab> free = new ArrayDeque<>();
  private final AtomicBoolean firstTab = new AtomicBoolean(true);
  private final Object describing = new Object();
  private CompletableFuture<Browser> browser;
  private @Nullable Environment environment;
  private boolean closed;

  /** {@code root} is the project's folder. */
  public Chromium(Launcher launcher, Path root) {
    this.launcher = launcher;
    this.root = root;
    this.sources = new SourceFiles(root);
    this.browser = new CompletableFuture<>();
    browser.cancel(false);
  }

  @Override
  public int concurrency() {
    return pace.review();
  }

  @Override
  public Environment environment() {
    Browser running = running();
    return describe(() -> Machine.describe(running.tools, running.version));
  }

  private Environment describe(Supplier<Environment> asking) {
    synchronized (describing) {
      if (environment == null) {
        environment = asking.get();
      }
      return environment;
    }
  }

  @Override
  public LivePage open(Target target, URI url) {
    return open(target, url, false, false);
  }

  /** An {@code experiment} is measured whole at once, and its tab serves no other capture. */
  private LivePage open(Target target, URI url, boolean experiment, boolean retried) {
    Browser running = running();
    pace.opened();
    Optional<Tab> used = take(target, url);
    Tab tab = used.orElseGet(() -> new Tab(running.tools, target, url, root, screenshots));
    try {
      if (used.isEmpty() && firstTab.getAndSet(false)) {
        describe(() -> Machine.describe(tab.session, running.version));
      }
      tab.load(target, url, running.version.path("userAgent").asString());
      pace.answered(tab.traffic.serverTime());
      return new OpenPage(
          tab,
          target,
          url,
          sources,
          experiment ? new Glances() : glances,
          experiment ? Tab::close : this::release,
          changed -> open(changed, url, true, false));
    } catch (Session.Late _) {
      // A dev server with a cold cache holds scripts back while it bundles, and may drop them.
      if (!retried && tab.traffic.awaitsScript()) {
        tab.close();
        return open(target, url, experiment, true);
      }
      Fault fault = timeOut(tab, target, url);
      tab.close();
      throw fault;
    } catch (Session.Refused e) {
      tab.close();
      throw Fault.page(
          url
              + " could not be measured ("
              + e.getMessage()
              + "). If it redirects or reloads late, add a \"waitFor\" step.");
    } catch (RuntimeException e) {
      tab.close();
      throw e;
    }
  }

  private static Fault timeOut(Tab tab, Target target, URI url) {
    String late = url + " did not settle in " + target.capture().limit().toSeconds() + " s: ";
    Optional<String> awaited = tab.traffic.awaited();
    if (awaited.isPresent()) {
      return Fault.page(
          late
              + "it is waiting for "
              + Names.shorten(awaited.get(), 200)
              + ". If that request stays open by design, list it under \"capture.streams\"; else raise \"capture.timeout\".");
    }
    try {
      tab.session.allow(Duration.ofMillis(500));
      String element = tab.main().call("restless").asString();
      return Fault.page(
          late
              + (element.isEmpty() ? "it keeps loading" : element + " keeps changing")
              + ". Stub its data, or raise \"capture.timeout\".");
    } catch (Session.Late | Session.Refused _) {
      return Fault.page(late + "a script never ends. Fix it, or raise \"capture.timeout\".");
    }
  }

  /** Prefers a tab that is already the right device, which spares it a new layout. */
  private Optional<Tab> take(Target target, URI url) {
    Tab.Setup setup = Tab.Setup.of(target, url);
    while (true) {
      Tab tab;
      synchronized (this) {
        tab =
            free.stream()
                .filter(each -> each.setup.equals(setup))
                .max(Comparator.comparing(each -> each.isSetFor(target)))
                .orElse(null);
        free.remove(tab);
      }
      if (tab == null || tab.wipe()) {
        return Optional.ofNullable(tab);
      }
      tab.close();
    }
  }

  private synchronized void release(Tab tab) {
    free.addLast(tab);
    if (free.size() > pace.tabs()) {
      free.removeFirst().close();
    }
  }

  /** Forgets the project's files, which may have been edited since the last capture. */
  public synchronized void renew() {
    sources = new SourceFiles(root);
    free.removeIf(tab -> !tab.renew());
  }

  /** For a run in which most pages will need no more than a {@link LivePage#glance()}. */
  public void expectNoChange() {
    glances.allow();
  }

  /** Starts the browser, so that it is ready when the first page is wanted. */
  public synchronized void start() {
    boolean dead =
        browser.isCancelled()
            || (browser.isDone()
                && !browser.isCompletedExceptionally()
                && browser.join().tools.isGone());
    if (dead && !closed) {
      stop(browser);
      free.clear();
      browser =
          CompletableFuture.supplyAsync(
              () -> {
                DevTools tools = launcher.open();
                return new Browser(tools, tools.session("").call("Browser.getVersion", Map.of()));
              },
              task -> new Thread(task, "browser").start());
    }
  }

  private Browser running() {
    CompletableFuture<Browser> current;
    synchronized (this) {
      if (closed) {
        throw Fault.infrastructure("The run was interrupted.");
      }
      start();
      current = browser;
    }
    try {
      return current.join();
    } catch (CompletionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }

  @Override
  public synchronized void close() {
    closed = true;
    stop(browser);
  }

  private static void stop(CompletableFuture<Browser> browser) {
    browser
        .handle((started, failure) ->
            started == null ? Optional.<Browser>empty() : Optional.of(started))
        .join()
        .ifPresent(started -> started.tools.close());
  }
}
