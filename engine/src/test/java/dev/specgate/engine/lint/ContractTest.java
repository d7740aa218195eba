package dev.specgate.engine.lint;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.specgate.engine.Fault;
import dev.specgate.engine.config.Config;
import dev.specgate.engine.config.LintSettings;
import dev.specgate.engine.config.Project;
import dev.specgate.engine.config.Target;
import dev.specgate.engine.store.JsonFile;
import dev.specgate.engine.store.UserJson;
import dev.specgate.engine.tree.Box;
import dev.specgate.engine.tree.Identity;
import dev.specgate.engine.tree.Node;
import dev.specgate.engine.tree.Property;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ContractTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          COLOR | #FFF | #ffffff
          COLOR | rgb(37 99 235 / 50%) | rgba(37, 99, 235, 0.5)
          COLOR | #00000033 | rgba(0, 0, 0, 0.2)
          COLOR | oklch(0.62 0.21 260) | #2e7eff
          SPACING | 1.5rem | 24px
          SPACING | 12 | 12px
          RADIUS | 9999px | full
          FONT_WEIGHT | Bold | 700
          FONT_FAMILY | "Open Sans", serif | Open Sans
          LINE_HEIGHT | 150% | 1.5
          BORDER | 2px | 2px solid
          BORDER | 1px\u00a0dashed | 1px dashed
          SHADOW | rgba(0,0,0,0) 0 0 0 0, rgba(0,0,0,.1) 0 1px 2px inset | inset 0px 1px 2px 0px rgba(0, 0, 0, 0.1)
          """)
  void readsValuesAsPeopleTypeThem(Token token, String typed, String value) {
    assertThat(Values.typed(token, typed)).isEqualTo(value);
    assertThat(Values.typed(token, value)).isEqualTo(value);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {"tokens": {"colors": ["#12345"]}} | "#12345" cannot be one of the palette
          {"tokens": {"colors": ["rgb(30, 0)"]}} | Write it like
          {"tokens": {"spacing": ["1,5rem"]}} | "16px" or "1rem"
          {"tokens": {"colours": []}} | colors
          {"schema": 2, "tokens": {}} | Upgrade specgate
          {} | "tokens" is missing
          {"tokens": {}, "components": {"a": {"parts": {"root": {"zoom": ["2"]}}}}} | does not read "zoom"
          """)
  void refusesWhatItCannotRead(String json, String message) {
    assertThatThrownBy(() -> UserJson.parse(json.getBytes(UTF_8), "contract.json", Contract.class))
        .isInstanceOf(Fault.class)
        .hasMessageContaining(message);
  }

  @Test
  void namesTheLineOfAValueThatItRefuses() {
    String json = "{\n\"tokens\": {\n\"colors\": [\n\"#123456\",\n\"#12345\"\n]}}";
    assertThatThrownBy(() -> UserJson.parse(json.getBytes(UTF_8), "contract.json", Contract.class))
        .hasMessageStartingWith("contract.json:5:");
  }

  @Test
  void viewportsAndStatesDoNotMakeAOneOffCommon() {
    String config =
        """
        { "viewports": { "a": { "width": 300, "height": 300 }, "b": { "width": 900, "height": 300 } },
          "screens": { "home": { "app": { "url": "http://localhost/" }, "states": { "open": {} } },
                       "help": { "app": { "url": "http://localhost/help" } } } }
        """;
    Learner learner = new Learner(LintSettings.NONE);
    for (Target target :
        Project.of(Path.of(""), UserJson.parse(config.getBytes(UTF_8), "config", Config.class))
            .targets()) {
      learner.add(
          target,
          target.screen().equals("home")
              ? boxes("#111111", "#222222", "#222222", "#333333")
              : boxes("#333333"));
    }

    Contract contract = learner.contract();

    assertThat(contract.tokens().get(Token.COLOR)).containsExactly("#222222", "#333333");
    assertThat(
            UserJson.parse(
                JsonFile.text(contract).getBytes(UTF_8), "contract.json", Contract.class))
        .isEqualTo(contract);
  }

  private static Survey boxes(String... colours) {
    Box box = new Box(0, 0, 100, 100);
    Node root = new Node(null, Identity.of("html"), box, Map.of(), null);
    Stream.of(colours)
        .forEach(colour ->
            new Node(
                root, Identity.of("div"), box, Map.of(Property.BACKGROUND_COLOR, colour), null));
    return Survey.of(root);
  }
}
