package dev.specgate.testbed.guard;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.specgate.engine.lock.LockFormat;
import dev.specgate.engine.lock.LockStore;
import dev.specgate.testbed.harness.Io;
import dev.specgate.testbed.harness.Reply;
import dev.specgate.testbed.harness.Run;
import dev.specgate.testbed.harness.Running;
import dev.specgate.testbed.harness.Scratch;
import dev.specgate.testbed.harness.Specgate;
import java.nio.file.Path;
import java.nio.file.StandardWatchEventKinds;
import java.nio.file.WatchService;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** Processes that die, are signalled or run side by side. Only the test's own are ever ended. */
class ProcessFaultsTest extends GalleryTests {

  private final CompletableFuture<Running> running = new CompletableFuture<>();
  private final Set<ProcessHandle> started = ConcurrentHashMap.newKeySet();

  @AfterEach
  void endWhatIsLeft() {
    if (running.isDone()) {
      started.addAll(family(running.join()));
    }
    started.forEach(ProcessHandle::destroyForcibly);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, Integer.MAX_VALUE})
  void aKilledBrowserGetsOneMoreTry(int kills) {
    Exhibit victim = page("victim", "<p>Text</p>");
    IntStream.range(0, 4)
        .forEach(i -> page("bystander " + i, "<p>Text</p>").slow("index.html", 100));
    gallery.accept().expect(0);
    AtomicInteger visits = new AtomicInteger();
    victim.answer(
        "index.html",
        file ->
            exchange -> {
              if (visits.incrementAndGet() <= kills) {
                running
                    .join()
                    .process()
                    .descendants()
                    .filter(ProcessFaultsTest::isBrowser)
                    .forEach(ProcessHandle::destroyForcibly);
              }
              file.send(exchange);
            });

    Run guard = start("guard", "--json").await().expect(kills == 1 ? 0 : 2);
    assertThat(guard.json().path("screens").findValuesAsString("outcome"))
        .as(guard.text())
        .containsExactly(kills == 1 ? "clean" : "error", "clean", "clean", "clean", "clean");
    assertThat(guard.json().at("/screens/0/error/kind").asString())
        .isEqualTo(kills == 1 ? "" : "infrastructure");
    assertThat(visits).hasValue(2);
  }

  @Test
  void anAppThatDiesIsNotABrokenPage() {
    Scratch app = app("/fatal");
    app.specgate().run("accept", "--reason", "Before").expect(0);

    JsonNode error =
        app.write("dying", "").specgate().run("guard", "--json").expect(2).json().findPath("error");
    assertThat(error.path("kind").asString()).as("%s", error).isEqualTo("infrastructure");
    assertThat(error.path("message").asString()).contains("Out of luck");
  }

  @ParameterizedTest
  @ValueSource(strings = {"INT", "TERM"})
  void aSignalLeavesNoProcessAndNoLock(String signal) throws Exception {
    Scratch app = app("/");
    CompletableFuture<Boolean> capturing = new CompletableFuture<>();
    gallery.server.on(
        "/late.js",
        exchange -> {
          capturing.complete(true);
          Reply.never().send(exchange);
        });
    Running accept = start("accept", "--reason", "Interrupted");
    capturing.get(60, TimeUnit.SECONDS);
    started.addAll(family(accept));
    assertThat(started)
        .anyMatch(ProcessFaultsTest::isBrowser)
        .anyMatch(one -> one.info().commandLine().orElse("").contains("app.js"));

    tool("sh", "-c", "kill -" + signal + " " + accept.process().pid());
    assertAllEnd();
    assertThat(accept.await().exit()).isNotZero();
    assertThat(app.path(LockStore.PATH + "/page.desktop.json")).doesNotExist();
    gallery.server.on("/late.js", Reply.text("text/javascript", ""));
    app.specgate().run("accept", "--reason", "Again").expect(0);
  }

  @Test
  void aKillDuringAcceptLeavesEveryLockWhole() throws Exception {
    List<Exhibit> pages =
        IntStream.range(0, 6)
            .mapToObj(i -> page("page " + i, "<p style='color:[[red|blue]]'>Text</p>".repeat(200)))
            .toList();
    gallery.accept().expect(0);
    gallery.change();
    Path locks = gallery.scratch.path(LockStore.PATH);
    try (WatchService watcher = locks.getFileSystem().newWatchService()) {
      locks.register(
          watcher, StandardWatchEventKinds.ENTRY_CREATE, StandardWatchEventKinds.ENTRY_MODIFY);
      Running accept = start("accept", "--reason", "After");
      assertThat(watcher.poll(60, TimeUnit.SECONDS)).as("the first write").isNotNull();
      started.addAll(family(accept));
      accept.process().toHandle().destroyForcibly();
    }

    assertAllEnd();
    assertThat(pages)
        .allSatisfy(page ->
            assertThat(LockFormat.read(page.lock().getBytes(UTF_8), page.name).root().flatten())
                .hasSizeGreaterThan(400));
    gallery.scratch.specgate().run("accept", "--reason", "After").expect(0);
    assertThat(gallery.scratch.git("ls-files", "--others", "--exclude-standard"))
        .as("files left behind")
        .isEmpty();
  }

  @Test
  void aFullDiskDuringAcceptLeavesTheOldLockAndPicture() {
    Exhibit page =
        page(
            "page",
            "<div style='height:40px;background:[[red|blue]]'></div>"
                + "<div style='height:1px'></div>".repeat(900));
    gallery.accept().expect(0);
    gallery.change();
    Map<String, String> before = gallery.scratch.digests();
    // Once the browser is up, specgate alone may write no file as large as the lock. The picture
    // fits.
    page.answer(
        "index.html",
        file ->
            exchange -> {
              tool(
                  "prlimit",
                  "--fsize=20000",
                  "--pid",
                  String.valueOf(running.join().process().pid()));
              file.send(exchange);
            });

    assertThat(start("accept", "--reason", "After").await().expect(2).text())
        .contains("page.desktop")
        .doesNotContain("\tat ");
    assertThat(gallery.scratch.digests()).isEqualTo(before);
  }

  @Test
  void twoRunsInOneCheckoutEachGiveTheirOwnVerdict() {
    CountDownLatch both = new CountDownLatch(2);
    List<Exhibit> pages =
        List.of(
            page("same", "<p>Text</p>"), page("changed", "<p style='color:[[red|blue]]'>Text</p>"));
    gallery.accept().expect(0);
    gallery.change();
    pages.forEach(page ->
        page.answer(
            "index.html",
            file ->
                exchange -> {
                  both.countDown();
                  // A run may also wait for the other to end.
                  var _ = both.await(5, TimeUnit.SECONDS);
                  file.send(exchange);
                }));

    Running same = gallery.scratch.specgate().start("guard", "same", "--json");
    Running changed = start("guard", "changed", "--json");
    List<JsonNode> verdicts =
        List.of(same.await().expect(0).json(), changed.await().expect(1).json());
    assertThat(
            Io.get(() -> Gallery.JSON.readTree(gallery.scratch.read(".specgate/out/result.json"))))
        .isIn(verdicts);
  }

  /** A project whose one page comes from a server that specgate starts. */
  private Scratch app(String path) {
    int port = freePort();
    gallery.server.on("/late.js", Reply.text("text/javascript", ""));
    return gallery
        .scratch
        .write(
            "app.js",
            """
            require('http').createServer((request, response) => {
              if (request.url == '/fatal' && require('fs').existsSync('dying')) { console.error('Out of luck'); process.exit(1) }
              response.setHeader('Content-Type', 'text/html');
              response.end('<p>Text</p><script src=%s></script>');
            }).listen(%d, '127.0.0.1')\
            """
                .formatted(gallery.server.url("/late.js"), port))
        .config(
            """
            { "app": { "url": "http://127.0.0.1:%d/", "command": "node app.js" },
              "screens": { "page": { "app": { "url": "%s" }, "viewports": { "desktop": { "width": 800, "height": 600 } } } } }\
            """
                .formatted(port, path));
  }

  private Running start(String... arguments) {
    // A shell has its background jobs ignore SIGINT, and their children inherit that.
    List<String> command =
        Stream.of(List.of("env", "--default-signal=INT"), Specgate.command(), List.of(arguments))
            .flatMap(List::stream)
            .toList();
    running.complete(
        Running.start(command, gallery.scratch.root(), gallery.scratch.specgate().environment()));
    return running.join();
  }

  private void tool(String... command) {
    Running.start(List.of(command), gallery.scratch.root(), Map.of()).await().expect(0);
  }

  private void assertAllEnd() throws InterruptedException {
    Instant deadline = Instant.now().plusSeconds(10);
    while (started.stream().anyMatch(ProcessFaultsTest::runs) && Instant.now().isBefore(deadline)) {
      Thread.sleep(50);
    }
    assertThat(started.stream().filter(ProcessFaultsTest::runs).map(ProcessHandle::info)).isEmpty();
  }

  private static List<ProcessHandle> family(Running run) {
    ProcessHandle own = run.process().toHandle();
    return own.isAlive() ? Stream.concat(Stream.of(own), own.descendants()).toList() : List.of();
  }

  /** A process that has ended but that nobody has reaped is alive, and has no command. */
  private static boolean runs(ProcessHandle process) {
    return process.isAlive() && process.info().command().isPresent();
  }

  private static boolean isBrowser(ProcessHandle process) {
    return process.info().command().orElse("").matches("(?i).*(chrom|headless)[^/]*");
  }
}
