package dev.specgate.testbed.guard;

import static org.assertj.core.api.Assertions.assertThat;

import dev.specgate.testbed.harness.Reply;
import dev.specgate.testbed.harness.Run;
import dev.specgate.testbed.harness.Scratch;
import dev.specgate.testbed.sites.Npm;
import dev.specgate.testbed.sites.Sass;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import tools.jackson.databind.JsonNode;

/** A finding names the line that its author wrote, whatever built and served it. */
class BlameTest extends GalleryTests {
  private static final String LINKED =
      "<link rel=stylesheet href=a.css><main><p class=note>Text</p></main>";

  @TestFactory
  Stream<DynamicTest> plainStylesheets() {
    page("the declaration that wins", LINKED)
        .file(
            "a.css",
            "p { color: green }\n.note {\n  color: [[red|blue]];\n}\nmain p { color: teal }")
        .finds("color")
        .at("a.css", 3);
    page("important in a layer", LINKED)
        .file(
            "a.css",
            "@layer base {\n  p { color: [[red|blue]] !important }\n}\n.note { color: teal }")
        .finds("color")
        .at("a.css", 2);
    page("inherited", LINKED)
        .file("a.css", "p { margin: 0 }\nmain {\n  font: [[16px|18px]] serif;\n}")
        .finds("font-size")
        .at("a.css", 3);
    page("a chain of variables", LINKED)
        .file(
            "a.css",
            ":root {\n  --red: [[#c00|#900]];\n  --danger: var(--red);\n}\np { color: var(--danger) }")
        .at("a.css", 2);
    page("the middle of a chain", LINKED)
        .file(
            "a.css",
            ":root {\n  --red: #c00; --blue: #00c;\n  --danger: var([[--red|--blue]]);\n}\np { color: var(--danger) }")
        .at("a.css", 3);
    page("nested and imported", LINKED)
        .file("a.css", "@import 'b.css';")
        .file("b.css", "main {\n  & .note {\n    margin-inline-start: [[0|8px]];\n  }\n}")
        .at("b.css", 3);
    page("Windows line ends and a byte order mark", LINKED)
        .file("a.css", "\uFEFF/* é */\r\np {\r\n  color: [[red|blue]];\r\n}\r\n")
        .finds("color")
        .at("a.css", 3);
    page("a style element", "\n<style>\np {\n  color: [[red|blue]];\n}\n</style><p>Text</p>")
        .finds("color")
        .at("index.html", 4);
    page("a sheet that is in no file", LINKED)
        .answer(
            "a.css",
            file ->
                exchange ->
                    Reply.text(
                            "text/css",
                            "p { color: "
                                + gallery.scratch.read("a-sheet-that-is-in-no-file/theme.txt")
                                + " }")
                        .send(exchange))
        .file("theme.txt", "[[red|blue]]")
        .finds("color")
        .namesNoLine();
    return gallery.tests();
  }

  @Test
  void aMinifiedBundleLeadsBackToItsSass() throws IOException {
    Scratch app = gallery.scratch;
    app.write("src/scss/main.scss", "@use 'card';\n")
        .write(
            "src/scss/_card.scss",
            ".card {\n  color: teal;\n\n  &__title {\n    color: navy;\n    margin-top: 16px;\n  }\n}\n")
        .write(
            "public/index.html",
            "<link rel=stylesheet href=app.css><div class=card>Card<h2 class=card__title>Title</h2></div>")
        .write(".gitignore", "/public/app.css*\n")
        .config(
            """
            { "app": { "static": "public" }, "screens": { "page": { "viewports": { "desktop": { "width": 800, "height": 600 } } } } }\
            """);
    Sass.compile(app.root(), "src/scss/main.scss", "public/app.css");
    app.specgate().run("accept", "--reason", "Before").expect(0);
    app.commit("Accept");
    app.branch("change").replace("src/scss/_card.scss", "16px", "56px").commit("Move the title");
    Sass.compile(app.root(), "src/scss/main.scss", "public/app.css");

    assertThat(blamed(app.specgate().run("guard", "--json").expect(1)))
        .containsExactly("margin-top src/scss/_card.scss:6");
  }

  @Test
  void stylesThatViteInjectsLeadBackToTheirFiles() throws IOException {
    Scratch app = viteApp();
    app.specgate().run("accept", "--reason", "Before").expect(0);
    app.commit("Accept");
    app.replace("src/plain.css", "4px", "8px")
        .replace("src/tokens.css", "#c00", "#00c")
        .replace("src/badge.module.css", "0.9", "0.5")
        .replace("src/_title.scss", "1px", "3px")
        .replace("index.html", "rounded-sm", "rounded-xl");

    Run guard = app.specgate().run("guard", "--json").expect(1);
    assertThat(blamed(guard))
        .as(guard.out())
        .hasSize(5)
        .contains(
            "padding-left src/plain.css:4",
            "color src/tokens.css:2",
            "opacity src/badge.module.css:3",
            "letter-spacing src/_title.scss:5");
    JsonNode utility =
        guard.findings().stream()
            .filter(f -> f.path("property").asString().equals("border-radius"))
            .findFirst()
            .orElseThrow();
    assertThat(utility.path("rule").asString()).contains("rounded-xl");
    assertThat(utility.at("/source/path").asString()).isIn("", "index.html");
  }

  private Scratch viteApp() throws IOException {
    Scratch app = gallery.scratch;
    Files.createSymbolicLink(
        app.path("node_modules"),
        Npm.install("vite@8.3.4", "@tailwindcss/vite@4.3.5", "tailwindcss@4.3.5", Sass.PACKAGE));
    return app.write(".gitignore", "node_modules\n.vite\n")
        .write(
            "vite.config.mjs",
            "import tailwind from '@tailwindcss/vite';\nexport default { cacheDir: '.vite', plugins: [tailwind()] };\n")
        .write(
            "index.html",
            """
            <!doctype html>
            <h1 class="title">Title</h1><p class="plain">Plain</p><p class="token">Token</p><p id="badge">Badge</p>
            <div class="h-10 bg-teal-600 rounded-sm"></div>
            <script type="module" src="/src/main.js"></script>\
            """)
        .write(
            "src/main.js",
            """
            import './utilities.css';
            import './plain.css';
            import './theme.scss';
            import styles from './badge.module.css';
            document.getElementById('badge').className = styles.badge;\
            """)
        .write("src/utilities.css", "@import 'tailwindcss';\n")
        .write("src/tokens.css", ":root {\n  --danger: #c00;\n}\n")
        .write(
            "src/plain.css",
            "@import './tokens.css';\n\n.plain {\n  padding-left: 4px;\n}\n.token {\n  color: var(--danger);\n}\n")
        .write("src/badge.module.css", ".badge {\n  font-style: italic;\n  opacity: 0.9;\n}\n")
        .write("src/theme.scss", "@use 'title';\n")
        .write(
            "src/_title.scss",
            "// Comments and nesting shift the lines.\n$size: 20px;\nh1 {\n  &.title {\n    letter-spacing: 1px;\n    font-size: $size;\n  }\n}\n")
        .config(
            """
            { "app": { "url": "http://127.0.0.1:%d/", "command": "node_modules/.bin/vite --host 127.0.0.1 --strictPort --port %<d" },
              "screens": { "page": { "viewports": { "desktop": { "width": 800, "height": 600 } } } } }\
            """
                .formatted(freePort()));
  }

  private static List<String> blamed(Run guard) {
    return guard.findings().stream()
        .map(f -> f.path("property").asString() + " " + Exhibit.source(f))
        .toList();
  }
}
