package dev.specgate.testbed.guard;

import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** One change is one finding, which names what its author changed. */
class OneRowTest extends GalleryTests {
  private static final String WORDS = "Apples Bread Cheese Dates Eggs Flour";
  private static final String PROSE =
      "Orders that are placed before noon leave the warehouse on the same day. ";

  @TestFactory
  Stream<DynamicTest> whateverFollowsIsCounted() {
    grids();
    tables();
    forms();
    lists();
    copy();
    directions();
    components();
    pairs();
    return gallery.tests();
  }

  private void grids() {
    String cards =
        "<main>"
            + each("<div><h3>%s</h3><p>" + PROSE + "</p></div>", WORDS)
            + "</main><p>Below</p>";
    String style =
        "<style>main{display:grid;grid-template-columns:repeat(3,1fr);gap:8px} div{border:1px solid} %s</style>"
            + cards;
    page(
            "grid tracks",
            style.formatted(
                "main{grid-template-columns:repeat(auto-fill,minmax([[180px|240px]],1fr))}"))
        .finds("grid-template-columns");
    page("a grid item spans", style.formatted("div:first-child{grid-column:[[auto|span 2]]}"))
        .finds("grid-column");
    page(
            "one card stretches its row",
            style.formatted("div:nth-child(2) h3{margin-top:[[4px|40px]]}"))
        .finds("margin-top");
    page("a grid becomes a block", style.formatted("main{display:[[grid|block]]}"))
        .finds("display");
    page(
            "a row becomes a column",
            style.formatted("main{display:flex;flex-direction:[[row|column]]}"))
        .finds("flex-direction");
    page("a card is hidden", style.formatted("div:nth-child(2){display:[[block|none]]}"))
        .finds("presence");
    page(
            "a card leaves the flow",
            style.formatted("div:nth-child(2){position:[[static|absolute]]}"))
        .finds("position");
    page(
            "box sizing",
            style.formatted("div{width:200px;padding:9px;box-sizing:[[border-box|content-box]]}"))
        .finds("box-sizing");
    page(
            "the root's font size",
            style.formatted(
                "html{font-size:[[16px|18px]]} main{gap:1rem} div{padding:.5em;border-radius:.25rem;max-width:14rem} h3{font-size:1.5rem;line-height:2rem;letter-spacing:.1em}"))
        .finds("font-size");
    page(
            "a width in characters",
            style.formatted(
                "main{font-family:[[serif|monospace]];font-size:16px} p{max-width:20ch}"))
        .finds("font-family");
  }

  private void tables() {
    String rows = each("<tr><td>%s<td>4.50<td><a href=#>Edit</a>", WORDS);
    String table =
        "<style>table{width:100%%;border-collapse:collapse} td{border-bottom:1px solid} tr:nth-child(even){background:#eee} %s</style><table><tr><th>Name<th>Price<th>%s</table><p>Below</p>";
    page("cell padding", table.formatted("td{padding:[[4px|8px]]}", rows)).finds("padding");
    page("a wider column", table.formatted("th:first-child{width:[[200px|300px]]}", rows))
        .finds("width");
    page("a collapsed border", table.formatted("td{border-bottom-width:[[1px|3px]]}", rows))
        .finds("border-bottom-width");
    page(
            "borders that separate",
            table.formatted("table{border-collapse:[[collapse|separate]]}", rows))
        .finds("border-collapse");
    page(
            "a row in a striped table",
            table.formatted(
                "", "[[|<tr><td>Almonds in honey<td>9.00<td><a href=#>Edit</a>]]" + rows))
        .finds("presence");
    page(
            "a new column",
            table
                .formatted("", each("<tr><td>%s[[|<td>Of %<s]]<td>4.50<td>Edit", WORDS))
                .replace("<th>Price", "[[|<th>Kind]]<th>Price"))
        .finds("presence");
    page(
            "rows in another order",
            table.formatted(
                "",
                "[["
                    + rows
                    + "|"
                    + each(
                        "<tr><td>%s<td>4.50<td><a href=#>Edit</a>",
                        "Flour Dates Eggs Cheese Apples Bread")
                    + "]]"))
        .finds("place");
    page(
            "columns change places",
            table
                .formatted("", each("<tr>[[<td>%s<td>4.50|<td>4.50<td>%<s]]<td>Edit", WORDS))
                .replace("<th>Name<th>Price", "[[<th>Name<th>Price|<th>Price<th>Name]]"))
        .finds("place");
    page(
            "a cell spans",
            table.formatted("", rows + "<tr><td [[|colspan=2]] style='background:tan'>Total"))
        .findsOneOf("width", "colspan");
  }

