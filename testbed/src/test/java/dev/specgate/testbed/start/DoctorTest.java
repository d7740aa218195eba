package dev.specgate.testbed.start;

import static org.assertj.core.api.Assertions.assertThat;

import dev.specgate.testbed.harness.PageServer;
import dev.specgate.testbed.harness.Run;
import dev.specgate.testbed.harness.Scratch;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class DoctorTest {
  @TempDir Path temp;

  @Test
  void capturesEveryScreenAndWritesNothing() {
    Scratch repo = Scratch.in(temp).page("<h1>Shop</h1>");
    repo.commit("start");

    Run run = repo.specgate().run("doctor").expect(0);

    assertThat(run.out())
        .contains("ok      page     page/desktop", "No lock yet", "Every screen can be captured");
    assertThat(repo.git("status", "--porcelain", "--ignored")).isEmpty();
  }

  @Test
  void namesTheStepThatFailsForEachScreen() {
    String dead;
    try (PageServer gone = new PageServer()) {
      dead = gone.url("/");
    }
    Scratch repo =
        Scratch.in(temp)
            .write("index.html", "<h1>Shop</h1>")
            .write("a.js", "import './gone'")
            .config(
                """
                { "app": { "static": "." },
                  "viewports": { "d": { "width": 400, "height": 300 } },
                  "screens": {
                    "good": { "sources": ["a.js", "src/**"] },
                    "missing": { "app": { "url": "/nowhere.html" } },
                    "down": { "app": { "url": "%s", "command": "exit 7" } } } }
                """
                    .formatted(dead));
    repo.commit("start");

    JsonNode checks = repo.specgate().run("doctor", "--json").expect(2).json().path("checks");

    assertThat(
            checks
                .valueStream()
                .map(c ->
                    c.path("subject").asString()
                        + " "
                        + c.path("step").asString()
                        + " "
                        + c.path("status").asString()))
        .contains("good/d page ok", "missing/d page failed", "down/d app failed");
    assertThat(checks.toString()).contains("matches no file", "unresolved import");
  }

  @Test
  void namesABadConfigAndAMissingBrowser() {
    Scratch repo = Scratch.in(temp).config("{ \"screen\": {} }");
    assertThat(repo.specgate().run("doctor").expect(2).out()).contains("Failed at: config");

    repo.page("<p>");
    assertThat(
            repo.specgate()
                .with("SPECGATE_BROWSER", temp.resolve("none").toString())
                .run("doctor")
                .expect(2)
                .out())
        .contains("Failed at: browser");
  }
}
