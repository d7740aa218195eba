package dev.specgate.testbed.agent;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import dev.specgate.engine.store.Jackson;
import dev.specgate.testbed.checkout.Checkout;
import dev.specgate.testbed.checkout.Mutation;
import dev.specgate.testbed.harness.Run;
import dev.specgate.testbed.harness.Scratch;
import dev.specgate.testbed.harness.Sources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Measurements come from the script in docs/agents.md, run in a browser that is not specgate's. */
class MeasurementsTest {
  private static final String TITLE =
      "\"key\": \"1:10\", \"box\": { \"x\": 16, \"y\": 96, \"w\": 343, \"h\": 36 }";
  private static OtherBrowser browser;
  private static Scratch checkout;
  private static String collector;

  @BeforeAll
  static void start(@TempDir Path folder) throws IOException {
    browser = new OtherBrowser();
    checkout = Checkout.in(folder);
    collector =
        Files.readString(Sources.path("docs/agents.md")).split("```js\n", 2)[1].split("```", 2)[0];
  }

  @AfterAll
  static void stop() {
    browser.close();
  }

  @BeforeEach
  void restore() {
    checkout.git("checkout", ".");
  }

  @ParameterizedTest
  @CsvSource({"mobile, 375", "desktop, 1280"})
  void theFaithfulPageIsCleanHoweverLittleIsSupplied(String viewport, int width)
      throws IOException {
    ObjectNode all = collect(width);
    JsonNode result = verify(viewport, all.toString()).expect(0).json();
    assertThat(result.path("matched").asInt()).isEqualTo(32);
    assertThat(result.at("/screens/0/findings")).isEmpty();

    for (int step = 2; step <= 5; step++) {
      ObjectNode some = all.deepCopy();
      int every = step;
      some.putArray("elements")
          .addAll(
              IntStream.range(0, 32)
                  .filter(i -> i % every == 1)
                  .mapToObj(all.path("elements")::get)
                  .toList());
      assertThat(verify(viewport, some.toString()).findings()).isEmpty();
    }
    for (String field : List.of("textBox", "text", "styles")) {
      all.path("elements").forEach(element -> ((ObjectNode) element).remove(field));
      assertThat(verify(viewport, all.toString()).findings()).as("without " + field).isEmpty();
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "checkbox-colour",
        "title-size",
        "button-radius",
        "total-weight",
        "summary-pushed",
        "sums-gap",
        "option-padding"
      })
  void aDefectInWhatWasSuppliedIsOneFinding(String name) throws IOException {
    Mutation defect = Mutation.named(name);
    defect.apply(checkout);

    assertThat(verify("mobile", collect(375).toString()).expect(1).findings())
        .singleElement()
        .satisfies(finding -> {
          assertThat(finding.path("key").asString()).isEqualTo(defect.key());
          assertThat(finding.path("property").asString()).contains(defect.property());
        });
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "#17231D",
        "rgb(23 35 29 / 100%)",
        "color(srgb 0.09 0.137 0.114)",
        "oklch(0.243 0.02 162)",
        "oklab(24.3% -0.019 0.006)"
      })
  void aColourMayBeSpeltInAnyComputedForm(String colour) {
    verify(
            "mobile",
            "{ \"elements\": [{ %s, \"styles\": { \"color\": \"%s\" } }] }"
                .formatted(TITLE, colour))
        .expect(0);
  }

  @Test
  void toleranceRowsCanBeReplaced() {
    String title = "\"elements\": [{ " + TITLE + ", \"styles\": { \"fontSize\": 29 } }]";

    verify("mobile", "{ " + title + " }").expect(1);
    verify(
            "mobile",
            "{ " + title + ", \"tolerances\": { \"fontSize\": { \"drop\": 1, \"high\": 4 } } }")
        .expect(0);
  }

  @Test
  void theGravest150FindingsAreKept() {
    String strays =
        IntStream.range(0, 200)
            .mapToObj(i -> "{ " + TITLE.replace("1:10", "stray" + i) + " },")
            .collect(Collectors.joining());
    Run run =
        verify(
            "mobile",
            "{ \"elements\": ["
                + strays
                + "{ "
                + TITLE
                + ", \"styles\": { \"color\": \"#f00\" } }] }");

    assertThat(run.expect(1).findings()).hasSize(150);
    assertThat(run.findings().getFirst().path("got").asString()).isEqualTo("#ff0000");
    assertThat(run.json().path("unmatched").asInt()).isEqualTo(200);
    assertThat(run.json().path("truncated").asBoolean()).isTrue();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ''                                                             | Give 1 to 5000
          { "key": "1:10" }                                              | needs a "key"
          { "key": "1:10", "box": { "x": 0, "y": 0, "w": 1e999, "h": 1 } } | finite numbers
          { "key": "1:10", "box": { "y": 0, "w": 1, "h": 1 } }           | finite numbers
          { "key": "title", "box": { "x": 0, "y": 0, "w": 1, "h": 1 } }  | "checkout.title"?
          { TITLE, "style": {} }                                         | Did you mean "styles"
          { TITLE, "styles": { "font-size": "2rem" } }                   | Give pixels
          { TITLE, "styles": { "color": "var(--ink)" } }                 | Give a hex
          { TITLE }, { TITLE }                                           | Two elements
          """)
  void whatCannotBeComparedIsAnError(String elements, String message) {
    assertThat(
            verify("mobile", "{ \"elements\": [" + elements.replace("TITLE", TITLE) + "] }")
                .expect(2)
                .err())
        .contains(message);
  }

  private static ObjectNode collect(int width) throws IOException {
    try (Page page = browser.newPage()) {
      page.setViewportSize(width, 800);
      page.navigate(checkout.path(Checkout.HTML).toUri().toString());
      page.evaluate("document.fonts.ready.then(() => 0)");
      return (ObjectNode) Jackson.MAPPER.readTree((String) page.evaluate(collector));
    }
  }

  /** With no browser to be found, to show that none is needed. */
  private static Run verify(String viewport, String measurements) {
    return checkout
        .write("measured.json", measurements)
        .specgate()
        .with("SPECGATE_BROWSER", "/nowhere")
        .run("verify", "checkout", viewport, "--measurements", "measured.json", "--json");
  }
}
