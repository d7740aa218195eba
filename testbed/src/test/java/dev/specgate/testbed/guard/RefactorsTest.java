package dev.specgate.testbed.guard;

import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** What nobody can see is not drift. */
class RefactorsTest extends GalleryTests {
  @TestFactory
  Stream<DynamicTest> nothingIsReported() {
    spellings();
    idleValues();
    otherLayouts();
    otherMarkup();
    unseenParts();
    return gallery.tests();
  }

  private void spellings() {
    boxes(
        "colour syntax",
        "color: [[#c00|rgb(80% 0% 0%)]]",
        "background: [[teal|hsl(180 100% 25.1%)]]",
        "background: [[#3b82f6|oklch(0.6231 0.188 259.81)]]",
        "background: [[rgba(0,0,0,.2)|color-mix(in oklab, black 20%, transparent)]]",
        "background: [[rgba(0,0,0,.2)|#ccc]]",
        "border: 1px solid [[currentColor|black]]");
    boxes(
        "units",
        "padding: [[8px|0.5rem]]",
        "width: [[80px|10vw]]; background: tan",
        "line-height: [[1.5|24px]]",
        "margin[[-left|-inline-start]]: 8px",
        "border-radius: [[9999px|calc(infinity * 1px)]]; background: tan",
        "[[transform: rotate(10deg)|rotate: 10deg]]",
        "transform: [[translateX(8px) scale(0.9)|matrix(0.9, 0, 0, 0.9, 8, 0)]]",
        "[[transform: translateY(4px)|translate: 0 4px]]");
    boxes(
        "gradients",
        "background: linear-gradient([[to right|90deg]], red, blue)",
        "background: linear-gradient([[180deg, |]]red, blue)",
        "background: linear-gradient(red[[| 0%]], blue[[| 100%]])",
        "background: linear-gradient([[-90deg|to left]], red, blue)",
        "background: radial-gradient([[|ellipse at center, ]]red, blue)");
  }

  private void idleValues() {
    boxes(
        "values that paint nothing",
        "[[|filter: blur(0) brightness(1)]]",
        "[[|transform: translateZ(0); will-change: transform]]",
        "[[|box-shadow: 0 0 #0000, 0 0 0 0 red]]",
        "[[|outline: 2px solid transparent]]",
        "[[|border: 0 solid red]]",
        "[[|text-decoration-color: red]]",
        "[[|overflow: hidden; text-overflow: ellipsis; white-space: nowrap]]",
        "[[|z-index: 3; isolation: isolate]]",
        "[[|background: white]]",
        "[[|border-radius: 8px]]",
        "[[|min-width: 10px; max-width: 900px]]",
        "[[|font-variant-numeric: tabular-nums]]; font-family: monospace",
        "[[|contain: paint]]",
        "background: linear-gradient(red, blue) [[|no-repeat center]]");
    byte[] photo = Picture.filled(40, 20, 0xcc0000);
    page(
            "fits that change nothing",
            """
            <img src=a.png width=80 height=40 style='[[|object-fit:cover]]'>
            <div style='height:50px;background:url(a.png) center/cover [[|no-repeat]]'></div>\
            """)
        .file("a.png", photo, photo)
        .clean();
  }

  private void otherLayouts() {
    String cards = "<main><div>One</div><div>Two</div><div>Three</div></main><p>Below</p>";
    String card = "<style>div{background:tan;height:40px;box-sizing:border-box}";
    page(
            "flex to grid",
            card
                + "main{gap:10px;[[display:flex} div{flex:1|display:grid;grid-template-columns:repeat(3,1fr)]]}</style>"
                + cards)
        .clean();
    page(
            "floats to flex",
            card
                + "div{width:25%;[[float:left} main{overflow:hidden|} main{display:flex]]}</style>"
                + cards)
        .clean();
    page(
            "margins to gap",
            card + "[[div+div{margin-top:12px}|main{display:grid;gap:12px}]]</style>" + cards)
        .clean();
    page("padding to margins", card + "[[main{padding:0 20px}|div{margin:0 20px}]]</style>" + cards)
        .clean();
    page(
            "another way to centre",
            "<div style='height:200px;[[position:relative|display:grid;place-items:center]]'><p style='margin:0;width:100px;height:40px;background:tan;[[position:absolute;top:50%;left:50%;transform:translate(-50%,-50%)|]]'>Middle</p></div>")
        .clean();
    page(
            "source order undone by order",
            "<div style='display:flex'>[[<b>One</b><i>Two</i>|<i style='order:2'>Two</i><b>One</b>]]</div>")
        .clean();
    page(
            "a table to a grid",
            """
            <style>table{border-spacing:0} td,span{padding:0;width:100px;height:18px}</style>
            [[<table><tr><td>Tea<td>4<tr><td>Rye<td>6</table>|<div style='display:grid;grid-template-columns:100px 100px'><span>Tea</span><span>4</span><span>Rye</span><span>6</span></div>]]\
            """)
        .clean();
    page(
            "a border moves to the neighbour",
            card
                + "[[div:not(:last-child){border-bottom|div+div{border-top]]:1px solid} div{box-sizing:content-box;background:none}</style>"
                + cards)
        .clean();
  }

