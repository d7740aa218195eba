package dev.specgate.testbed.guard;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** What the starters of Vite, Next.js and Storybook do, without installing them. */
class StartersTest extends GalleryTests {
  private static final String LINK = "<link rel=stylesheet href=a.css>";

  @TestFactory
  Stream<DynamicTest> pullRequestsReadWell() {
    devServers();
    tints();
    newSections();
    modules();
    return gallery.tests();
  }

  private void devServers() {
    page(
            "toolbars",
            """
            <p>Text</p><div id=nuxt-devtools-container>[[12|1340]] ms</div>
            <nextjs-portal style="position: fixed; inset: 0; background: red"></nextjs-portal>
            <script>setTimeout(() => document.body.insertAdjacentHTML("beforeend",
              "<astro-dev-toolbar>[[No issues|1 issue]]</astro-dev-toolbar>"), 500)</script>\
            """)
        .clean();
    AtomicBoolean cold = new AtomicBoolean(true);
    page("a script that is held back once", "<body><script src=a.js></script>")
        .with("{'capture': {'timeout': 10}}")
        .file("a.js", "document.body.append('Bundled')")
        .answer(
            "a.js",
            file ->
                exchange ->
                    (cold.getAndSet(false) ? file.after(Duration.ofSeconds(15)) : file)
                        .send(exchange))
        .clean()
        .locks("Bundled");
  }

  private void tints() {
    String body = LINK + "<h1>Edit <code>this</code></h1>";
    String tint = "code { background: color-mix(in srgb, currentColor 30%, transparent) }";
    page("a tint of the text colour", body)
        .file("a.css", "h1 {\n  color: [[#000|#1d4ed8]];\n}\n" + tint)
        .finds("color")
        .at("a.css", 2);
    page("a tint of a token", body)
        .file("a.css", ":root {\n  --ink: [[#111|#b91c1c]];\n}\nh1 { color: var(--ink) }\n" + tint)
        .finds("color")
        .at("a.css", 2);
  }

  private void newSections() {
    page(
            "a section with no name",
            "<p>Intro</p>\n[[|<section>\n<h2>Need help?</h2>\n<p>Ask us</p>\n</section>\n]]<p>End</p>")
        .finds("presence")
        .at("index.html", 2);
    page(
            "a section with its own styles",
            LINK + "<p>Intro</p>\n[[|<aside class=offer>Half price</aside>\n]]<p>End</p>")
        .file("a.css", "p { margin: 0 }\n[[|.offer {\n  display: flex;\n}\n]]")
        .finds("presence")
        .at("index.html", 2)
        .then(result -> assertThat(result.findValuesAsString("rule")).isEmpty());
  }

  private void modules() {
    for (String generated :
        new String[] {"page-module___8aEwW__card", "page_card__x7Kq2", "_card_1h9zk_12"}) {
      page("module " + generated, LINK + "<p class=" + generated + ">Text</p>")
          .file("a.css", "." + generated + " { color: [[red|blue]] }")
          .says("key", "p.card")
          .says("rule", ".card")
          .says("selector", generated);
    }
    page("a BEM name", "<p class=my_card__title style='color: [[red|blue]]'>Text</p>")
        .says("key", "p.my_card__title");
    page("another class of a module", LINK + "<p>Text</p><script src=a.js></script>")
        .file("a.css", "._calm_1h9zk_1 { color: teal }\n._loud_1h9zk_2 { color: maroon }")
        .file(
            "a.js",
            """
            const styles = { calm: "_calm_1h9zk_1", loud: "_loud_1h9zk_2" };
            document.querySelector("p").className = styles.[[calm|loud]];\
            """)
        .finds("color")
        .at("a.js", 2);
  }
}
