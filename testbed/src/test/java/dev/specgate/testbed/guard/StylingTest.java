package dev.specgate.testbed.guard;

import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * One edit is one finding with its line, however the page is styled. The pages share a repository,
 * so each edit has to be told from all the others.
 */
class StylingTest extends GalleryTests {
  private static final String BUILT = "<link rel=stylesheet href=dist/app.css>\n";
  private static final String LINKED = "<link rel=stylesheet href=a.css>\n";

  @TestFactory
  Stream<DynamicTest> theEditedLineIsNamed() {
    utilities();
    bundles();
    stylesInScripts();
    wholeRules();
    return gallery.tests();
  }

  private void utilities() {
    String sheet =
        """
        .p-2{padding:8px}.p-4{padding:16px}.px-2{padding-inline:8px}.px-6{padding-inline:24px}.bg-tan{background:tan}.bg-teal{background:teal}
        .text-sm{font-size:14px;line-height:20px}.text-lg{font-size:18px;line-height:28px}.italic{font-style:italic}.flex{display:flex}
        :where(.space-y-2>:not(:last-child)){margin-bottom:8px}:where(.space-y-6>:not(:last-child)){margin-bottom:24px}
        .dark .dark\\:bg-black{background:black}.dark .dark\\:text-white{color:white}.mt-1{margin-top:4px}.mt-9{margin-top:36px}
        @media (min-width:600px){.md\\:w-1\\/2{width:50%}.md\\:w-1\\/3{width:33%}}\
        """;
    utility(
            "a utility with two properties",
            sheet,
            "<p class='bg-tan [[text-sm|text-lg]]'>One</p>\n<p>Two</p>")
        .finds("font-size")
        .says("rule", "text-lg");
    utility(
            "a utility on the parent",
            sheet,
            "<div class='[[space-y-2|space-y-6]]'>\n<div>One</div>\n<div>Two</div>\n<div>Three</div></div>")
        .finds("margin-bottom");
    utility("two utilities on one line", sheet, "<p class='[[p-2 bg-tan|p-4 bg-teal]]'>One</p>")
        .finds("padding", "background-color");
    utility(
            "a utility is dropped",
            sheet,
            "<div class='[[flex |]]px-2'>\n<p>One</p><p>Two</p></div>")
        .finds("display");
    utility("a responsive utility", sheet, "<p class='bg-tan [[md:w-1/2|md:w-1/3]]'>One</p>")
        .finds("width")
        .says("rule", "md:w-1/3");
    utility(
            "one utility on two lines",
            sheet,
            "<h1 class='italic [[mt-1|mt-9]]'>One</h1>\n<div class='px-6 [[|mt-9]]'>Two</div>")
        .finds("margin-top", "margin-top");
    utility(
            "a theme class far above",
            sheet,
            "<main class='app [[|dark]]'>\n<div class='dark:bg-black'>\n<p class='dark:text-white'>One</p></div></main>")
        .findsOneOf("background-color", "color");
    page(
            "a utility's value in its config",
            BUILT + "<p class=text-brand>One</p><p class=bg-brand>Two</p>")
        .file(
            "dist/app.css",
            ".text-brand{color:rgb([[14 165 233|2 132 199]])}.bg-brand{background-color:rgb([[14 165 233|2 132 199]])}")
        .file(
            "tailwind.config.js",
            "export default {\n  colors: {\n    brand: '[[#0EA5E9|#0284C7]]',\n  },\n};")
        .findsOneOf("color", "background-color")
        .atChangeIn("tailwind.config.js");
  }

  private Exhibit utility(String name, String sheet, String body) {
    return page(name, BUILT + body).file("dist/app.css", sheet).atChangeIn("index.html");
  }

  private void bundles() {
    page("a bundle with no source map", BUILT + "<p class=lede>One</p><p class=fine>Two</p>")
        .file("dist/app.css", ".lede{margin:[[.5rem|2.5rem]] 0 0}.fine{color:gray}")
        .file(
            "src/lede.css",
            ".lede {\n  margin: 0;\n  margin-top: [[0.5rem|2.5rem]];\n}\n.fine {\n  color: gray;\n}")
        .finds("margin-top")
        .atChangeIn("src/lede.css");
    page(
            "a bundled CSS module",
            "<link rel=stylesheet href=dist/app.css><script src=dist/app.js></script>")
        .file(
            "dist/app.js",
            "document.write('<p class=_price_[[1x9ab|k3j2z]]_1>One</p><p class=_unit_[[1x9ab|k3j2z]]_5>Two</p>')")
        .file(
            "dist/app.css",
            "._price_[[1x9ab|k3j2z]]_1{font-weight:[[400|700]]}._unit_[[1x9ab|k3j2z]]_5{color:gray}")
        .file(
            "src/Price.module.css",
            ".price {\n  font-weight: [[normal|bold]];\n}\n\n.unit {\n  color: gray;\n}")
        .finds("font-weight")
        .atChangeIn("src/Price.module.css");
    page("a Sass variable with no source map", BUILT + "<p class=a>One</p><p class=b>Two</p>")
        .file("dist/app.css", ".a{padding-left:[[11px|17px]]}.b{margin-top:[[11px|17px]]}")
        .file("src/_space.scss", "// Spacing\n$gutter: [[11px|17px]];")
        .findsOneOf("padding-left", "margin-top")
        .atChangeIn("src/_space.scss");
    page("a declaration deleted from a bundle", BUILT + "<p class=hint>One</p>")
        .file("dist/app.css", ".hint{color:gray[[;text-transform:uppercase|]]}")
        .file("src/hint.scss", ".hint {\n  color: gray;\n[[  text-transform: uppercase;\n|]]}")
        .finds("text-transform")
        .atChangeIn("src/hint.scss");
    page("a bundle whose source did not change", BUILT + "<p class=vendor>One two</p>")
        .file("dist/app.css", ".vendor{word-spacing:[[1px|13px]]}")
        .finds("word-spacing")
        .namesNoLine();
  }