  private void forms() {
    String form =
        "<style>label{display:block} %s</style><form><label>Name <input value=Ada></label><label>City <input placeholder=Paris></label><label>Size <select><option>Small</select></label><textarea>Hello</textarea><button>Send</button></form><p>Below</p>";
    page("field padding", form.formatted("input{padding-left:[[2px|12px]]}")).finds("padding-left");
    page("field font", form.formatted("input,select,textarea,button{font-size:[[13px|16px]]}"))
        .finds("font-size");
    page("a button loses its native look", form.formatted("button{[[|background-color:tan]]}"))
        .finds("background-color");
    page("a select loses its arrow", form.formatted("select{appearance:[[auto|none]]}"))
        .finds("appearance");
    page("a field is disabled", "<p><input value=Ada [[|disabled]]> <button>Send</button></p>")
        .findsOneOf("color", "background-color", "border-color");
    page("a taller text area", "<textarea rows=[[2|4]]></textarea><p>Below</p>").finds("height");
    page(
            "an error message",
            "<form>"
                + each("<div><label>%s</label><input></div>", "Name City")
                + "[[|<small style='color:red'>Required</small>]]<div><button>Send</button></div></form>")
        .finds("presence");
    page("a field that hides its text", "<input value=secret type=[[text|password]]>")
        .finds("-webkit-text-security");
  }

  private void lists() {
    String items = each("<li>%s", WORDS);
    page("an item in a numbered list", "<ol><li>First[[|<li>Almonds]]" + items + "</ol>")
        .finds("presence");
    page(
            "an item in a counted list",
            "<style>li{display:block;counter-increment:n} li::before{content:counter(n) '. '}</style><ul>[[<li>Almonds|]]"
                + items
                + "</ul>")
        .finds("presence");
    page(
            "one more of the same",
            "<style>i{display:inline-block;width:9px;height:9px;margin:2px;background:gold}</style><p><i></i><i></i><i></i>[[|<i></i>]] Rated</p>")
        .finds("presence");
    page(
            "an item at the end of a divided list",
            "<style>li:not(:last-child){border-bottom:1px solid;margin-bottom:8px}</style><ul>"
                + items
                + "[[|<li>Grapes]]</ul><p>Below</p>")
        .finds("presence");
    page(
            "a crumb with its separator",
            "<style>a+a::before{content:'/';margin:4px}</style><nav>[[|<a>Home</a>]]<a>Shop</a><a>Tea</a></nav>")
        .finds("presence");
    page("an item moves to the end", "<ol>[[<li>Almonds|]]" + items + "[[|<li>Almonds]]</ol>")
        .finds("place");
    page(
            "an item moves to another list",
            "<div style='display:flex'><ul><li>Tea[[<li>Rye|]]<li>Oat</ul><ul><li>Fig[[|<li>Rye]]</ul></div>")
        .finds("place");
    page(
            "a centred menu grows",
            "<nav style='display:flex;justify-content:center;gap:9px'><a>Home</a>[[|<a>Blog</a>]]<a>Shop</a></nav>")
        .finds("presence");
    page("a list that empties", "<h1>Cart</h1><ul>[[" + items + "|]]</ul><p>Below</p>")
        .finds("presence");
    page(
            "the next tab is the active one",
            "<style>a{padding:8px} .on{color:red;border-bottom:2px solid;font-weight:700}</style>\n<a class='tab [[on|]]'>One</a>\n<a class='tab [[|on]]'>Two</a>")
        .finds("font-weight", "font-weight");
  }

