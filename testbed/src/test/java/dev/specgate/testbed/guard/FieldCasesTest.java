package dev.specgate.testbed.guard;

import static org.assertj.core.api.Assertions.assertThat;

import dev.specgate.engine.config.Project;
import dev.specgate.engine.lock.LockStore;
import dev.specgate.engine.tree.Box;
import dev.specgate.testbed.harness.Io;
import dev.specgate.testbed.harness.PageServer;
import dev.specgate.testbed.harness.Reply;
import dev.specgate.testbed.harness.Run;
import dev.specgate.testbed.harness.Specgate;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** Faults that users of similar tools met while capturing pages. */
class FieldCasesTest extends GalleryTests {
  private static final String LOCK = LockStore.PATH + "/page.desktop.json";

  @TestFactory
  Stream<DynamicTest> pagesThatTrippedOtherTools() {
    try (PageServer other = new PageServer()) {
      lateContent(other);
      shadowRoots();
      time();
      scrollbars();
      fractions();
      return gallery.tests();
    }
  }

  @Test
  void oneFontOfSeveralFails() {
    page(
            "page",
            "<style>@font-face{font-family:A;src:url(good.ttf)} @font-face{font-family:B;src:url(lost.ttf)}</style><h1 style='font-family:A'>Title</h1>"
                + "<p style='font-family:B'>Text</p>".repeat(5))
        .file("good.ttf", font(), font())
        .file("lost.ttf", font(), new byte[0]);
    gallery.accept().expect(0);
    String lock = gallery.scratch.read(LOCK);
    gallery.change();

    assertThat(specgate().run("accept", "--reason", "After").expect(2).text())
        .contains("lost.ttf")
        .doesNotContain("good.ttf");
    assertThat(gallery.scratch.read(LOCK)).isEqualTo(lock);
    Run guard = specgate().run("guard", "--json").expect(2);
    assertThat(guard.out()).containsOnlyOnce("lost.ttf");
    assertThat(guard.findings()).isEmpty();
  }

  @Test
  void animationsGiveOneLockInTwentyCaptures() {
    String body =
        """
        <style>@keyframes spin { to { rotate: 360deg } } @keyframes show { to { opacity: 1 } } div { width: 40px; height: 20px }</style>
        <div style='background:blue;animation:spin 0.7s linear infinite'></div>
        <div style='background:#cc0000;margin:40px;opacity:0;animation:show 3s 1s forwards'></div>
        <div id=d style='background:green'></div><script>onload = () => d.animate({ translate: '300px' }, { duration: 5000, fill: 'forwards' })</script>\
        """;
    // Accept captures each page twice.
    List<Exhibit> copies = IntStream.range(0, 10).mapToObj(i -> page("copy " + i, body)).toList();
    gallery.accept().expect(0);

    assertThat(copies.stream().map(Exhibit::lock).distinct()).hasSize(1);
    assertThat(copies.getFirst().reference().count(0xcc0000)).isEqualTo(40 * 20);
  }

  @Test
  void theHostsZoneAndLanguageDoNotReachThePage() {
    Exhibit calendar =
        page(
            "page",
            "<script>const now = new Date(); document.write(`<p style='margin-left:${now.getDate() * 9 + now.getHours()}px'>${now.toLocaleString()}</p>`)</script>");
    gallery
        .open()
        .with(Map.of("TZ", "Pacific/Kiritimati", "LANGUAGE", "de"))
        .packaged("accept", "--reason", "East")
        .expect(0);

    assertThat(
            specgate()
                .with("TZ", "Pacific/Pago_Pago")
                .packaged("guard", "--json")
                .expect(0)
                .findings())
        .isEmpty();
    String date =
        Io.get(() -> Gallery.JSON.readTree(calendar.lock())).at("/conditions/date").asString();
    assertThat(calendar.lock())
        .contains(
            DateTimeFormatter.ofPattern("M/d/y, h:mm:ss")
                .withZone(ZoneOffset.UTC)
                .format(Instant.parse(date)));
  }

