package dev.specgate.testbed.guard;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * The picture makes sure: it fails what no listed property shows, and clears what shows nowhere.
 */
class PaintTest extends GalleryTests {
  private static final String CROSS =
      "<svg width=40 height=40><path d='M5 20H35M20 5V35' stroke=black stroke-width=1.5 /></svg>";

  private static final String DATE =
      "<style>#date::-webkit-datetime-edit-text { color: [[black|red]]; font-weight: 700 }</style><input id=date type=date value=2027-01-05>";

  /** The browser draws the row of a list box from the option, which is not measured. */
  private static final String LIST =
      "<select id=list size=2><option style='background:[[white|navy]]'>One<option>Two</select>";

  @TestFactory
  Stream<DynamicTest> withTheReferencePicture() {
    return everyCase();
  }

  @TestFactory
  Stream<DynamicTest> withOnlyTheFingerprint() {
    gallery.settings.put("pictures", false);
    return everyCase();
  }

  private Stream<DynamicTest> everyCase() {
    unlistedPaint();
    namedKinds();
    besideOtherChanges();
    cleared();
    leftOut();
    return gallery.tests();
  }

  private void unlistedPaint() {
    page("paint that nothing measures", "<p>Choose</p>\n" + LIST)
        .finds("paint")
        .says("selector", "#list")
        .at("index.html", 2);
    page("far down a long page", "<div style='height:17000px'></div>\n" + LIST)
        .finds("paint")
        .says("selector", "#list");
    page(
            "deep in a scrolling box",
            "<div style='height:200px;overflow:auto'><div style='height:900px'></div>\n"
                + LIST
                + "</div>")
        .finds("paint")
        .says("selector", "#list");
    page(
            "a property with no row",
            "<div style='height:40px;width:90px;background:teal;-webkit-box-reflect:[[below|right]]'></div><p style='height:99px'>")
        .finds("-webkit-box-reflect")
        .atChangeIn("index.html");
    page(
            "in a box that starts at its end",
            "<div style='height:99px;overflow:auto;display:flex;flex-direction:column-reverse'><div><p>Old</p>"
                + LIST
                + "<p style='height:400px'></p></div></div>")
        .finds("paint");
    page(
            "under a banner",
            "<div style='height:520px'></div>"
                + LIST
                + "<p style='height:900px'></p><div style='position:fixed;inset:500px 0 0;background:tan'></div>")
        .finds("paint")
        .says("selector", "#list");
    page(
            "left of a right-to-left page",
            "<body dir=rtl><div style='width:1200px;text-align:left'>" + LIST + "</div>")
        .finds("paint")
        .says("selector", "#list");
    page(
            "a faint change beside a tolerated one",
            "<div style='padding:9px;background:linear-gradient([[to bottom,|]]white,tan);line-height:[[20px|20.001px]]'>"
                + LIST.replace("navy", "silver")
                + "</div>")
        .finds("paint");
    page("a part of a control", DATE).finds("color").says("note", "::-webkit-datetime-edit-text");
  }

  private void namedKinds() {
    String sprite =
        "<svg style='display:none'><symbol id=s viewBox='0 0 8 8'><rect class=r width=8 height=8 fill=currentColor /></symbol></svg>";
    page(
            "a sprite turns white",
            sprite + "<svg width=16 height=16 style='color:[[navy|white]]'><use href=#s /></svg>")
        .finds("color")
        .says("want", "#000080");
    page(
            "a rule for a sprite",
            "<style>.r { fill: [[navy|teal]] }</style>"
                + sprite
                + "<svg width=16 height=16><use href=#s /></svg>")
        .finds("fill")
        .says("got", "#008080");
    page(
            "the canvas",
            "<style>body { background: navy; color: white } [[|html { background: white }]]</style><p>Night</p>")
        .finds("background-color")
        .says("want", "#000080");
    page(
            "a ring that is cut off",
            "<div style='margin:20px;width:80px;overflow:[[visible|hidden]]'><div style='height:30px;outline:3px solid blue'></div></div>")
        .finds("overflow");
    page("the range of a slider", "<input type=range value=40 max=[[100|50]]>")
        .findsOneOf("max", "x");
    page(
            "the backdrop of a popover",
            "<style>::backdrop { background: [[#0004|#000c]] }</style><div popover id=p>Hi</div><script>p.showPopover()</script>")
        .finds("background-color");
    page("changed words", "<p>Total: <b>[[19.00|NaN]]</b></p>")
        .finds("text")
        .says("severity", "medium");
    page("missing translations", "<p>[[Home|nav.home]]</p><p>[[Shop|nav.shop]]</p>")
        .finds("text")
        .says("consequences", "1");
  }

  private void besideOtherChanges() {
    for (String style :
        List.of("background-color:[[#fff|#eef]]", "box-shadow:0 0 [[4px|8px]] black")) {
      String property = style.split(":", -1)[0];
      page(
              "paint in a box with a new " + property,
              "<div style='margin:40px;padding:60px;%s'>\n%s</div>".formatted(style, LIST))
          .finds(property, "paint");
    }
    for (String push : List.of("24px", "10.4px")) {
      page(
              "paint in a section that is pushed by " + push,
              "<section style='background:#eee;padding:20px;margin-top:[[0|%s]]'>\n<h2>Title</h2>\n%s</section>"
                  .formatted(push, LIST))
          .finds("margin-top", "paint");
      page(
              "only a section that is pushed by " + push,
              "<body style='background:linear-gradient(white,tan)'><section style='margin-top:[[0|%s]];padding:9px;border-radius:9px;box-shadow:0 4px 9px;background:#fff8'><h2>Title</h2>%s<input type=range></section>"
                  .formatted(push, CROSS))
          .finds("margin-top");
    }
  }

  private void cleared() {
    page(
            "under an opaque overlay",
            "<p style='color:[[red|blue]]'>Under</p><div style='position:absolute;inset:0;background:white'></div>")
        .clean();
    page(
            "an underline spelled out",
            "<p style='font:12px sans-serif;text-decoration:underline [[auto|1px]]'>Link</p>")
        .clean();
    page(
            "cleared in a section that is pushed",
            "<section style='padding-top:[[0|24px]]'>\n<p style='font:12px sans-serif;text-decoration:underline [[auto|1px]]'>Link</p></section>")
        .finds("padding-top");
    page(
            "one level of rounding",
            "<div style='height:300px;background:linear-gradient([[#336699|#34679a]],[[#cc9966|#cd9a67]])'></div>")
        .clean();
    page(
            "under a banner that scrolling lifts",
            "<p style='margin:540px 0 900px;color:[[red|blue]]'>Under</p><div style='position:fixed;inset:500px 0 0;background:white'></div>")
        .finds("color");
  }

  private void leftOut() {
    String noise =
        "<div class=live style='height:40px'><div style='height:90px;width:30px;background:[[red|blue]]'></div></div>";
    page("ignored content that overflows", noise)
        .with("{'capture': {'ignore': ['.live']}}")
        .clean();
    page("a masked list", LIST).with("{'capture': {'mask': ['#list']}}").clean();
    page("a style under a mask", "<p class=name style='color:[[red|blue]]'>Ada</p>")
        .with("{'capture': {'mask': ['.name']}}")
        .finds("color");
    page(
            "white words over ignored content",
            "<div class=live style='height:80px;background:black'></div><p style='position:absolute;top:0;color:white'>[[Sale|Sold]]</p>")
        .with("{'capture': {'ignore': ['.live']}}")
        .finds("text");
  }
}
