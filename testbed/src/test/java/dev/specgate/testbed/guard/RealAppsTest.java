package dev.specgate.testbed.guard;

import static org.assertj.core.api.Assertions.assertThat;

import dev.specgate.testbed.harness.Reply;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** States, sessions, stand-in data and devices. */
class RealAppsTest extends GalleryTests {
  private static final String CART =
      "<p id=p></p><script>fetch('api/cart').then(r => r.json()).then(c => p.textContent = c.items + ' items')</script>";

  @TestFactory
  Stream<DynamicTest> settingsReachThePage() {
    steps();
    sessions();
    privacy();
    standIns();
    devices();
    return gallery.tests();
  }

  private void steps() {
    page(
            "a state has a verdict of its own",
            "<details><summary>More</summary><p style='color:[[red|blue]]'>Hidden at first</p></details>")
        .with("{'states': {'open': {'steps': [{'click': 'summary'}]}}}")
        .then(result ->
            assertThat(result.path("outcome").asString())
                .isEqualTo(result.has("state") ? "drift" : "clean"));
    page("hover", "<style>a:hover{color:[[red|blue]];transition:5s}</style><a id=a>Link</a>")
        .with("{'steps': [{'hover': '#a'}]}")
        .finds("color");
    page(
            "hover below the fold",
            "<style>p:hover{color:[[red|blue]]}</style><p style='margin-top:3000px'>Link</p>")
        .with("{'steps': [{'hover': 'p'}]}")
        .finds("color");
    page(
            "no hover without a step",
            "<style>p{margin:0} p:hover{color:[[red|blue]]}</style><p>At the origin</p>")
        .clean();
    page("focus", "<style>input:focus{outline:2px solid;outline-color:[[red|blue]]}</style><input>")
        .with("{'steps': [{'focus': 'input'}]}")
        .finds("outline-color");
    page(
            "fill, press and wait",
            """
            <form id=f><input id=q value=old></form>
            <script>let typed; q.oninput = () => typed = q.value;
            f.onsubmit = e => { e.preventDefault(); setTimeout(() => f.insertAdjacentHTML('afterend', `<p id=found>Found ${typed}.</p>`), 4000) }</script>\
            """)
        .with(
            "{'steps': [{'fill': '#q', 'value': 'café 日本'}, {'press': 'Enter'}, {'waitFor': '#found'}]}")
        .locks("Found café 日本.")
        .clean();
    page(
            "tab shows the focus ring",
            "<style>:focus-visible{outline:2px solid;outline-color:[[red|blue]]}</style><button>Pay</button>")
        .with("{'steps': [{'press': 'Tab'}]}")
        .finds("outline-color");
    page("a click that leads to another page", "<a href=next.html>Next</a>")
        .file("next.html", "<p style='color:[[red|blue]]'>Second page</p>")
        .slow("next.html", 200)
        .with("{'steps': [{'click': 'a'}]}")
        .finds("color");
    page(
            "a click inside a shadow root",
            "<div><template shadowrootmode=open><button onclick=\"this.textContent='Clicked'\">Pay</button></template></div>")
        .with("{'steps': [{'click': 'button'}]}")
        .locks("Clicked")
        .clean();
  }

  private void sessions() {
    Exhibit account =
        page(
            "storage state",
            "<p id=p></p><script>p.textContent = 'Token ' + localStorage.token</script><iframe src=who.html></iframe>");
    account
        .answer(
            "who.html",
            file ->
                exchange ->
                    Reply.html("Sent " + exchange.getRequestHeaders().getFirst("Cookie"))
                        .send(exchange))
        .file(
            "state.json",
            """
            { "cookies": [{ "name": "sid", "value": "42", "domain": "127.0.0.1", "path": "/", "expires": -1, "httpOnly": true, "secure": false, "sameSite": "Lax" }],
              "origins": [{ "origin": "%s", "localStorage": [{ "name": "token", "value": "abc" }] }] }\
            """
                .formatted(gallery.server.url("")))
        .with("{'capture': {'storageState': 'storage-state/state.json'}}")
        .locks("Token abc", "Sent sid=42")
        .clean();
  }

