package dev.specgate.testbed.guard;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.specgate.engine.lock.LockStore;
import dev.specgate.testbed.harness.Io;
import dev.specgate.testbed.harness.Reply;
import dev.specgate.testbed.sites.Npm;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/**
 * A page is measured in its final state. Most pages here are accepted with that state written out,
 * and guarded with a script or a slow server that only arrives at it.
 */
class SettlingTest extends GalleryTests {
  @TestFactory
  Stream<DynamicTest> pagesComeToRest() {
    fixedConditions();
    waiting();
    motion();
    libraries();
    hostilePages();
    brokenResources();
    return gallery.tests();
  }

  @Test
  void acceptRefusesAPageThatDiffersFromItself() {
    AtomicInteger visits = new AtomicInteger();
    page("restless", "")
        .answer(
            "index.html",
            file ->
                exchange ->
                    Reply.html(
                            "<h1>Shop</h1><hr id=advert style='width:"
                                + 10 * visits.incrementAndGet()
                                + "px'>")
                        .send(exchange));
    assertThat(gallery.accept().expect(2).text()).contains("advert");
    assertThat(gallery.scratch.path(LockStore.PATH + "/restless.desktop.json")).doesNotExist();
  }

  private void fixedConditions() {
    page(
            "locale, zone and date",
            "<script>document.write(new Date().toLocaleString(), ' ', navigator.language, ' ', new Intl.DateTimeFormat().format())</script>")
        .with(
            "{'capture': {'locale': 'de-DE', 'timezone': 'Asia/Tokyo', 'date': '2031-03-04T05:06:07Z'}}")
        .locks("4.3.2031, 14:06:07 de-DE 4.3.2031", "2031-03-04T05:06:07Z")
        .clean();
    page(
            "random numbers",
            "<script>document.write(Math.random(), ' ', crypto.randomUUID(), ' ', crypto.getRandomValues(new Uint32Array(1)), ' ', Math.random() === Math.random())</script>")
        .locks(" false")
        .clean();
    page(
            "a ticking clock",
            "<p id=p></p><script>setInterval(() => p.textContent = new Date().toISOString(), 100)</script>")
        .clean();
    page(
            "the time after a slow request",
            "<p id=p></p><script>fetch('[[fast|slow]]').then(() => p.textContent = new Date().toISOString())</script>")
        .file("fast", "1")
        .file("slow", "1")
        .slow("slow", 1100)
        .clean();
    page(
            "the date in a worker",
            "<p id=p></p><script>new Worker('w.js').onmessage = e => p.textContent = e.data</script>")
        .file("w.js", "postMessage('Year ' + new Date().getFullYear())")
        .with("{'capture': {'date': '2031-03-04'}}")
        .locks("Year 2031");
  }

