package dev.specgate.testbed.docs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.specgate.engine.approval.Approvals;
import dev.specgate.engine.config.Config;
import dev.specgate.engine.config.Project;
import dev.specgate.engine.config.Screen;
import dev.specgate.engine.lint.Contract;
import dev.specgate.engine.store.AtomicFile;
import dev.specgate.engine.store.UserJson;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.commonmark.node.FencedCodeBlock;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * A {@code jsonc} block is a config, or some keys of a config or of a screen. A {@code json} block
 * may also be another file that users write, or any other well-formed document.
 */
class JsonExamplesTest {
  private static final String LEAST =
      """
      {
        "app": { "url": "http://localhost:5173" },
        "viewports": {
          "mobile": { "width": 375, "height": 812 },
          "desktop": { "width": 1280, "height": 800 }
        },
        "screens": { "home": {} }
      }
      """;

  static Stream<Arguments> examples() {
    return ManualPage.all()
        .flatMap(page ->
            page.each(FencedCodeBlock.class)
                .filter(block -> block.getInfo().startsWith("json"))
                .map(block -> Arguments.of(page, block.getInfo(), block.getLiteral())));
  }

  @ParameterizedTest(name = "{0} #{index}")
  @MethodSource("examples")
  void loads(ManualPage page, String language, String text, @TempDir Path folder) {
    boolean excerpt = text.stripLeading().startsWith("\"");
    String whole = excerpt ? "{" + text + "\n}" : text;
    ObjectNode example = read(whole, page, ObjectNode.class);
    if (example.has("tokens")) {
      assertThat(read(whole, page, Contract.class).size()).isPositive();
    } else if (example.has("approvals")) {
      assertThat(read(whole, page, Approvals.class).approvals()).isNotEmpty();
    } else if (language.equals("jsonc") || keysAreOf(Config.class, example)) {
      AtomicFile.write(folder.resolve(Project.CONFIG), completed(example, page).toPrettyString());
      assertThat(Project.find(folder).targets()).isNotEmpty();
    }
  }

  /** One that gives {@code $schema} is a whole file, and gets no help. */
  private static JsonNode completed(ObjectNode example, ManualPage page) {
    if (example.has("$schema")) {
      return example;
    }
    ObjectNode config = read(LEAST, page, ObjectNode.class);
    boolean ofScreen = !keysAreOf(Config.class, example) && keysAreOf(Screen.class, example);
    (ofScreen ? config.withObject("/screens/home") : config).setAll(example);
    return config;
  }

  private static boolean keysAreOf(Class<? extends Record> type, JsonNode example) {
    return example
        .propertyStream()
        .allMatch(entry ->
            Stream.of(type.getRecordComponents())
                .anyMatch(key ->
                    key.getName().equals(entry.getKey().replace("$", ""))
                        && !(entry.getKey().equals("screens") && entry.getValue().isArray())));
  }

  private static <T> T read(String json, ManualPage page, Class<T> type) {
    return UserJson.parse(json.getBytes(UTF_8), "An example in " + page, type);
  }
}
