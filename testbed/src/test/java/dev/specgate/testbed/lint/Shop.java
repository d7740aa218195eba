package dev.specgate.testbed.lint;

import dev.specgate.engine.config.Project;
import dev.specgate.testbed.harness.Run;
import dev.specgate.testbed.harness.Scratch;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A small page with a consistent design language and one one-off, its title. */
final class Shop {
  static final String CSS =
      """
      body { margin: 0; font: 16px/1.5 sans-serif; color: #222222; }
      h1 { margin: 0; font-size: 31px; }
      p { margin: 0; }
      .card { padding: 16px; margin-bottom: 8px; border: 1px solid #dddddd; border-radius: 8px; }
      .btn { height: 40px; padding: 0 16px; border: 0; border-radius: 4px; font: inherit; color: #ffffff; }
      .primary { background: #2563eb; }
      .danger { background: #dc2626; }
      .title { font-size: 20px; }
      """;
  static final String CARD =
      "<div class='card'><p class='title'>%s</p><p>In stock</p><button class='btn primary'>Buy</button><button class='btn danger'>Drop</button></div>\n";

  private Shop() {}

  static Scratch in(Path folder) {
    return Scratch.in(folder)
        .page(
            "<!doctype html><link rel='stylesheet' href='app.css'><h1>Shop</h1>\n"
                + CARD.formatted("Tea")
                + CARD.formatted("Jam")
                + "<!-- end -->")
        .write("app.css", CSS);
  }

  static Scratch accepted(Scratch shop) {
    shop.specgate().run("accept", "--reason", "First look").expect(0);
    shop.commit("Accept");
    return shop;
  }

  static void configure(Scratch shop, String keys) {
    shop.replace(Project.CONFIG, "\"screens\"", keys + ", \"screens\"");
  }

  static void add(Scratch shop, String html, String css) {
    shop.replace("index.html", "<!-- end -->", html + "\n<!-- end -->")
        .write("app.css", shop.read("app.css") + css);
  }

  /** Each finding as "key property got severity". */
  static List<String> rows(Run run) {
    return run.findings().stream()
        .map(f ->
            Stream.of("key", "property", "got", "severity")
                .map(name -> f.path(name).asString())
                .collect(Collectors.joining(" ")))
        .toList();
  }
}
