package dev.specgate.engine.design;

import static org.assertj.core.api.Assertions.assertThat;

import dev.specgate.engine.design.verify.DesignComparison;
import dev.specgate.engine.tolerance.Profile;
import dev.specgate.engine.tree.Box;
import dev.specgate.engine.tree.Identity;
import dev.specgate.engine.tree.Node;
import dev.specgate.engine.tree.Property;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** Ways in which real designs and pages differ in their make, on plain trees. */
class DesignComparisonTest {
  private static final String TYPE = "font-family: Inter; line-height: 20px";
  private static final String HUGGING = "width: fit-content; height: fit-content";

  private final Node frame = node(null, "frame", new Box(0, 0, 400, 400), TYPE);
  private final Node page = node(null, "html", new Box(0, 0, 400, 400), TYPE);

  @Test
  void aTextUnderAnOpaqueShapeIsNotAskedFor() {
    Box disc = new Box(20, 20, 24, 24);
    Node step = node(frame, "frame", disc, "background-color: #b4dbff");
    text(step, "text", new Box(29, 26, 6, 12), "", "1");
    Node done = node(step, "instance", disc, "");
    node(done, "rectangle", disc, "background-color: #b4dbff");
    node(done, "vector", new Box(27, 28, 10, 8), "fill: #006ffd");
    node(page, "img", disc, "image: a");

    assertThat(failing()).isEmpty();
  }

  @Test
  void anIconsFileMayHaveAMarginButNotAnotherScale() {
    for (int y : new int[] {20, 120}) {
      Box box = new Box(20, y, 24, 36);
      node(node(frame, "frame", box, ""), "vector", box, "fill: #000000");
    }
    node(page, "img", new Box(12, 20, 40, 36), "image: a");
    assertThat(failing()).containsExactly("layer presence");

    node(page, "img", new Box(20, 120, 30, 45), "image: a; width: 30px; height: 45px");
    assertThat(failing()).containsExactlyInAnyOrder("img width", "img height");
  }

  @Test
  void iconsKeepTheirOrderWhenTheirGapIsWrong() {
    Node row = node(frame, "frame", new Box(200, 0, 144, 24), "display: flex; column-gap: 16px");
    Node list = node(page, "ul", new Box(224, 0, 120, 24), "display: flex; column-gap: 8px");
    text(frame, "text", new Box(0, 0, 40, 20), HUGGING, "Brand");
    text(page, "p", new Box(0, 0, 40, 20), "", "Brand");
    for (int i = 0; i < 4; i++) {
      node(row, "vector", new Box(200 + 40 * i, 0, 24, 24), "fill: #000000");
      node(list, "img", new Box(224 + 32 * i, 0, 24, 24), "image: a");
    }

    assertThat(failing()).containsExactly("ul column-gap");
  }

  @Test
  void cardsThatStretchEachOtherAreBlamedForTheirOwnSpacing() {
    Node section =
        node(frame, "frame", new Box(0, 0, 400, 48), "display: flex; background-color: #dddddd");
    Node grid =
        node(page, "section", new Box(0, 0, 400, 52), "display: grid; background-color: #dddddd");
    for (int x : new int[] {0, 220}) {
      Node layer =
          node(
              section,
              "frame",
              new Box(x, 0, 180, 48),
              "display: flex; flex-direction: column; row-gap: 8px; background-color: #ffffff");
      Node card = node(grid, "article", new Box(x, 0, 180, 52), "background-color: #ffffff");
      text(layer, "text", new Box(x, 0, 60, 20), HUGGING, "Plan " + x);
      text(layer, "text", new Box(x, 28, 60, 20), HUGGING, "Price " + x);
      text(card, "h3", new Box(x, 0, 60, 20), "", "Plan " + x);
      text(card, "p", new Box(x, 32, 60, 20), "margin-top: 12px", "Price " + x);
    }

    assertThat(failing()).containsOnly("p margin-top");
  }

  @Test
  void aListThatKeepsTheRoomOfItsBulletsButDrawsNoneIsNamed() {
    text(frame, "text", new Box(0, 0, 40, 20), HUGGING, "Plan");
    text(page, "h3", new Box(0, 0, 40, 20), "", "Plan");
    text(frame, "text", new Box(0, 30, 89, 20), HUGGING, "Support");
    Node list = node(page, "ul", new Box(0, 30, 400, 20), "padding-left: 24px");
    text(list, "li", new Box(24, 30, 65, 20), "", "Support");

    assertThat(failing()).containsExactly("li list-style-type");
  }

  @Test
  void aBlockThatLostItsAutoMarginsIsNamed() {
    text(frame, "text", new Box(0, 0, 40, 20), HUGGING, "Cards");
    text(page, "h3", new Box(0, 0, 40, 20), "", "Cards");
    text(frame, "text", new Box(160, 30, 80, 20), HUGGING, "Add a card");
    Node button =
        node(page, "button", new Box(0, 30, 112, 20), "display: flex; padding-left: 16px");
    text(button, "span", new Box(16, 30, 80, 20), "", "Add a card");

    assertThat(failing()).containsExactly("button margin-left");
  }

  @Test
  void aFamilyThatNothingProvidesIsNamed() {
    text(frame, "text", new Box(0, 0, 200, 20), HUGGING, "Choose a payment method");
    text(page, "h2", new Box(0, 0, 184, 20), "font-face: system 1", "Choose a payment method");

    assertThat(failing()).containsExactly("h2 font-family");
  }

  @Test
  void aListNeedsItsMarkers() {
    text(frame, "text", new Box(0, 0, 84, 20), HUGGING + "; padding-left: 24px", "List item");
    Node item = text(page, "li", new Box(24, 0, 60, 20), "", "List item");
    assertThat(failing()).containsExactly("li list-style-type");

    node(item, "::marker", new Box(8, 0, 16, 20), "");
    assertThat(failing()).isEmpty();
  }

  private List<String> failing() {
    Design design =
        new Design(
            new FrameId("KEY", "1:1"), new Revision("1", ""), frame, Map.of(), null, List.of());
    return DesignComparison.of(design, page, new Brief(Map.of(), List.of(), Profile.DESIGN))
        .causes()
        .stream()
        .filter(cause -> cause.severity().fails())
        .map(cause ->
            (cause.gotNode() == null ? "layer" : cause.node().tag()) + " " + cause.property())
        .toList();
  }

  private static Node text(Node parent, String tag, Box box, String css, String words) {
    Node element = node(parent, tag, box, css);
    new Node(element, Identity.TEXT, box, Map.of(), words);
    return element;
  }

  private static Node node(@Nullable Node parent, String tag, Box box, String css) {
    Map<Property, String> style = new EnumMap<>(Property.class);
    for (String declaration : css.split("; ", -1)) {
      String[] parts = declaration.split(": ", 2);
      if (parts.length == 2) {
        style.put(Property.named(parts[0]).orElseThrow(), parts[1]);
      }
    }
    return new Node(parent, Identity.of(tag), box, style, null);
  }
}
