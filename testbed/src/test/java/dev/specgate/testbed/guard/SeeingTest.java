package dev.specgate.testbed.guard;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import tools.jackson.databind.JsonNode;

/** Whatever paints is compared. */
class SeeingTest extends GalleryTests {
  @TestFactory
  Stream<DynamicTest> everyKindOfStyle() {
    boxes(
        "text within its box",
        "text-align: [[left|center]]",
        "text-indent: [[0|3px]]",
        "padding-top: [[0|2px]]; box-sizing: border-box",
        "line-height: [[20px|22px]]",
        "align-items: [[start|end]]; display: flex",
        "direction: [[ltr|rtl]]",
        "writing-mode: [[horizontal-tb|vertical-lr]]",
        "white-space: [[normal|nowrap]]; width: 50px",
        "text-overflow: [[clip|ellipsis]]; width: 50px; white-space: nowrap; overflow: hidden",
        "-webkit-line-clamp: [[2|1]]; display: -webkit-box; -webkit-box-orient: vertical; overflow: hidden; width: 50px");
    boxes(
        "typography",
        "font-family: [[sans-serif|serif]]",
        "font-size: [[16px|16.5px]]",
        "font-weight: [[400|700]]",
        "font-style: [[normal|italic]]",
        "font-variant: [[normal|small-caps]]",
        "letter-spacing: [[0|0.1px]]",
        "word-spacing: [[0|2px]]",
        "text-transform: [[none|uppercase]]",
        "text-decoration-line: [[underline|line-through]]",
        "text-decoration-color: [[red|blue]]; text-decoration-line: underline",
        "text-decoration-style: [[solid|wavy]]; text-decoration-line: underline",
        "text-underline-offset: [[1px|4px]]; text-decoration-line: underline",
        "text-shadow: 1px 1px [[0|2px]] red",
        "-webkit-text-stroke: [[1px|2px]]");
    boxes(
        "colour spaces",
        "color: oklch(0.5 0.1 [[250|270]])",
        "color: lab([[40|44]] 20 20)",
        "color: hsl(10 80% 40% / [[1|0.8]])",
        "background-color: color(display-p3 [[0.4|0.5]] 0.6 0.3)",
        "background-color: color-mix(in oklab, teal [[30%|40%]], white)",
        "background-color: hwb([[120|140]] 30% 20%)");
    boxes(
        "edges",
        "border-top-color: [[red|blue]]; border-style: solid",
        "border-right-width: [[3px|4px]]; border-style: solid",
        "border-bottom-style: [[solid|dotted]]; border-top-style: solid",
        "border-left-color: [[red|blue]]; border-left-style: solid",
        "border-top-left-radius: [[4px|6px]]; background: tan",
        "border-bottom-right-radius: [[8px|8px 16px]]; background: tan",
        "outline-color: [[red|blue]]; outline-style: solid",
        "outline-offset: [[0|2px]]; outline-style: solid",
        "box-shadow: [[|inset]] 0 0 4px black");
    boxes(
        "effects",
        "background-image: linear-gradient([[90deg|80deg]], red, blue)",
        "background-size: [[10px|12px]]; background-image: radial-gradient(red, blue)",
        "background-clip: [[border-box|content-box]]; padding: 4px; background-color: tan",
        "filter: blur([[1px|2px]])",
        "backdrop-filter: invert([[0.2|0.5]])",
        "opacity: [[1|0.9]]",
        "transform: rotate([[0deg|180deg]])",
        "scale: [[1|0.9]]",
        "translate: [[0|2px]]",
        "clip-path: inset([[0|6px]]); background: tan",
        "mask: linear-gradient(black, [[black|transparent]]); background: tan",
        "overflow: [[visible|hidden]]; height: 10px",
        "visibility: [[visible|hidden]]");
    boxes(
        "seldom used",
        "text-decoration-skip-ink: [[auto|none]]; text-decoration-line: underline",
        "text-underline-position: [[auto|under]]; text-decoration-line: underline",
        "text-emphasis-color: [[red|blue]]; text-emphasis-style: dot",
        "contain: [[none|paint]]; height: 10px",
        "backface-visibility: [[visible|hidden]]; transform: rotateY(180deg)",
        "mask: linear-gradient(black, transparent) 0 0 / 9px [[50%|70%]]; background: tan");
    return gallery.tests();
  }

