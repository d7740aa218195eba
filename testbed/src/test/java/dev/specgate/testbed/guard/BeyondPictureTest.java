package dev.specgate.testbed.guard;

import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** What shows only on scrolling, over time or in the console is measured. */
class BeyondPictureTest extends GalleryTests {
  private static final String LONG =
      "<p style='height:2000px;position:relative'>Words<br><br><br>More</p><p>End</p>";

  @TestFactory
  Stream<DynamicTest> scrolling() {
    String header = "<header style='top:0;height:30px;%s'>Head</header>";
    page("a header stops sticking", header.formatted("position:[[sticky|relative]]") + LONG)
        .finds("position");
    page("a header starts sticking", header.formatted("position:[[static|sticky]]") + LONG)
        .finds("position");
    page(
            "sticking on a page that fits",
            header.formatted("position:[[sticky|static]]") + "<p>Short</p>")
        .clean();
    page("a fixed bar scrolls away", header.formatted("position:[[fixed|absolute]]") + LONG)
        .finds("position");
    page(
            "an ancestor ends the sticking",
            "<div style='overflow:[[visible|hidden]]'>"
                + header.formatted("position:sticky")
                + LONG
                + "</div>")
        .findsOneOf("overflow", "overflow-x", "overflow-y")
        .says("note", "no longer stays in view");
    page(
            "it sticks elsewhere",
            "<div style='height:200px'></div><nav style='position:sticky;top:[[0|50px]]'>Menu</nav>"
                + LONG)
        .finds("top");
    page(
            "content passes over the header",
            header.formatted("position:sticky;background:tan;z-index:[[2|auto]]") + LONG)
        .finds("z-index");
    page(
            "the header stays on top",
            header.formatted("position:sticky;background:tan;z-index:[[2|9]]") + LONG)
        .clean();
    page(
            "a header loses its white",
            header.formatted("position:sticky;z-index:1;background:[[white|none]]") + LONG)
        .finds("background-color");
    page("the page cannot scroll", "<style>body { overflow-y: [[visible|hidden]] }</style>" + LONG)
        .finds("overflow-y");
    page(
            "a page that fits cannot scroll",
            "<style>body { overflow-y: [[visible|hidden]] }</style><p>Short</p>")
        .clean();
    page(
            "a box cannot scroll",
            "<div style='height:99px;overflow:[[auto|hidden]]'>" + LONG + "</div>")
        .findsOneOf("overflow", "overflow-y");
    page(
            "a sandboxed frame far down",
            LONG + "<iframe sandbox srcdoc='<p>[[Ten|Two]]</p>'></iframe>")
        .finds("text");
    page(
            "a box scrolls as before",
            "<div style='height:99px;overflow:[[auto|scroll]]'>" + LONG + "</div>")
        .clean();
    page(
            "a colour in a scroller within a scroller",
            "<div style='height:99px;overflow:auto'>"
                + LONG
                + "<div style='height:50px;overflow:auto'>"
                + LONG
                + "<p style='color:[[red|blue]]'>Deep</p></div></div>")
        .finds("color");
    return gallery.tests();
  }

  @TestFactory
  Stream<DynamicTest> motion() {
    String spinner =
        "<style>@keyframes %s { to { rotate: %s } }</style>\n<p style='width:40px;animation:%s'>Wait</p>";
    page("a spinner stops", spinner.formatted("a", "1turn", "[[a 1s infinite|none]]"))
        .finds("animation")
        .atChangeIn("index.html");
    page("a spinner starts", spinner.formatted("a", "1turn", "[[none|a 1s infinite]]"))
        .finds("animation");
    page("a spinner is paused", spinner.formatted("a", "1turn", "a 1s infinite [[running|paused]]"))
        .finds("animation");
    page("a spinner slows", spinner.formatted("a", "1turn", "a [[1s|3s]] infinite"))
        .finds("animation");
    page("a keyframe changes", spinner.formatted("a", "[[360deg|90deg]]", "a 1s infinite"))
        .finds("animation")
        .at("index.html", 1);
    page("keyframes are renamed", spinner.formatted("[[a|b]]", "1turn", "[[a|b]] 1s infinite"))
        .clean();
    page(
            "a dot that starts unseen",
            "<style>@keyframes a { from { scale: 0 } }</style><p style='width:20px;height:20px;animation:a 1s infinite;background:[[red|blue]]'>")
        .finds("background-color");
    page(
            "words that scrolling fades in",
            "<style>@keyframes a { from { opacity: 0 } }</style>"
                + LONG
                + "<h2 style='animation:a both;animation-timeline:view()'>[[Ten|Two]]</h2>")
        .finds("text");
    byte[] blinking = Picture.blinking();
    page(
            "an animated picture",
            "<img src=a.gif width=80 height=80><div style='height:80px;background:url(a.gif)'></div>")
        .file("a.gif", blinking, blinking)
        .clean();
    String turning =
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 8 8'><rect width='8' height='2'>%s</rect></svg>";
    page("an animated drawing", "<img src=a.svg width=80><img src=b.svg width=80>")
        .file(
            "a.svg",
            turning.formatted(
                "<animate attributeName='y' to='6' dur='0.3s' repeatCount='indefinite'/>"))
        .file(
            "b.svg",
            turning.formatted(
                "<style>@keyframes a { to { y: 6px } } rect { animation: a .3s infinite }</style>"))
        .clean();
    page("a progress bar with no value", "<progress></progress>").clean();
    return gallery.tests();
  }

  @TestFactory
  Stream<DynamicTest> errors() {
    page("a script starts to throw", "<p>Pay</p>\n<script>[[|cart.total]]</script>")
        .finds("script-error")
        .says("got", "cart is not defined")
        .at("index.html", 2);
    page(
            "a timer starts to throw",
            "<p>Pay</p><script>setTimeout(() => { [[|cart.total]] }, 500)</script>")
        .finds("script-error");
    page(
            "a promise is rejected",
            "<p>Pay</p><script>[[|Promise.reject(new Error('No cart'))]]</script>")
        .finds("script-error");
    page("an old error under a new name", "<p>Pay</p><script>[[e|t]]()</script>").clean();
    page("an error that is mended", "<p>Pay</p><script>[[cart.total|]]</script>").clean();
    page(
            "an error that quotes masked words",
            "<p id=who>Lovelace</p><script>throw new Error('No user ' + who.textContent)</script>")
        .with("{'capture': {'mask': ['#who']}}")
        .locks("No user •••");
    String overlay =
        "<nextjs-portal id=n></nextjs-portal><script>n.attachShadow({mode:'open'}).innerHTML = '<div style=\"position:fixed;inset:%s;background:#000c\">%s</div>'</script>";
    page(
            "an error screen in a toolbar",
            "<p>Home</p>" + overlay.formatted("[[570px 770px 0 0|0]]", "Error"))
        .finds("presence");
    page("a toolbar", "<p>Home</p>" + overlay.formatted("570px 770px 0 0", "[[1|2]]")).clean();
    return gallery.tests();
  }
}
