package dev.specgate.engine.config;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.specgate.engine.Fault;
import dev.specgate.engine.store.AtomicFile;
import dev.specgate.engine.store.UserJson;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BadConfigTest {
  private static final String GOOD =
      """
      {
        "$schema": 1,
        "screens": {
          "cart": {
            "app": { "url": "http://localhost:5173/cart" },
            "viewports": { "mobile": { "width": 375, "height": 812 } },
            "capture": { "colorScheme": "dark" },
            "steps": [{ "click": "#pay" }]
          }
        },
        "tolerances": { "drift": { "color": { "drop": 1, "high": 2 } } }
      }
      """;

  @TempDir Path root;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          "screens"     | "screen"             | 3  | Did you mean "screens"?
          "width"       | "widht"              | 6  | Unknown key "screens.cart.viewports.mobile.widht". Did you mean "width"?
          "click"       | "clik"               | 8  | Did you mean "click"?
          "color":      | "colour":            | 11 | "color"
          "$schema": 1  | "$schema": 2         | 1  | Upgrade specgate
          375           | "375px"              | 6  | must be a whole number with no unit
          375           | 375.5                | 6  | must be a whole number
          375           | -1                   | 6  | from 1 to 10000
          375           | 99999999999          | 6  | width
          "width": 375, | ``                   | 4  | needs a "width"
          812           | 812, "height": 1     | 6  | Duplicate field 'height'
          "dark"        | "night"              | 7  | one of ["light","dark"]
          "colorScheme" | "timezone"           | 7  | Europe/Berlin
          "colorScheme" | "locale"             | 7  | language tag
          http://       | ``                   | 4  | must start with http://
          5173          | 517300               | 5  | up to 65535
          5173          | $PORT                | 5  | up to 65535
          "url"         | "command":"","url"   | 5  | "command" is empty
          "cart":       | "../cart":           | 4  | cannot be part of a file name
          "cart": {     | "a": null, "cart": { | 4  | is null
          "#pay"        | "#pay", "hover": "a" | 8  | exactly one of
          "dark" },     | "dark" }             | 8  | expecting comma
          "steps"       | <<<<<<< HEAD         | 8  | merge conflict
          "high": 2 }   | "high": 2 } }        | 12 | Unexpected close marker
          "high": 2 }   | "high": 2            | 13 | ends early
          """)
  void namesTheLineAndTheRemedy(String from, String to, int line, String says) {
    assertThat(refusal(GOOD.replace(from, to)))
        .startsWith(Project.CONFIG + ":" + line + ": ")
        .contains(says);
  }

  @Test
  void namesThatDifferOnlyInCaseWouldShareALock() {
    assertThat(
            refusal(
                GOOD.replace("\"mobile\"", "\"Mobile\": {\"width\":1,\"height\":1}, \"mobile\"")))
        .contains("would share a lock file");
  }

  @Test
  void refusesWhatIsNoConfigAtAll() {
    assertThat(refusal("")).contains("Expected a JSON object");
    assertThat(refusal("{}")).contains("\"screens\" is missing");
    assertThat(refusal("{\"a\":".repeat(5000))).contains("1000 levels");
    assertThat(refusal(" ".repeat(17 << 20))).contains("16 MB");
  }

  @Test
  void anyDamageGivesAProjectOrAPlainMessage() {
    Random random = new Random(2);
    List<String> junk =
        List.of("", "null", "[]", "{}", "\"", "\"\"", ",", ":", "0", "true", "%", "/");
    for (int i = 0; i < 1500; i++) {
      int at = random.nextInt(GOOD.length() - 8);
      String damaged =
          GOOD.substring(0, at)
              + junk.get(random.nextInt(junk.size()))
              + GOOD.substring(at + random.nextInt(8));
      Throwable thrown =
          catchThrowable(
              () -> Project.of(root, UserJson.parse(damaged.getBytes(UTF_8), "c", Config.class)));
      if (thrown != null) {
        assertPlain(thrown);
      }
    }
  }

  private String refusal(String json) {
    AtomicFile.write(root.resolve(Project.CONFIG), json);
    Throwable thrown = catchThrowable(() -> Project.find(root));
    assertPlain(thrown);
    return thrown.getMessage();
  }

  private static void assertPlain(Throwable thrown) {
    assertThat(thrown).isInstanceOf(Fault.class);
    assertThat(thrown.getMessage())
        .doesNotContain("java.", "dev.specgate", "jackson", "Feature", "REDACTED", "(code ");
  }
}
