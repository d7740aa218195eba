package dev.specgate.engine.config;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.specgate.engine.store.AtomicFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProjectTest {
  private static final String LAYERED =
      """
      {
        // Comments and trailing commas are allowed.
        "app": { "url": "http://localhost:5173", "command": "npm start" },
        "viewports": {
          "mobile": { "width": 375, "height": 812, "dpr": 2 },
          "desktop": { "width": 1280, "height": 800 },
        },
        "capture": { "locale": "de_DE", "ignore": ".clock" },
        "screens": {
          "home": {},
          "cart": {
            "app": { "url": "/cart" },
            "viewports": { "mobile": { "height": 2000 } },
            "steps": [{ "click": "#consent" }],
            "states": {
              "dark": {
                "capture": { "colorScheme": "dark", "ignore": [".ad"] },
                "steps": [{ "hover": "#pay" }],
              },
            },
          },
        },
      }
      """;

  @TempDir Path root;

  @Test
  void screensAndStatesLieOverTheDefaults() {
    Project project = load(LAYERED);
    assertThat(project.targets())
        .extracting(Target::name)
        .containsExactly("home/mobile", "home/desktop", "cart/mobile", "cart/mobile/dark");
    Target dark = project.targets().get(3);
    assertThat(dark.app().url()).isEqualTo("http://localhost:5173/cart");
    assertThat(dark.app().command()).isEqualTo("npm start");
    assertThat(dark.view())
        .extracting(Viewport::width, Viewport::height, Viewport::scale)
        .containsExactly(375, 2000, 2.0);
    assertThat(dark.capture().language()).isEqualTo("de-DE");
    assertThat(dark.capture().dark()).isTrue();
    assertThat(dark.capture().ignore()).containsExactly(".ad", ".clock");
    assertThat(dark.steps()).extracting(Step::subject).containsExactly("#consent", "#pay");
  }

  @Test
  void theWayAFileWasSavedChangesNothing() {
    Project plain = load(LAYERED);
    assertThat(load("\uFEFF" + LAYERED.replace("\n", "\r\n"))).isEqualTo(plain);
    assertThat(load(LAYERED.replace("375", "375.0"))).isEqualTo(plain);
    String loud = LAYERED.replaceFirst("\\{", "{ \"lint\": { \"minSeverity\": \"MEDIUM\" },");
    assertThat(load(loud)).isEqualTo(plain);
  }

  @Test
  void isFoundFromAFolderBelowIt() {
    load(LAYERED);
    assertThat(Project.find(root.resolve("src/pages")).root()).isEqualTo(root);
  }

  @Test
  void selectsByNameAndOffersTheNearest() {
    Project project = load(LAYERED);
    assertThat(project.select("home", "desktop"))
        .extracting(Target::stem)
        .containsExactly("home.desktop");
    assertThatThrownBy(() -> project.select("crat", null))
        .hasMessageContaining("Unknown screen \"crat\". Did you mean \"cart\"?");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          http://h:1       | cart             | http://h:1/cart
          http://h:1/shop/ | cart             | http://h:1/shop/cart
          http://h:1/shop/ | /cart            | http://h:1/cart
          http://h:1/i.php | ?page=cart       | http://h:1/i.php?page=cart
          http://h:1       | ?page=cart       | http://h:1/?page=cart
          http://h:1/app   | '#/cart'         | http://h:1/app#/cart
          http://h:1       | /a b/[id]?q={x}  | http://h:1/a%20b/%5Bid%5D?q=%7Bx%7D
          http://h:1       | http://[::1]:2/x | http://[::1]:2/x
          """)
  void joinsUrlsAsABrowserDoes(String base, String own, String joined) {
    assertThat(app("\"url\": \"" + base + "\"", own).address()).hasToString(joined);
  }

  @Test
  void aScreenOnAnotherServerDoesNotInheritOurs() {
    String elsewhere = "http://localhost:6006/";
    assertThat(app("\"static\": \"dist\"", elsewhere).folder()).isNull();
    assertThat(app("\"url\": \"http://localhost:1\", \"command\": \"x\"", elsewhere).command())
        .isNull();
    assertThat(app("\"command\": \"x\"", elsewhere).command()).isEqualTo("x");
  }

  @ParameterizedTest
  @CsvSource({
    "2027-03-31, UTC, 2027-03-31T12:00:00Z",
    "2027-03-31 09:00, Europe/Berlin, 2027-03-31T07:00:00Z",
    "2027-03-31T09:00:00-05:00, Europe/Berlin, 2027-03-31T14:00:00Z"
  })
  void aDateIsReadInTheCapturesZone(String date, String zone, Instant now) {
    String settings = "\"date\": \"%s\", \"timezone\": \"%s\"".formatted(date, zone);
    Project project = load(LAYERED.replace("\"locale\": \"de_DE\"", settings));
    assertThat(project.targets().getFirst().capture().now()).isEqualTo(now);
  }

  @Test
  void everyWholeExampleInTheManualLoads() throws IOException {
    String manual =
        Files.readString(Path.of(System.getProperty("specgate.root"), "docs/config.md"));
    assertThat(Pattern.compile("(?s)```jsonc\n(\\{.*?)```").matcher(manual).results())
        .isNotEmpty()
        .allSatisfy(example -> assertThat(load(example.group(1)).targets()).isNotEmpty());
  }

  private App app(String defaults, String url) {
    return load("""
    { "app": { %s }, "viewports": { "v": { "width": 1, "height": 1 } },
      "screens": { "s": { "app": { "url": "%s" } } } }
    """
            .formatted(defaults, url))
        .targets()
        .getFirst()
        .app();
  }

  private Project load(String json) {
    AtomicFile.write(root.resolve(Project.CONFIG), json);
    return Project.find(root);
  }
}
