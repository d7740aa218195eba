package dev.specgate.testbed.guard;

import static org.assertj.core.api.Assertions.assertThat;

import dev.specgate.engine.lock.LockFormat;
import dev.specgate.engine.lock.LockStore;
import dev.specgate.engine.store.AtomicFile;
import dev.specgate.testbed.harness.Reply;
import dev.specgate.testbed.harness.Run;
import dev.specgate.testbed.harness.Specgate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import tools.jackson.databind.JsonNode;

/** A page that misbehaves costs its own verdict, and nobody else's. */
class PageFaultsTest extends GalleryTests {
  private static final String BRIEFLY = "{'capture': {'timeout': 5}}";

  @TestFactory
  Stream<DynamicTest> theOtherScreensFinish() {
    page("a loop while loading", "<p>Text</p><script>[[|for (;;);]]</script>")
        .with(BRIEFLY)
        .fails("\\b5 s");
    page(
            "a page that never answers",
            "[[<p>Text</p>|<script>location.replace('never.html')</script>]]")
        .answer("never.html", file -> Reply.never())
        .with(BRIEFLY)
        .fails("\\b5 s");
    page("a step with nothing to click", "<button id=[[pay|buy]]>Pay</button>")
        .with("{'steps': [{'click': '#pay'}]}")
        .fails("#pay");
    page("a page that is gone", "").file("index.html", "[[<p>Text</p>|]]").fails("404");
    page(
            "dialogs",
            "<p>Text</p><script>[[|alert(1); confirm(2); prompt(3); open('about:blank'); print(); onbeforeunload = e => e.preventDefault()]]</script>")
        .clean();
    page("a loop on leaving", "<p>Text</p><script>[[|onpagehide = () => { for (;;); }]]</script>")
        .clean();
    page(
            "endless scrolling",
            """
            <div id=feed></div><p id=more>More</p><script>
            const add = () => feed.insertAdjacentHTML('beforeend', '<p style=height:900px>Post</p>'); add();
            [[|new IntersectionObserver(seen => seen[0].isIntersecting && add()).observe(more)]]</script>\
            """)
        .then(result -> assertThat(result.path("outcome").asString()).isIn("drift", "error"))
        .then(result -> assertThat(result.at("/error/message").asString()).doesNotContain("30 s"));
    IntStream.range(0, 3).forEach(i -> page("a healthy page " + i, "<p>Text</p>").clean());
    return gallery.tests();
  }

  @Test
  void oneScreenThatTimesOutFailsTheRun() {
    IntStream.range(0, 4).forEach(i -> page("healthy " + i, "<p>Text</p>"));
    Exhibit hung = page("hung", "<p>Text</p>");
    gallery.accept().expect(0);
    hung.answer("index.html", file -> Reply.never()).with("{'capture': {'timeout': 1}}");

    JsonNode result = gallery.open().run("guard", "--json").expect(2).json();
    assertThat(result.findValuesAsString("outcome"))
        .containsExactly("error", "clean", "clean", "clean", "clean", "error");
  }

  @Test
  void aMissingShardFailsTheRun() {
    IntStream.range(0, 2).forEach(i -> page("healthy " + i, "<p>Text</p>"));
    gallery.accept().expect(0);
    Specgate specgate = gallery.scratch.specgate();
    specgate.run("ci", "--shard", "1/2", "--out", "first").expect(0);

    assertThat(specgate.run("publish", "first").expect(2).text()).containsIgnoringCase("shard");
  }

  @Test
  void pagesPastALimitAreRefusedInASmallHeap() {
    page(
        "elements",
        "<p>Text</p><script>[[|document.write('<div hidden>' + '<i></i>'.repeat(260000))]]</script>");
    page("height", "<p style='height:[[10px|20000000px]];background:tan'>Text</p>");
    page(
        "nesting",
        "<p id=p>Text</p><script>[[|let at = p; for (let i = 0; i < 1500; i++) at = at.appendChild(document.createElement('div'))]]</script>");
    page("lock", "<p>Text</p>");
    gallery.accept().expect(0);
    gallery.change();
    AtomicFile.write(
        gallery.scratch.path(LockStore.PATH + "/lock.desktop.json"),
        new byte[LockFormat.MAX_BYTES + 1]);

    Run guard =
        gallery
            .scratch
            .specgate()
            .with("JAVA_TOOL_OPTIONS", "-Xmx1g")
            .packaged("guard", "--json")
            .expect(2);
    assertThat(guard.json().findValuesAsString("message"))
        .satisfiesExactly(
            message -> assertThat(message).containsPattern("\\d elements"),
            message -> assertThat(message).containsPattern("tall|high|height"),
            message -> assertThat(message).containsPattern("deep|nest"),
            message -> assertThat(message).contains("128 MB"));
  }

  @TestFactory
  Stream<DynamicTest> nothingThatOneScreenStoresReachesAnother() {
    String body =
        """
        <p id=p></p><script>(async () => {
          const found = Object.entries({
            cookie: document.cookie, local: localStorage.length, session: sessionStorage.length, name,
            databases: (await indexedDB.databases()).length, caches: (await caches.keys()).length,
            workers: (await navigator.serviceWorker.getRegistrations()).length, referrer: top == self && document.referrer,
            history: history.length > 2, sent: await (await fetch('/cookie')).text() != 'null',
          }).filter(entry => entry[1]).map(entry => entry[0]);
          p.textContent = `${top == self ? 'Page' : 'Frame'} found (${found})`;
          document.cookie = 'seen=1; path=/; max-age=999'; localStorage.seen = sessionStorage.seen = name = 'seen';
          if (top == self) history.pushState(1, '', '#seen');
          onpagehide = () => { localStorage.left = sessionStorage.left = 1; document.cookie = 'left=1; path=/' };
          indexedDB.open('seen'); caches.open('seen'); navigator.serviceWorker.register('/worker.js');
        })()</script>\
        """;
    gallery
        .server
        .on(
            "/worker.js",
            Reply.text(
                "text/javascript",
                "onfetch = e => e.request.mode == 'navigate' && e.respondWith(new Response('From a worker'))"))
        .on(
            "/cookie",
            exchange ->
                Reply.html(String.valueOf(exchange.getRequestHeaders().getFirst("Cookie")))
                    .header("Set-Cookie", "server=1; HttpOnly")
                    .send(exchange));
    IntStream.range(0, 6).forEach(i -> page("visitor " + i, body).locks("Page found ()").clean());
    return gallery.tests();
  }
}
