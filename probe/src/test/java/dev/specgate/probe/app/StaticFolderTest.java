package dev.specgate.probe.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.specgate.engine.Fault;
import dev.specgate.engine.config.App;
import dev.specgate.engine.store.AtomicFile;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StaticFolderTest {
  @TempDir static Path root;
  static AppServers apps;

  @BeforeAll
  static void site() throws IOException {
    for (String name :
        List.of(
            "dist/index.html",
            "dist/about.html",
            "dist/about/team.html",
            "dist/docs/index.html",
            "dist/a b+c.css",
            "dist/app.mjs",
            "dist/clip.mp4",
            "dist/.env",
            "dist/.git/config",
            "dist/.well-known/site.txt",
            "outside.txt")) {
      AtomicFile.write(root.resolve(name), name);
    }
    Files.createSymbolicLink(root.resolve("dist/out.txt"), root.resolve("outside.txt"));
    Files.createSymbolicLink(root.resolve("dist/env.txt"), root.resolve("dist/.env"));
    Files.createSymbolicLink(root.resolve("dist/home.html"), root.resolve("dist/index.html"));
    apps = new AppServers(root, Map.of());
  }

  @AfterAll
  static void stop() {
    apps.close();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          /                     | dist/index.html           | text/html; charset=utf-8
          ./about.html?x=1#top  | dist/about.html           | text/html; charset=utf-8
          about                 | dist/about.html           | text/html; charset=utf-8
          /docs?x=1             | dist/docs/index.html      | text/html; charset=utf-8
          /home.html            | dist/index.html           | text/html; charset=utf-8
          /a b+c.css            | dist/a b+c.css            | text/css; charset=utf-8
          /app.mjs              | dist/app.mjs              | text/javascript; charset=utf-8
          /.well-known/site.txt | dist/.well-known/site.txt | text/plain; charset=utf-8
          """)
  void servesWhatAStaticHostWould(String url, String file, String type) throws IOException {
    HttpURLConnection answer = get(url);
    assertThat(answer.getInputStream()).hasContent(file);
    assertThat(answer.getContentType()).isEqualTo(type);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "/gone",
        "/.env",
        "/.git/config",
        "/../outside.txt",
        "/%2e%2e/outside.txt",
        "/out.txt",
        "/env.txt",
        "/%00"
      })
  void missingHiddenAndOutsideFilesAreNotFound(String url) throws IOException {
    assertThat(get(url).getResponseCode()).isEqualTo(404);
  }

  @ParameterizedTest
  @CsvSource({"0-3,dist,0-3", "5-,clip.mp4,5-12", "-3,mp4,10-12", "10-99,mp4,10-12"})
  void servesRanges(String range, String body, String served) throws IOException {
    HttpURLConnection answer = get("/clip.mp4");
    answer.setRequestProperty("Range", "bytes=" + range);
    assertThat(answer.getResponseCode()).isEqualTo(206);
    assertThat(answer.getInputStream()).hasContent(body);
    assertThat(answer.getHeaderField("Content-Range")).isEqualTo("bytes " + served + "/13");
  }

  @Test
  void screensOfOneFolderShareAServer() {
    assertThat(apps.serve(app("/a", "dist")).getPort())
        .isEqualTo(apps.serve(app("/b", "./dist/")).getPort());
  }

  @Test
  void aFolderThatWasNotBuiltIsNamed() {
    assertThatThrownBy(() -> apps.serve(app("/", "build")))
        .isInstanceOf(Fault.class)
        .hasMessageContainingAll("build", "Build the site first");
  }

  private static HttpURLConnection get(String url) throws IOException {
    return (HttpURLConnection) apps.serve(app(url, "dist")).toURL().openConnection();
  }

  private static App app(String url, String folder) {
    return new App(url, null, folder, null, null);
  }
}
