package dev.specgate.figma;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.specgate.engine.design.FrameId;
import dev.specgate.engine.design.Revision;
import dev.specgate.engine.tolerance.Colour;
import dev.specgate.engine.tolerance.Css;
import dev.specgate.engine.tree.Box;
import dev.specgate.engine.tree.Node;
import dev.specgate.engine.tree.Property;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** The normaliser on responses that other people recorded, and on Figma's renders of them. */
class RecordedTest {
  private static final Path RECORDED =
      Path.of(System.getProperty("specgate.root", "..")).resolve("../shared/figma");

  @BeforeEach
  void needsRecordings() {
    assumeTrue(Files.isDirectory(RECORDED), "../shared is absent");
  }

  @Test
  void everyFrameBecomesATreeOfFiniteBoxes() throws IOException {
    int files = 0;
    for (String folder : List.of("responses", "subtrees", "reduced")) {
      for (String name :
          RECORDED.resolve(folder).toFile().list((in, file) -> file.endsWith(".json"))) {
        List<Node> nodes =
            frames(folder + "/" + name).stream()
                .flatMap(frame -> tree(frame).flatten().stream())
                .toList();
        assertThat(nodes)
            .as(name)
            .isNotEmpty()
            .allMatch(node -> Double.isFinite(node.box().right() + node.box().bottom()));
        assertThat(nodes).as(name).noneMatch(node -> node.style().toString().contains("NaN"));
        files++;
      }
    }
    assertThat(files).isEqualTo(25);
  }

  @ParameterizedTest
  @CsvSource({
    "responses/eventz-button",
    "responses/shoelace-tooltip",
    "responses/shoelace-button-group",
    "responses/site-header",
    "responses/grid",
    "responses/wrap",
    "responses/rotation-opacity-mask",
    "responses/text-weights",
    "subtrees/checkout",
    "subtrees/feedback",
    "subtrees/sign-in",
    "reduced/sds-mobile-pricing",
    "reduced/sds-mobile-product-detail"
  })
  void everyUncoveredFillIsTheColourOfTheRender(String name) throws IOException {
    Node root = tree(frames(name + ".json").getFirst());
    BufferedImage render = ImageIO.read(RECORDED.resolve(name + ".png").toFile());
    double scale = render.getWidth() / root.box().width();
    List<Node> nodes = root.flatten();
    int checked = 0;
    for (Node node : nodes) {
      Optional<Colour> fill =
          Colour.parse(node.value(Property.BACKGROUND_COLOR)).filter(colour -> colour.alpha() == 1);
      Box spot = new Box(node.box().x() + node.box().width() / 2, node.box().y() + 3, 0, 0);
      boolean covered =
          nodes.stream()
              .skip(nodes.indexOf(node) + 1L)
              .anyMatch(later -> paints(later) && later.box().grown(2).contains(spot));
      if (fill.isPresent()
          && isPlain(node)
          && node.box().height() > 8
          && root.box().contains(spot)
          && !covered) {
        int rgb = render.getRGB((int) (spot.x() * scale), (int) (spot.y() * scale));
        Colour shown =
            new Colour((rgb >> 16 & 255) / 255.0, (rgb >> 8 & 255) / 255.0, (rgb & 255) / 255.0, 1);
        assertThat(shown.distance(fill.get()))
            .as("%s is %s", node.identity().id(), shown.css())
            .isLessThan(1.2);
        checked++;
      }
    }
    assertThat(checked).isPositive();
  }

  @Test
  void anOverrideOfEveryCharacterWins() throws IOException {
    Node text =
        layer(
            "responses/eventz-button.json",
            node -> "I2376:208;2376:188".equals(node.identity().id()));

    assertThat(text.children().getFirst().value(Property.FONT_FAMILY)).isEqualTo("Karla");
    assertThat(text.value(Property.FONT_WEIGHT)).isEqualTo("700");
  }