  private void otherMarkup() {
    page(
            "semantic tags",
            """
            <style>*{margin:0;padding:0;font:16px serif;list-style:none} .go{all:unset;display:inline-block;background:tan;padding:4px}</style>
            [[<div><div>Shop</div><div><div>Tea</div><div>Rye</div></div><span class=go>Pay</span></div>|<header><h1>Shop</h1><nav><ul><li>Tea<li>Rye</ul></nav><button class=go>Pay</button></header>]]\
            """)
        .clean();
    page(
            "classes to utilities",
            """
            <style>[[.card{padding:8px;border:1px solid black;color:navy} .card p{font-weight:700}|.p-2{padding:8px} .border{border:1px solid} .navy{color:navy} .bold{font-weight:700}]]</style>\
            """
                + "<div class='[[card|p-2 border]]'><p class='[[|navy bold]]'>Tea</p></div>"
                    .repeat(4))
        .clean();
    page(
            "light markup to a web component",
            """
            [[<div style='border:1px solid;padding:8px'><b>Title</b><p>Body</p></div>|<x-card style='display:block'><template shadowrootmode=open><div style='border:1px solid;padding:8px'><slot name=t></slot><slot></slot></div></template><p>Body</p><b slot=t>Title</b></x-card>]]\
            """)
        .clean();
    page(
            "a dialog moves to a portal",
            """
            <style>aside{position:fixed;top:200px;left:200px;background:tan}</style>
            <main><p>Text</p>[[<aside>Sure? <b>Yes</b></aside>|]]<p>More</p></main>[[|<div id=portal><aside>Sure? <b>Yes</b></aside></div>]]\
            """)
        .clean();
    page(
            "words cut differently",
            "<p>[[Total: 12 items in your cart|<span>Total:</span> <!-- -->12<!-- --> <span>items in</span> your cart]]</p><p style='width:90px'>[[Words that wrap over lines|Words <span>that wrap</span> over lines]]</p>")
        .clean();
    page(
            "a pseudo-element becomes an element",
            """
            <style>[[p::before|i]]{content:'';display:inline-block;width:8px;height:8px;background:red} [[h2::after{content:'*'}|]]</style>
            <p>[[|<i></i>]]Online</p><h2>Name[[|<span>*</span>]]</h2>\
            """)
        .clean();
    page(
            "a rule becomes a border",
            "<style>p{margin:0}</style><p>One</p>[[<hr style='margin:0;border:0;height:1px;background:gray'><p>|<p style='border-top:1px solid gray'>]]Two</p>")
        .clean();
    page("capitals by style", "<p style='[[|text-transform:uppercase]]'>[[SALE|Sale]]</p>").clean();
    page(
            "an optimised drawing",
            "<svg width=40 height=40 viewBox='0 0 40 40'>[[<title>Icon</title><g><path d='M 0.0,0.0 L 40,0 L 40,40 Z' fill='#ff0000'/></g>|<path fill='red' d='M0 0L40 0L40 40Z'/>]]</svg>")
        .clean();
    page(
            "generated ids",
            "<form>[[<label for=:r1:>Name</label><input id=:r1:><label for=:r2:>City</label><input id=:r2:>|<label for=:r2:>Name</label><input id=:r2: required><label for=:r3:>City</label><input id=:r3: type=text>]]</form>")
        .clean();
  }

  private void unseenParts() {
    page(
            "for screen readers",
            "<p>Cart[[|<span style='position:absolute;width:1px;height:1px;overflow:hidden;clip:rect(0,0,0,0)'>3 items</span>]]</p>[[|<a href=# style='position:absolute;left:-9999px'>Skip</a><div aria-live=polite></div>]]")
        .clean();
    page(
            "closed things",
            """
            <p style='opacity:0;color:[[red|blue]]'>Tip</p><div style='height:0;overflow:hidden'><p>[[One|Two]]</p></div>
            <nav style='position:fixed;top:0;width:200px;transform:translateX(-100%);background:[[red|blue]]'>Drawer</nav>
            <div style='transform:scale(0);background:[[red|blue]]'>Menu</div><select><option>Tea<option>Barley<option>[[Rye|Oat]]</select>\
            """)
        .clean();
  }

  private void boxes(String name, String... rules) {
    page(name, specimens(rules)).clean();
  }
}