  @TestFactory
  Stream<DynamicTest> everyKindOfContent() {
    farAway();
    stacking();
    generated();
    controls();
    embedded();
    pictures();
    page(
            "a subtree that came",
            "<h1>Cart</h1>[[|<section><h2>Sale</h2><p>Half <b>off</b></p></section>]]<p>Total</p>")
        .finds("presence");
    page(
            "a subtree that went",
            "<h1>Cart</h1><section [[|hidden]]><h2>Sale</h2><p>Half <b>off</b></p></section><p>Total</p>")
        .finds("presence");
    page(
            "a video is listed as unseen",
            "<video width=200 height=100 style='background:black'></video>")
        .clean()
        .then(result -> assertThat(result.path("unseen").toString()).contains("video"));
    return gallery.tests();
  }

  private void farAway() {
    page("below the fold", "<p style='margin-top:9000px;color:[[red|blue]]'>End</p>")
        .finds("color");
    page(
            "inside a scroller",
            "<div style='height:99px;overflow:auto'><p style='margin-top:900px;color:[[red|blue]]'>End</p></div>")
        .finds("color");
    page(
            "in a section that the browser skips",
            "<div style='height:9000px'></div><section style='content-visibility:auto'><p style='color:[[red|blue]]'>End</p></section>")
        .finds("color");
    page("the background of the page", "<style>body{background-color:[[#fff|#eee]]}</style>")
        .finds("background-color");
  }

  private void stacking() {
    String style =
        "<style>div{position:absolute;width:80px;height:80px} #red{background:red} #blue{background:blue;left:40px}</style>";
    page(
            "stacking by z-index",
            style
                + "<div id=red style='z-index:[[1|3]]'></div><div id=blue style='z-index:2'></div>")
        .finds("z-index");
    page(
            "stacking by order",
            style + "[[<div id=red></div>|]]<div id=blue></div>[[|<div id=red></div>]]")
        .then(result -> assertThat(result.path("findings")).hasSize(1));
    page(
            "blending",
            style
                + "<div id=red></div><div id=blue style='mix-blend-mode:[[normal|screen]]'></div>")
        .finds("mix-blend-mode");
  }

  private void generated() {
    page("before", "<style>p::before{content:'*';color:[[red|blue]]}</style><p>Name</p>")
        .finds("color");
    page(
            "after",
            "<style>p::after{content:'';display:block;width:[[20px|24px]];border-top:2px solid}</style><p>Name</p>")
        .finds("width");
    page("first letter", "<style>p::first-letter{color:[[red|blue]]}</style><p>Name</p>")
        .finds("color");
    page(
            "first line",
            "<style>p{width:50px} p::first-line{color:[[red|blue]]}</style><p>Two short lines</p>")
        .finds("color");
    page(
            "placeholder",
            "<style>::placeholder{color:[[gray|silver]]}</style><input placeholder=Name>")
        .finds("color");
    page("marker colour", "<style>::marker{color:[[red|blue]]}</style><ul><li>One<li>Two</ul>")
        .finds("color");
    page("marker shape", "<ul style='list-style-type:[[disc|square]]'><li>One<li>Two</ul>")
        .finds("list-style-type");
    page(
            "backdrop",
            "<style>::backdrop{background-color:[[#0003|#0009]]}</style><dialog id=d>Sure?</dialog><script>d.showModal()</script>")
        .finds("background-color");
  }

