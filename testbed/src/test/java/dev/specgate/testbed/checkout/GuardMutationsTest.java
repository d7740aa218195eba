package dev.specgate.testbed.checkout;

import static org.assertj.core.api.Assertions.assertThat;

import dev.specgate.testbed.harness.Scratch;
import dev.specgate.testbed.harness.Sources;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;

/** Each mutation gets a copy of the checkout as its own screen, so one run judges them all. */
class GuardMutationsTest {
  private static final Map<String, JsonNode> SCREENS = new HashMap<>();

  @BeforeAll
  static void acceptThenMutate(@TempDir Path folder) {
    Scratch project = Scratch.in(folder);
    StringJoiner screens = new StringJoiner(",");
    for (Mutation mutation : Mutation.ALL) {
      project.copy(Sources.path("testbed/src/main/checkout/site"), mutation + "/site");
      screens.add("\"%s\": { \"app\": { \"url\": \"/%1$s/site/\" } }".formatted(mutation));
    }
    project.config(
        """
        {
          "app": { "static": "." },
          "viewports": { "mobile": { "width": 375, "height": 812, "isMobile": true } },
          "pictures": false,
          "screens": { %s }
        }
        """
            .formatted(screens));
    project.specgate().run("accept", "--reason", "As designed").expect(0);
    project.commit("Accept the checkout");
    Mutation.ALL.forEach(mutation -> mutation.apply(new Scratch(project.path(mutation.name()))));
    for (JsonNode screen :
        project.specgate().run("guard", "--json").expect(1).json().get("screens")) {
      SCREENS.put(screen.get("screen").asString(), screen);
    }
  }

  static List<Mutation> defects() {
    return Mutation.of(Mutation.Kind.DEFECT);
  }

  static Stream<Mutation> invisible() {
    return Mutation.ALL.stream().filter(mutation -> mutation.kind() != Mutation.Kind.DEFECT);
  }

  @ParameterizedTest
  @MethodSource("defects")
  void aDefectIsOneFindingThatNamesItsElementAndProperty(Mutation defect) {
    JsonNode screen = SCREENS.get(defect.name());
    assertThat(screen.get("outcome").asString()).isEqualTo("drift");
    assertThat(screen.get("findings")).hasSize(1);
    assertThat(screen.at("/findings/0/key").asString()).isEqualTo(defect.key());
    assertThat(screen.at("/findings/0/property").asString()).contains(defect.property());
  }

  @ParameterizedTest
  @MethodSource("invisible")
  void whatNobodyCanSeeIsNotDrift(Mutation mutation) {
    JsonNode screen = SCREENS.get(mutation.name());
    assertThat(screen.get("findings")).isEmpty();
    assertThat(screen.get("outcome").asString()).isEqualTo("clean");
  }
}
