package dev.specgate.testbed.design;

import static org.assertj.core.api.Assertions.assertThat;

import dev.specgate.engine.store.Jackson;
import dev.specgate.testbed.checkout.Checkout;
import dev.specgate.testbed.checkout.Mutation;
import dev.specgate.testbed.harness.Scratch;
import dev.specgate.testbed.sites.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Every mutation of the checkout against its design. Each is a screen, so one browser serves all.
 */
class VerifyMutationsTest {
  private static final Map<String, JsonNode> SCREENS = new HashMap<>();
  private static Scratch project;
  private static List<String> crops;

  @BeforeAll
  static void verifyAll(@TempDir Path folder) throws IOException {
    Scratch source = Checkout.in(Files.createDirectory(folder.resolve("source")));
    project = Checkout.in(Files.createDirectory(folder.resolve("project")));
    ObjectNode config =
        (ObjectNode) Jackson.MAPPER.readTree(project.read(".specgate/screens.config.json"));
    ObjectNode screens = config.withObject("/screens");
    for (Mutation mutation : Mutation.ALL) {
      mutation.apply(source);
      project.copy(source.path("site"), mutation.name());
      source.git("checkout", ".");
      ObjectNode screen = screens.withObject("/checkout").deepCopy();
      screen.withObject("/app").put("static", mutation.name());
      screen.withObject("/viewports").remove("desktop");
      screens.set(mutation.name(), screen);
    }
    project.config(config.toString()).commit("Add the mutations");
    for (JsonNode screen :
        project.specgate().run("verify", "--json").expect(1).json().path("screens")) {
      SCREENS.put(
          screen.path("screen").asString() + "/" + screen.path("viewport").asString(), screen);
    }
    crops =
        Folders.files(project.path(".specgate/out/crops")).stream()
            .map(file -> file.getFileName().toString())
            .toList();
  }

  @Test
  void theFaithfulPageHasNoFindingAndFullCoverage() {
    for (String name : List.of("checkout/mobile", "checkout/desktop")) {
      assertThat(SCREENS.get(name).path("findings")).isEmpty();
      assertThat(SCREENS.get(name).path("notices").toString())
          .containsPattern("coverage: (\\d+) of \\1 ");
    }
  }

  @ParameterizedTest
  @MethodSource("defects")
  void aDefectIsOneFindingOnItsElement(Mutation mutation) {
    assertThat(failing(mutation))
        .singleElement()
        .satisfies(finding -> {
          assertThat(finding.path("key").asString()).isEqualTo(mutation.key());
          assertThat(finding.path("property").asString()).contains(mutation.property());
        });
  }

  @ParameterizedTest
  @MethodSource("refactors")
  void aRefactorIsQuiet(Mutation mutation) {
    assertThat(SCREENS.get(mutation.name() + "/mobile").path("findings")).isEmpty();
  }

  @ParameterizedTest
  @MethodSource("mappings")
  void aBrokenKeyFails(Mutation mutation) {
    assertThat(failing(mutation))
        .extracting(finding -> finding.path("key").asString())
        .contains(mutation.key());
  }

  @Test
  void aFindingHasItsLine() {
    JsonNode finding = failing(Mutation.named("button-radius")).getFirst();
    String line =
        project
            .read(finding.at("/source/path").asString())
            .lines()
            .toList()
            .get(finding.at("/source/line").asInt() - 1);

    assertThat(line).contains("border-radius: 2px");
  }

  @Test
  void aFindingHasCropsOfTheDesignAndOfThePage() {
    String id = failing(Mutation.named("button-radius")).getFirst().path("id").asString();

    assertThat(crops).contains(id + ".want.png", id + ".got.png");
  }

  @Test
  void onlyPixelsSeeTheGradient() {
    project.specgate().run("verify", "gradient-flat", "--skip-pixel").expect(0);
  }

  static List<Mutation> defects() {
    return Mutation.of(Mutation.Kind.DEFECT);
  }

  static List<Mutation> refactors() {
    return Mutation.of(Mutation.Kind.REFACTOR);
  }

  static List<Mutation> mappings() {
    return Mutation.of(Mutation.Kind.MAPPING);
  }

  private static List<JsonNode> failing(Mutation mutation) {
    return SCREENS
        .get(mutation.name() + "/mobile")
        .path("findings")
        .valueStream()
        .filter(f -> !f.path("severity").asString().equals("low"))
        .toList();
  }
}