  @Test
  void aStickyHeaderNeitherShiftsMeasurementsNorCoversTheCrop() {
    Exhibit sticky =
        page(
            "page",
            """
            <header style='position:sticky;top:0;height:200px;background:#00cc00'></header><div style='height:100vh'>Hero</div>
            <div style='height:4000px'></div><div id=far style='width:60px;height:40px;background-color:[[#cc0000|#0000cc]]'></div><div style='height:900px'></div>\
            """);
    gallery.accept().expect(0);
    String withPictures = sticky.lock();
    assertThat(sticky.box("far").y()).isEqualTo(4800);
    assertThat(sticky.reference().count(0x00cc00)).isEqualTo(800 * 200);
    gallery.change();

    JsonNode result = specgate().run("guard", "--json").expect(1).json().at("/screens/0");
    assertThat(sticky.crop(result, 0, "want").count(0xcc0000)).isGreaterThan(1500);
    assertThat(sticky.crop(result, 0, "got").count(0x0000cc)).isGreaterThan(1500);
    assertThat(sticky.crop(result, 0, "got").count(0x00cc00)).isZero();

    gallery.open();
    gallery
        .scratch
        .replace(Project.CONFIG, "\"screens\"", "\"pictures\": false, \"screens\"")
        .git("rm", "-q", LOCK);
    specgate().run("accept", "--reason", "Before").expect(0);
    assertThat(sticky.lock()).isEqualTo(withPictures);
  }

  @Test
  void anotherProcessorIsAMismatchAndNotDrift() {
    Exhibit page = page("page", "<p style='margin-top:[[10px|11px]]'>Text</p>");
    gallery.accept().expect(0);
    gallery.scratch.write(
        LOCK, page.lock().replaceFirst("(\"architecture\": \")[^\"]*", "$1riscv64"));
    gallery.change();

    assertMismatch(specgate().run("guard", "--json"), "architecture");
  }

  @Test
  void otherSystemFontsAreAMismatchAndNotDrift(@TempDir Path fonts) throws IOException {
    page("page", "<p style='font-family:sans-serif'>Text</p>");
    gallery.accept().expect(0);
    Files.write(fonts.resolve("only.ttf"), font());
    Path config =
        Files.writeString(
            fonts.resolve("fonts.conf"),
            "<fontconfig><dir>%s</dir><cachedir>%<s/cache</cachedir></fontconfig>"
                .formatted(fonts));

    assertMismatch(
        specgate().with("FONTCONFIG_FILE", config.toString()).packaged("guard", "--json"), "fonts");
  }

  private void lateContent(PageServer other) {
    page(
            "a font that a modal uses first arrives late",
            """
            <style>@font-face { font-family: Late; src: url([[fast|slow]].ttf); font-display: swap } dialog { font-family: Late, serif }</style>
            <button onclick='d.showModal()'>Open</button><dialog id=d>Will this fit in its line?</dialog>\
            """)
        .file("fast.ttf", font(), font())
        .file("slow.ttf", font(), font())
        .slow("slow.ttf", 1500)
        .with("{'steps': [{'click': 'button'}]}")
        .clean();

    byte[] photo = Picture.filled(100, 120, 0x888888);
    Exhibit images =
        page(
            "slow and lazy images",
            """
            <style>img { display: block }</style><img src=slow.png><div id=near style='height:4000px'>Near</div>
            <img loading=lazy src=lazy.png><div id=far>Far</div>\
            """);
    images
        .file("slow.png", photo, photo)
        .file("lazy.png", photo, photo)
        .slow("slow.png", 400)
        .slow("lazy.png", 300)
        .clean()
        .then(result ->
            assertThat(List.of(images.box("near").y(), images.box("far").y()))
                .containsExactly(120.0, 4240.0));

    other.on(
        "/embed",
        Reply.html("<body style='background:#cc0000'>Embedded").after(Duration.ofMillis(200)));
    Exhibit embed =
        page(
            "a lazy frame from another port",
            "<div style='height:5000px'></div><iframe loading=lazy style='border:4px solid;border-color:[[green|blue]]' src="
                + other.url("/embed")
                + "></iframe>");
    embed
        .finds("border-color")
        .atChangeIn("index.html")
        .locks("Embedded")
        .then(result -> assertThat(result.path("unseen").toString()).contains("blank in pictures"));
  }

