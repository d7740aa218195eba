package dev.specgate.testbed.benchmark.edits;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RandomEditorTest {
  private static final String HTML =
      """
      <!doctype html>
      <link rel="stylesheet" href="shop.css">
      <body>
        <div class="card wide" id="cart">
          <p class="price">$19.00</p>
          <input type="number"
            value="2" required>
        </div>
        <div class="note">Café <span>open</span></div>
      </body>
      """;
  private static final String CSS =
      """
      /* Café */
      .card {
        margin: 0 16px;
        display: flex;
        color: #336699 !important;
      }
      div {
        margin-left: 4px;
        display: block;
      }
      """;

  private static Sources sources = new Sources(Map.of(), List.of());

  @BeforeAll
  static void parseTheSite(@TempDir Path folder) throws IOException {
    Files.writeString(folder.resolve("shop.html"), HTML);
    Files.writeString(folder.resolve("shop.css"), CSS);
    sources = Sources.read(folder);
  }

  @Test
  void aSeedAlwaysGivesTheSameEditsOfEveryKind() {
    assertThat(draw(1)).isEqualTo(draw(1)).isNotEqualTo(draw(2));
    assertThat(draw(1)).extracting(Edit::kind).contains(Edit.Kind.values());
  }

  @Test
  void theFirstLineThatDiffersIsARightLine() {
    for (Edit edit : draw(1)) {
      String original = sources.text(edit.span().file());
      List<String> before = original.lines().toList();
      List<String> after = edit.applyTo(original).lines().toList();
      int line =
          IntStream.rangeClosed(1, after.size())
              .filter(number -> !before.get(number - 1).equals(after.get(number - 1)))
              .findFirst()
              .orElseThrow();
      assertThat(edit.rightLines(sources))
          .as(edit.diff(sources))
          .anyMatch(lines -> lines.first() <= line && line <= lines.last());
    }
  }

  @Test
  void aChangedDeclarationHasOnlyItsOwnLine() {
    assertThat(find(Edit.Kind.CHANGE_DECLARATION, "color of .card").rightLines(sources))
        .containsExactly(new Edit.Lines("shop.css", 5, 5));
  }

  @Test
  void aDeletedDeclarationHasItsRuleAndTheDeclarationThatTakesOver() {
    assertThat(find(Edit.Kind.DELETE_DECLARATION, "margin of .card").rightLines(sources))
        .containsExactly(new Edit.Lines("shop.css", 2, 5), new Edit.Lines("shop.css", 7, 7));
  }

  @Test
  void aDeletedAttributeTakesItsValueAlong() {
    assertThat(find(Edit.Kind.DELETE_ATTRIBUTE, "id of <div>").applyTo(HTML))
        .isEqualTo(HTML.replace(" id=\"cart\"", ""));
    assertThat(find(Edit.Kind.DELETE_ATTRIBUTE, "required of <input>").applyTo(HTML))
        .isEqualTo(HTML.replace(" required", ""));
  }

  private static Edit find(Edit.Kind kind, String summary) {
    return draw(1).stream()
        .filter(edit -> edit.kind() == kind && edit.summary().equals(summary))
        .findFirst()
        .orElseThrow();
  }

  private static List<Edit> draw(int seed) {
    RuleMatches matches =
        new RuleMatches(
            List.of("shop.css"),
            Map.of(
                RuleMatches.key(sources.declarations().getFirst()), List.of(1),
                RuleMatches.key(sources.declarations().getLast()), List.of(1, 4)));
    RandomEditor editor = new RandomEditor(sources, new View("shop", "mobile"), matches);
    return IntStream.rangeClosed(1, 400).mapToObj(n -> editor.draw(new Dice(seed, n))).toList();
  }
}