  private void stylesInScripts() {
    String runtime =
        """
        <body><script>
        const sheet = document.head.appendChild(document.createElement('style')).sheet;
        function styled(words, css) {
          if (css.trim === undefined) css = Object.entries(css).map(([k, v]) => k.replace(/[A-Z]/, '-$&') + ':' + v + (v.trim ? '' : 'px')).join(';');
          const name = 'css-' + [...css].reduce((hash, c) => (hash * 31 + c.charCodeAt()) >>> 0, 7).toString(36);
          sheet.insertRule(`.${name}{${css}}`);
          document.write(`<p class=${name}>${words}</p>`);
        }</script><script src=app.js></script>\
        """;
    page("a template of styles", runtime)
        .file("app.js", "styled('One', `\n  color: [[#A01|#10A]];\n  padding: 4px;\n`);")
        .finds("color")
        .atChangeIn("app.js");
    page("an object of styles", runtime)
        .file("app.js", "styled('One', {\n  color: 'navy',\n  paddingLeft: [[14|22]],\n});")
        .finds("padding-left")
        .atChangeIn("app.js");
    page("a theme in a script", runtime)
        .file(
            "app.js",
            "const theme = {\n  accent: '[[#7c3aed|#db2777]]',\n};\nstyled('One', { color: theme.accent });\nstyled('Two', { border: `1px solid ${theme.accent}` });")
        .findsOneOf("color", "border-color")
        .atChangeIn("app.js");
    page("two edits to one component", runtime)
        .file(
            "app.js",
            "styled('One', `\n  opacity: [[0.95|0.55]];\n  letter-spacing: [[1px|2.5px]];\n`);")
        .finds("opacity", "letter-spacing")
        .atChangeIn("app.js");
    page("a picture's address", "<p>One</p>\n<img src=[[a|b]].png alt='A fern'>")
        .file("a.png", Picture.filled(9, 9, 0), Picture.filled(9, 9, 0))
        .file("b.png", Picture.filled(9, 9, 255), Picture.filled(9, 9, 255))
        .finds("image")
        .atChangeIn("index.html");
    page("a style attribute", "<p>One</p>\n<p style='color: [[#123|#C21]]'>Two</p>")
        .finds("color")
        .atChangeIn("index.html");
  }

  private void wholeRules() {
    String body =
        LINKED
            + "<nav class=%s><a class=%<s-link>One</a><a class=%<s-link>Two</a></nav><p>Below</p>";
    String wide =
        "@media (min-width: [[%s]]) {\n  .%s {\n    display: flex;\n    padding: 12px;\n  }\n  .%<s-link {\n    color: teal;\n  }\n}";
    page("a breakpoint that now applies", body.formatted("top"))
        .file("a.css", wide.formatted("900px|700px", "top"))
        .findsOneOf("display", "padding", "color")
        .atChangeIn("a.css");
    page("a breakpoint that no longer applies", body.formatted("side"))
        .file("a.css", wide.formatted("720px|920px", "side"))
        .findsOneOf("display", "padding", "color")
        .atChangeIn("a.css");
    String rule = "p {\n  margin: 0;\n}\n.[[%s]] {\n  color: teal;\n  margin-left: 9px;\n}";
    page("a selector that no longer matches", body.formatted("foot"))
        .file("a.css", rule.formatted("foot-link|foot-lnk"))
        .findsOneOf("color", "margin-left")
        .atChangeIn("a.css");
    page("a selector that now matches", body.formatted("tabs"))
        .file("a.css", rule.formatted("tabs-item|tabs a"))
        .findsOneOf("color", "margin-left")
        .atChangeIn("a.css");
    page("a rule is deleted", body.formatted("crumb"))
        .file(
            "a.css",
            "nav {\n  margin: 0;\n}\n[[.crumb-link {\n  color: teal;\n  margin-left: 9px;\n}\n|]]p {\n  margin: 0;\n}")
        .findsOneOf("color", "margin-left")
        .atChangeIn("a.css");
    page("a token is deleted", body.formatted("pill"))
        .file(
            "a.css",
            ":root {\n[[  --pill-ink: teal;\n|]]  --other: 1px;\n}\n.pill {\n  color: var(--pill-ink);\n}")
        .finds("color")
        .atChangeIn("a.css");
    page("an edit that another rule overrides", body.formatted("menu"))
        .file(
            "a.css",
            """
            .menu a {
              color: [[navy|maroon]];
            }
            p {
              margin: 0;
            }
            """)
        .file("unused.css", ".other {\n  color: [[navy|maroon]];\n}")
        .finds("color")
        .atChangeIn("a.css");
  }
}