  private void controls() {
    Consumer<JsonNode> oneFailure =
        result -> {
          assertThat(result.path("outcome").asString()).isEqualTo("drift");
          assertThat(result.path("findings")).hasSize(1);
        };
    page("a ticked box", "<input type=checkbox [[|checked]]>").then(oneFailure);
    page("a slider that moved", "<input type=range value=[[20|60]]>").then(oneFailure);
    page("a progress bar", "<progress max=10 value=[[2|6]]></progress>").then(oneFailure);
    page("a disabled button", "<button [[|disabled]]>Pay</button>")
        .then(result -> assertThat(result.path("outcome").asString()).isEqualTo("drift"));
    page("accent colour", "<input type=radio checked style='accent-color:[[red|green]]'>")
        .finds("accent-color");
    page(
            "a styled slider thumb",
            "<style>input,::-webkit-slider-thumb{appearance:none} ::-webkit-slider-thumb{width:20px;height:20px;background-color:[[red|blue]]}</style><input type=range>")
        .then(oneFailure);
  }

  private void embedded() {
    page(
            "slotted into a shadow root",
            "<div><template shadowrootmode=open><p style='padding-left:[[4px|8px]]'><slot></slot></p></template><b>Name</b></div>")
        .finds("padding-left");
    page("a frame", "<iframe src=inner.html></iframe>")
        .file("inner.html", "<p style='color:[[red|blue]]'>Inside</p>")
        .finds("color");
    page(
            "a sandboxed frame",
            "<iframe sandbox srcdoc=\"<p style='color:[[red|blue]]'>Inside</p>\"></iframe>")
        .finds("color");
    page("svg fill", "<svg width=40 height=40><circle cx=20 cy=20 r=9 fill='[[red|blue]]'/></svg>")
        .then(result -> assertThat(result.path("findings")).hasSize(1));
    page(
            "svg path within the same bounds",
            "<svg width=40 height=40><path d='[[M0 0H40V40z|M0 0V40H40z]]'/></svg>")
        .finds("image");
    page(
            "svg sprite",
            "<svg style='display:none'><symbol id=i><path d='[[M0 0H40V40z|M0 0V40H40z]]'/></symbol></svg><svg width=40 height=40><use href='#i'/></svg>")
        .finds("image");
    page("svg sprite in a file", "<svg width=40 height=40><use href='icons.svg#i'/></svg>")
        .file(
            "icons.svg",
            "<svg xmlns='http://www.w3.org/2000/svg'><symbol id='i'><path d='[[M0 0H40V40z|M0 0V40H40z]]'/></symbol></svg>")
        .slow("icons.svg", 300)
        .finds("image");
    page(
            "svg gradient stop",
            "<svg width=40 height=40><linearGradient id=g><stop stop-color='[[red|green]]'/><stop offset=1 /></linearGradient><rect width=40 height=40 fill='url(#g)'/></svg>")
        .then(result -> assertThat(result.path("findings")).hasSize(1));
  }

  private void pictures() {
    byte[] red = Picture.filled(40, 20, 0xcc0000);
    byte[] blue = Picture.filled(40, 20, 0x0000cc);
    String box = "<div style='height:20px;background:url(%s)'></div>";
    page("another picture at the same URL", "<img src=a.png>")
        .file("a.png", red, blue)
        .finds("image");
    page("another background at the same URL", box.formatted("a.png"))
        .file("a.png", red, blue)
        .then(result ->
            assertThat(result.path("findings").findValuesAsString("property"))
                .singleElement()
                .isIn("image", "background-image"));
    page("the same picture at another URL", "<img src=[[a|b]].png>" + box.formatted("[[a|b]].png"))
        .file("a.png", red, red)
        .file("b.png", red, red)
        .clean();
    page(
            "how a picture fits",
            "<img src=a.png width=40 height=40 style='object-fit:[[fill|contain]]'>")
        .file("a.png", red, red)
        .finds("object-fit");
    page(
            "a canvas",
            "<canvas id=c></canvas><script>c.getContext('2d').fillRect(5,5,[[40|41]],40)</script>")
        .finds("image");
    page(
            "a WebGL canvas",
            "<canvas id=c></canvas><script>const g=c.getContext('webgl');g.clearColor([[1|0]],0,0,1);g.clear(g.COLOR_BUFFER_BIT)</script>")
        .finds("image");
  }

  /** A rule starts with the property that changes. */
  private void boxes(String name, String... rules) {
    page(name, specimens(rules))
        .finds(Stream.of(rules).map(rule -> rule.replaceAll(":.*", "")).toArray(String[]::new));
  }
}