  private void privacy() {
    page(
            "ignored content",
            "<div id=ad style='height:50px'>[[<b>Buy</b>|<i style='color:red'>Sell now</i>]]</div><p>Text</p>")
        .with("{'capture': {'ignore': ['#ad']}}")
        .clean();
    page(
            "drift beside ignored content",
            "<div id=ad>Buy</div><p style='color:[[red|blue]]'>Text</p>")
        .with("{'capture': {'ignore': ['#ad']}}")
        .finds("color");
    Exhibit masked =
        page(
            "masks",
            """
            <div class=private style='color:#cc0000;font:bold 60px sans-serif' aria-label='Secret label'>Secret name
            <input value='Secret value'><img src=a.png alt='Secret face'></div><p style='margin:0;color:[[green|blue]]'>Public</p>\
            """);
    byte[] face = Picture.filled(40, 40, 0xcc0000);
    masked
        .file("a.png", face, face)
        .with("{'capture': {'mask': ['.private']}}")
        .finds("color")
        .locks("Public")
        .then(result -> assertThat(masked.lock() + result).doesNotContain("Secret"))
        .then(result -> assertThat(masked.reference().count(0xcc0000)).isZero())
        .then(result -> assertThat(masked.crop(result, 0, "got").count(0xcc0000)).isZero());
  }

  private void standIns() {
    page("a stub", CART)
        .with("{'capture': {'stubs': [{'url': '*/api/cart', 'json': {'items': 3}}]}}")
        .locks("3 items")
        .clean();
    page(
            "a stub for one method",
            "<p id=p></p><script>Promise.all(['GET', 'POST'].map(method => fetch('api', { method }))).then(all => p.textContent = all.map(r => r.status))</script>")
        .file("api", "1")
        .with(
            "{'capture': {'stubs': [{'url': '*/api', 'method': 'POST', 'status': 503, 'body': 'Down'}]}}")
        .locks("200,503")
        .clean();
    Exhibit recorded = page("har", CART);
    recorded
        .file(
            "cart.har",
            """
            { "log": { "version": "1.2", "entries": [{
              "request": { "method": "GET", "url": "%s", "headers": [] },
              "response": { "status": 200, "headers": [{ "name": "Content-Encoding", "value": "gzip" }],
                "content": { "mimeType": "application/json", "encoding": "base64", "text": "eyJpdGVtcyI6N30=" } } }] } }\
            """
                .formatted(recorded.url("api/cart")))
        .with("{'capture': {'har': 'har/cart.har'}}")
        .locks("7 items")
        .clean();
  }

  private void devices() {
    page(
            "dark mode",
            "<style>@media (prefers-color-scheme: dark) { p { color: [[red|blue]] } }</style><p>Text</p>")
        .with("{'states': {'dark': {'capture': {'colorScheme': 'dark'}}}}")
        .then(result ->
            assertThat(result.path("outcome").asString())
                .isEqualTo(result.has("state") ? "drift" : "clean"));
    Exhibit phone =
        page(
            "a phone with a notch",
            """
            <meta name=viewport content='width=device-width,viewport-fit=cover'>
            <div style='padding-top:env(safe-area-inset-top)'><div id=bar><script>document.write(devicePixelRatio, 'x touch ', matchMedia('(pointer: coarse)').matches)</script></div></div>\
            """);
    phone
        .with(
            "{'viewports': {'desktop': {'width': 390, 'height': 844, 'dpr': 3, 'isMobile': true, 'safeArea': {'top': 47, 'bottom': 34}}}}")
        .locks("3x touch true")
        .clean()
        .then(result ->
            assertThat(List.of(phone.box("bar").y(), phone.box("bar").width()))
                .containsExactly(47.0, 390.0));
  }
}