  @Test
  void rotationIsInDegreesAndHiddenLayersAreGone() throws IOException {
    JsonNode frame = frames("responses/rotation-opacity-mask.json").getFirst();
    List<Node> nodes = tree(frame).flatten();
    String hidden =
        frame.findParents("visible").stream()
            .filter(layer -> layer.has("id"))
            .findFirst()
            .orElseThrow()
            .path("id")
            .asString();

    assertThat(nodes).extracting(node -> node.value(Property.ROTATE)).contains("-15deg");
    assertThat(nodes).extracting(node -> node.identity().id()).doesNotContain(hidden);
  }

  @Test
  void strokesKeepTheirSideAndAlignment() throws IOException {
    Node header =
        layer("reduced/sds-mobile-pricing.json", node -> "Header".equals(node.identity().name()));
    List<String> offsets =
        tree(frames("responses/paints.json").getFirst()).flatten().stream()
            .map(node -> node.style().get(Property.OUTLINE_OFFSET))
            .filter(Objects::nonNull)
            .toList();

    assertThat(header.value(Property.BORDER_BOTTOM_WIDTH)).isEqualTo("1px");
    assertThat(header.value(Property.BORDER_TOP_WIDTH)).isEqualTo("0px");
    assertThat(header.value(Property.COLUMN_GAP))
        .as("a left-over under space-between")
        .isEqualTo("normal");
    assertThat(offsets).hasSize(2).contains("0px").anyMatch(offset -> offset.startsWith("-"));
  }

  @Test
  void layoutsAndRadiiBecomeCss() throws IOException {
    Node grid = tree(frames("responses/grid.json").getFirst());
    Node pill =
        layer("subtrees/chats.json", node -> node.box().width() == 88 && node.box().height() == 25);

    assertThat(grid.value(Property.GRID_TEMPLATE_COLUMNS)).startsWith("160px");
    assertThat(tree(frames("responses/wrap.json").getFirst()).value(Property.FLEX_WRAP))
        .isEqualTo("wrap");
    assertThat(
            Css.number(
                tree(frames("responses/negative-gap.json").getFirst()).value(Property.COLUMN_GAP)))
        .isNegative();
    assertThat(Css.number(pill.value(Property.BORDER_TOP_LEFT_RADIUS)))
        .isCloseTo(12.5, within(0.01));
    assertThat(tree(frames("responses/paints.json").getFirst()).flatten())
        .anyMatch(node ->
            node.value(Property.BACKGROUND_IMAGE).startsWith("linear-gradient(90deg, #ffd933 0%"));
  }

  private static boolean paints(Node node) {
    return node.children().isEmpty()
        || node.style().containsKey(Property.BACKGROUND_COLOR)
        || node.style().containsKey(Property.BACKGROUND_IMAGE);
  }

  private static boolean isPlain(Node node) {
    return node == null
        || (Collections.disjoint(
                node.style().keySet(),
                Set.of(Property.OPACITY, Property.MASK, Property.ROTATE, Property.BACKGROUND_IMAGE))
            && isPlain(node.parent()));
  }

  private static Node layer(String file, Predicate<Node> test) throws IOException {
    return tree(frames(file).getFirst()).flatten().stream().filter(test).findFirst().orElseThrow();
  }

  private static Node tree(JsonNode frame) {
    return Normaliser.design(
            new FrameId("KEY", "1:1"), new Revision("1", ""), FrameStore.pruned(frame))
        .root();
  }

  /** The outermost nodes that have a size, whichever envelope the file has. */
  private static List<JsonNode> frames(String file) throws IOException {
    List<JsonNode> frames = new ArrayList<>();
    collect(FrameStore.JSON.readTree(RECORDED.resolve(file).toFile()), frames);
    return frames;
  }

  private static void collect(JsonNode json, List<JsonNode> frames) {
    if (json.at("/absoluteBoundingBox/width").asDouble()
            * json.at("/absoluteBoundingBox/height").asDouble()
        > 0) {
      frames.add(json);
    } else {
      json.forEach(child -> collect(child, frames));
    }
  }
}