  private void copy() {
    page(
            "new words that move nothing",
            "<h1>[[Your cart|Your basket]]</h1><p style='text-align:center'>[[Thanks|Thank you]]</p>")
        .rewords(2);
    page("new words in every row", each("<p>%s</p><p>[[Buy|Add]]</p>", WORDS)).rewords(1);
    page(
            "new words that wrap",
            "<p style='width:300px'>" + PROSE + "[[|" + PROSE + "]]</p><p>Below</p>")
        .finds("text");
    page(
            "new words in a body of fixed height",
            "<style>html,body{height:100%}</style><p style='width:300px'>"
                + PROSE
                + "[[|"
                + PROSE
                + "]]</p><p style='margin-top:900px'>Below</p>")
        .finds("text");
    page("a longer label", "<button>[[Pay|Pay now]]</button><button>Cancel</button>").finds("text");
    page("new words before a link", "<p>[[Read|Please read]] <a href=#>the terms</a> first.</p>")
        .finds("text");
    page("a word in bold", "<p>Orders ship [[today|<b>today</b>]] or tomorrow.</p>")
        .finds("font-weight");
    page("a word becomes a link", "<p>Orders ship [[today|<a href=#>today</a>]] or tomorrow.</p>")
        .findsOneOf("color", "presence", "text-decoration-line");
    page("a line break", "<p>Orders ship[[ |<br>]]today.</p><p>Below</p>").findsOneOf("presence");
    page("a heading of another level", "[[<h2>Cart</h2>|<h3>Cart</h3>]]<p>Below</p>")
        .finds("font-size");
    page(
            "an icon in a button",
            "<button>[[|<svg width=12 height=12><circle r=6 cx=6 cy=6 /></svg>]]Pay</button><a>Help</a>")
        .finds("presence");
  }

  private void directions() {
    String body =
        "<style>li{padding-inline-start:12px;margin-inline-end:4px;border-inline-start:2px solid;border-start-start-radius:4px}</style><ul>"
            + each("<li>%s", WORDS)
            + "</ul>";
    page("the direction flips", "<main dir=[[ltr|rtl]]>" + body + "</main>").finds("direction");
    page(
            "a logical side from right to left",
            "<link rel=stylesheet href=a.css><p dir=rtl>שלום <b>עולם</b></p>")
        .file("a.css", "p {\n  margin-inline-start: [[10px|30px]];\n  margin-inline-end: 5px;\n}")
        .finds("margin-right")
        .atChangeIn("a.css");
  }

  private void components() {
    String tags = each("<x-tag>%s</x-tag>", WORDS) + "<script src=tag.js></script>";
    String script =
        """
        customElements.define('x-tag', class extends HTMLElement {
          connectedCallback() {
            this.attachShadow({ mode: 'open' }).innerHTML = `<style>
              :host { display: inline-block; }
              span {
                padding-left: %s;
                color: var(--tag-ink, black);
              }
            </style><span part=label><slot></slot></span>`;
          }
        });\
        """;
    page("a style inside every instance", tags)
        .file("tag.js", script.formatted("[[3px|7px]]"))
        .finds("padding-left")
        .atChangeIn("tag.js");
    page("a token that reaches into instances", "<link rel=stylesheet href=a.css>" + tags)
        .file("tag.js", script.formatted("3px"))
        .file("a.css", ":root {\n  --tag-ink: [[#111199|#991111]];\n}")
        .finds("color")
        .atChangeIn("a.css");
    page("a part styled from outside", "<link rel=stylesheet href=a.css>" + tags)
        .file("tag.js", script.formatted("3px"))
        .file("a.css", "x-tag::part(label) {\n  padding-left: [[5px|9px]];\n}")
        .finds("padding-left")
        .atChangeIn("a.css");
  }

  private void pairs() {
    page(
            "a change inside what another moved",
            "<h1 style='margin-bottom:[[8px|40px]]'>Cart</h1>\n<div><p>One</p><p style='padding-left:[[0|6px]]'>Two</p></div>")
        .finds("margin-bottom", "padding-left");
    page(
            "two changes that cancel out",
            "<p style='margin:0;padding-top:[[10px|20px]]'>One</p>\n<p style='margin:0;padding-top:[[30px|20px]]'>Two</p><p>Three</p>")
        .finds("padding-top", "padding-top");
    page(
            "a new item and a new colour",
            "<ul>[[|<li>Almonds]]<li>Tea\n<li style='color:[[black|red]]'>Rye<li>Oat</ul>")
        .finds("presence", "color");
    page(
            "a defect beside a refactor",
            "<main style='[[|display:flex;flex-direction:column]]'>\n<div style='height:[[20px|30px]];background:tan'></div>[[<div>One</div>|<section><div>One</div></section>]]<div>Two</div></main>")
        .finds("height");
    page(
            "new words and a new size",
            "<h1>[[Cart|Basket]]</h1>\n<p style='font-size:[[16px|18px]]'>Text</p>")
        .finds("text", "font-size");
  }

  private static String each(String template, String words) {
    return Stream.of(words.split(" ")).map(template::formatted).collect(Collectors.joining());
  }
}