  private void shadowRoots() {
    Exhibit caret =
        page(
            "a caret inside a web component",
            """
            <div id=host><template shadowrootmode=open><style>input { caret-color: #cc0000 !important; transition: 9s } input:focus { padding: 20px }</style><input></template></div>
            <script>onload = () => host.shadowRoot.querySelector('input').focus()</script>\
            """);
    caret
        .clean()
        .locks("20px")
        .then(result -> assertThat(caret.reference().count(0xcc0000)).isZero());

    String nested =
        """
        <div id=host></div><script>
        const sheet = new CSSStyleSheet(); sheet.replaceSync('p { color: [[red|blue]] }');
        const inner = host.attachShadow({ mode: 'open' }).appendChild(document.createElement('div')).attachShadow({ mode: '%s' });
        inner.adoptedStyleSheets = [sheet]; inner.innerHTML = '<p data-fig=price>9.99</p>'</script>\
        """;
    page("two open roots deep", nested.formatted("open")).finds("color").says("key", "price");
    page("inside a closed root", nested.formatted("closed")).finds("color").says("key", "price");
  }

  private void time() {
    page(
            "an ignored date that widens its column",
            "<table><tr><td class=when>[[1 May|28 September]]<td>Order<td>Paid<tr><td>Never<td>Refund<td>Open</table>")
        .with("{'capture': {'ignore': ['.when']}}")
        .then(result -> assertThat(result.path("outcome").asString()).isEqualTo("drift"))
        .then(result -> assertThat(result.path("findings")).hasSize(1))
        .says("selector", "when");
    page(
            "data that is newer than the default date",
            "<script>const days = (Date.now() - Date.parse('2040-06-01T00:00Z')) / 864e5; document.write(days < 0 ? 'Broken' : days + ' days ago')</script>")
        .with("{'capture': {'date': '2040-06-03T00:00:00Z'}}")
        .locks("2 days ago", "2040-06-03T00:00:00Z")
        .clean();
  }

  private void scrollbars() {
    page(
            "a scrollbar that comes with one more pixel",
            """
            <style>#modal { width: 300px; height: 200px; overflow: auto } ::-webkit-scrollbar { width: 11px; background: gray }</style>
            <div id=modal><div style='height:[[199px|201px]];background:tan'><p style='margin:0;text-align:right'>Right</p></div></div>\
            """)
        .finds("height")
        .says("consequences", "0");
    Exhibit wide =
        page(
            "a breakpoint at the width of the viewport",
            "<style>@media (min-width: 980px) { #main { height: 5000px } }</style><div id=main style='background:tan'>Long</div>");
    wide.with("{'viewports': {'desktop': {'width': 980}}}")
        .clean()
        .then(result -> assertThat(wide.box("main")).isEqualTo(new Box(0, 0, 980, 5000)));
  }

  private void fractions() {
    for (int dpr = 1; dpr <= 2; dpr++) {
      Exhibit edges =
          page(
              "crops at the edge at " + dpr + "x",
              """
              <div style='display:flex;height:33.3px'><i style='flex:1'></i><i style='flex:1'></i><i id=third%d style='flex:1;background-color:[[red|#0000c%<d]]'></i></div>
              <div id=half%<d style='position:fixed;right:-25.5px;bottom:-25.5px;width:51px;height:51px;background-color:[[tan|#00c%<d00]]'></div>
              <div id=empty%<d style='position:absolute;left:0;top:99px;width:0;height:0;outline:3px solid;outline-color:[[red|#00000%<d]]'></div>\
              """
                  .formatted(dpr));
      edges
          .with("{'viewports': {'desktop': {'width': 401, 'dpr': " + dpr + "}}}")
          .finds("background-color", "background-color", "outline-color");
      for (String side : List.of("want", "got")) {
        edges.then(result ->
            IntStream.range(0, 3)
                .forEach(
                    i -> assertThat(edges.crop(result, i, side).image().getWidth()).isPositive()));
      }
    }
    page(
            "a height that rounds the other way",
            "<div style='height:[[100.49px|100.51px]];background:tan'></div><p>Below</p>")
        .clean();
  }

  private Specgate specgate() {
    return gallery.scratch.specgate();
  }

  private static void assertMismatch(Run guard, String field) {
    JsonNode result = guard.expect(3).json();
    assertThat(result.path("outcome").asString()).isEqualTo("neutral");
    assertThat(result.at("/screens/0/mismatch").findValuesAsString("field")).containsExactly(field);
  }
}