  private void waiting() {
    page(
            "timers",
            "<p id=p>[[Ready|Loading]]</p><script>setTimeout(() => setTimeout(() => p.textContent = 'Ready', 700), 700)</script>")
        .clean();
    page(
            "chained requests",
            "<p id=p>[[Ready|Loading]]</p><script>[[|(async () => { let next = 'a'; while (next.length == 1) next = await (await fetch(next)).text(); p.textContent = next })()]]</script>")
        .file("a", "b")
        .file("b", "c")
        .file("c", "Ready")
        .slow("a", 150)
        .slow("b", 150)
        .slow("c", 150)
        .clean();
    page(
            "a body that comes long after its headers",
            "<p id=p>[[Ready|Loading]]</p><script>[[|fetch('a').then(r => r.text()).then(t => p.textContent = t)]]</script>")
        .answer("a", file -> stream("text/plain", "Rea", 600, "dy"))
        .clean();
    page(
            "a module that imports a slow one",
            "<p id=p>[[Ready|Loading]]</p><script>[[|onload = () => import('./a.js')]]</script>")
        .file("a.js", "p.textContent = 'Ready'")
        .slow("a.js", 400)
        .clean();
    page(
            "a stylesheet added late",
            "<p [[style='color:red'|]]>Text</p><script>[[|onload = () => document.head.insertAdjacentHTML('beforeend', '<link rel=stylesheet href=a.css>')]]</script>")
        .file("a.css", "p{color:red}")
        .slow("a.css", 400)
        .clean();
    page(
            "data from IndexedDB",
            "<p id=p>[[Ready|Loading]]</p><script>[[|indexedDB.open('shop').onsuccess = () => p.textContent = 'Ready']]</script>")
        .clean();
    page(
            "a redirect by script",
            "[[<p>Ready</p>|<script>setTimeout(() => location.replace('next.html'), 100)</script>]]")
        .file("next.html", "<!doctype html><style>body{margin:0}</style><p>Ready</p>")
        .clean();
    page(
            "content that appears on scroll",
            """
            <div style='height:3000px'></div><p id=p style='opacity:[[1|0]];transition:opacity 1s'>Shown</p><div style='height:3000px'></div>
            <script>new IntersectionObserver(seen => { if (seen[0].isIntersecting) p.style.opacity = 1 }).observe(p)</script>\
            """)
        .clean();
    page(
            "content that a scroll listener brings",
            """
            <div style='height:3000px'></div><p id=p>[[Shown|]]</p><div style='height:3000px'></div>
            <script>onscroll = () => { if (p.getBoundingClientRect().top < innerHeight) p.textContent = 'Shown' }</script>\
            """)
        .clean();
    page(
            "an open event stream",
            "<p id=p>[[Ready|Loading]]</p><script>[[|new EventSource('events').onmessage = e => p.textContent = e.data]]</script>")
        .answer("events", file -> stream("text/event-stream", "data: Ready\n\n", 600_000, ""))
        .with("{'capture': {'timeout': 10}}")
        .clean();
    page("a long poll named in the config", "<p>Ready</p><script>fetch('poll')</script>")
        .answer("poll", file -> Reply.never())
        .with("{'capture': {'streams': ['*/poll'], 'timeout': 10}}")
        .clean();
    page(
            "polling for ever",
            "<p>Ready</p><script>(function poll() { fetch('a').then(() => setTimeout(poll, 200)) })()</script>")
        .file("a", "1")
        .with("{'capture': {'timeout': 10}}")
        .clean();
  }

  private void motion() {
    page(
            "motion by animation frames",
            """
            <p id=p style='margin-left:[[200px|0]]'>Slides</p>
            <script>[[|let start; requestAnimationFrame(function step(now) { start ??= now; const t = Math.min(1, (now - start) / 800);
              p.style.marginLeft = 200 * t + 'px'; if (t < 1) requestAnimationFrame(step) })]]</script>\
            """)
        .clean();
    page(
            "a long transition",
            "<p id=p style='margin-left:[[200px|0]];transition:60s'>Slides</p><script>onload = () => { p.offsetTop; p.style.marginLeft = '200px' }</script>")
        .clean();
    page(
            "one animation after another",
            """
            <style>@keyframes fade { from { opacity: 0 } }</style><p id=p style='[[color:red|animation:fade 20s]]'>Text</p>
            <script>p.onanimationend = () => p.animate({ color: 'red' }, { duration: 20000, fill: 'forwards' })</script>\
            """)
        .clean();
    page(
            "an endless animation",
            "<style>@keyframes drift { to { margin-left: 300px } }</style><p style='[[|animation:drift 1s infinite]]'>Text</p>")
        .finds("animation")
        .says("consequences", "0");
    page("an endless animation in a frame", "<iframe src=inner.html></iframe>")
        .file(
            "inner.html",
            "<style>@keyframes drift { to { margin-left: 99px } }</style><p style='[[|animation:drift 1s infinite]]'>Text</p>")
        .finds("animation")
        .says("consequences", "0");
    page(
            "an endless SVG animation",
            "<svg><rect width=20 height=20><animate attributeName=x from=0 to=200 dur=1s repeatCount=indefinite /></rect></svg>")
        .clean();
    page(
            "an endless loop of frames",
            "<canvas id=c></canvas><script>requestAnimationFrame(function draw(t) { c.width = 300; c.getContext('2d').fillRect(t / 9 % 280, 0, 20, 20); requestAnimationFrame(draw) })</script>")
        .clean();
  }

  private void libraries() {
    Path modules = Io.get(() -> Npm.install("echarts@6.1.0", "jquery@3.7.1"));
    byte[] jquery = Io.get(() -> Files.readAllBytes(modules.resolve("jquery/dist/jquery.min.js")));
    byte[] echarts =
        Io.get(() -> Files.readAllBytes(modules.resolve("echarts/dist/echarts.simple.min.js")));
    page(
            "jQuery animate",
            "<p style='margin-left:[[200px|0]]'>Slides</p><script src=lib.js></script><script>[[|$('p').animate({ marginLeft: 200 }, 900)]]</script>")
        .file("lib.js", jquery, jquery)
        .clean();
    Exhibit chart =
        page(
            "ECharts",
            """
            <div id=d style='height:300px'></div><script src=lib.js></script>
            <script>echarts.init(d).setOption({ [[animation: false,|]] xAxis: { data: ['a', 'b'] }, yAxis: {}, series: { type: 'bar', color: '#cc0000', data: [5, 9] } })</script>\
            """);
    // With a clock that stands still, the bars would not grow at all.
    chart
        .file("lib.js", echarts, echarts)
        .clean()
        .then(result -> assertThat(chart.reference().count(0xcc0000)).isPositive());
  }

  private void hostilePages() {
    page(
            "a strict content security policy",
            "<link rel=stylesheet href=a.css><p>Text</p><img src=a.png>")
        .file("a.css", "p {\n  color: [[red|blue]];\n}")
        .file("a.png", Picture.filled(9, 9, 0), Picture.filled(9, 9, 0))
        .answer(
            "index.html",
            reply ->
                reply.header(
                    "Content-Security-Policy",
                    "default-src 'none'; style-src 'self'; img-src 'self'; require-trusted-types-for 'script'"))
        .finds("color")
        .at("a.css", 2);
    page(
            "overwritten built-ins",
            """
            <p style='color:[[red|blue]]'>Text</p><form><input name=children><input name=parentNode><input name=tagName></form><img name=body>
            <script>
            const broken = () => { throw new Error('overwritten') };
            Array.prototype.toJSON = Object.prototype.extra = JSON.stringify = Array.from = Array.prototype.map = Array.prototype.push = broken;
            Element.prototype.getBoundingClientRect = getComputedStyle = requestAnimationFrame = setTimeout = Promise = Map = Set = broken;
            </script>\
            """)
        .finds("color");
    page("a script that throws", "<p>Text</p><script>undefined.x</script>").clean();
  }

  private void brokenResources() {
    page("a failed stylesheet", "<link rel=stylesheet href=theme.css><p>Text</p>")
        .file("theme.css", "[[p{color:red}|]]")
        .fails("theme\\.css");
    page("a failed script", "<script src=app.js></script><p>Text</p>")
        .file("app.js", "[[1|]]")
        .fails("app\\.js");
    page("an image that breaks", "<img src=a.png width=40 height=40>")
        .file("a.png", Picture.filled(40, 40, 0), new byte[0])
        .finds("image")
        .says("got", "broken");
    page("an image that was always broken", "<img src=none.png width=40 height=40>")
        .locks("broken")
        .clean();
    Exhibit blocked = page("a blocked host", "");
    blocked
        .file(
            "index.html",
            "<p>Text</p><script src='"
                + blocked.url("ads.js").replace("127.0.0.1", "localhost")
                + "'></script>")
        .file("ads.js", "document.write('Advert')")
        .with("{'capture': {'block': ['localhost']}}")
        .clean()
        .then(result ->
            assertThat(gallery.server.requests()).noneMatch(path -> path.endsWith("ads.js")));
  }

  private static Reply stream(String type, String first, int pause, String last) {
    return exchange -> {
      exchange.getResponseHeaders().set("Content-Type", type);
      exchange.sendResponseHeaders(200, 0);
      exchange.getResponseBody().write(first.getBytes(UTF_8));
      exchange.getResponseBody().flush();
      Thread.sleep(pause);
      exchange.getResponseBody().write(last.getBytes(UTF_8));
    };
  }
}
