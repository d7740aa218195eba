package dev.specgate.engine.cause;

import static dev.specgate.engine.tree.Block.line;
import static org.assertj.core.api.Assertions.assertThat;

import dev.specgate.engine.result.Severity;
import dev.specgate.engine.tolerance.Profile;
import dev.specgate.engine.tree.Block;
import dev.specgate.engine.tree.Names;
import dev.specgate.engine.tree.Node;
import dev.specgate.engine.tree.Property;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ComparisonTest {
  private final Block title = line("Cart");
  private final Block tea = line("Tea");
  private final Block list = new Block("ul", tea, line("Rye"), line("Oats"));
  private final Block page = new Block("html", title, list, line("Total"));

  @Test
  void whatAMarginPushesIsCountedUnderIt() {
    Cause cause = only(() -> list.set(Property.MARGIN_TOP, "40px"));

    assertThat(List.of(cause.node().tag(), cause.property(), cause.want(), cause.got()))
        .containsExactly("ul", "margin-top", "0px", "40px");
    assertThat(cause.followers())
        .extracting(Names::excerpt)
        .contains("Tea", "Rye", "Oats", "Total")
        .doesNotContain("Cart");
  }

  @ParameterizedTest
  @CsvSource({"0.05px, ", "0.06px, MEDIUM", "0.49px, MEDIUM", "0.5px, HIGH"})
  void aLengthIsJudgedAtItsTwoLimits(String padding, @Nullable Severity severity) {
    Node want = title.layOut();

    assertThat(
            Comparison.causes(
                want, title.set(Property.PADDING_TOP, padding).layOut(), Profile.DRIFT))
        .extracting(Cause::severity)
        .isEqualTo(Stream.ofNullable(severity).toList());
  }

  @Test
  void anInheritedColourIsNamedWhereItStarts() {
    Cause cause = only(() -> list.set(Property.COLOR, "#cc0000"));

    assertThat(cause.node().tag()).isEqualTo("ul");
    assertThat(cause.followers()).hasSize(3);
  }

  @Test
  void aBorderInTheCurrentColourFollowsIt() {
    tea.set(Property.BORDER_LEFT_WIDTH, "1px").set(Property.BORDER_LEFT_COLOR, "#000000");

    assertThat(
            only(() ->
                    tea.set(Property.COLOR, "#cc0000").set(Property.BORDER_LEFT_COLOR, "#cc0000"))
                .property())
        .isEqualTo("color");
  }

  @Test
  void aColourIsJudgedOnWhatLiesBehindIt() {
    tea.set(Property.BACKGROUND_COLOR, "rgba(0, 0, 0, 0.2)");
    assertThat(causes(() -> tea.set(Property.BACKGROUND_COLOR, "#cccccc"))).isEmpty();

    list.set(Property.BACKGROUND_COLOR, "#0000cc");
    assertThat(causes(() -> tea.set(Property.BACKGROUND_COLOR, "rgba(0, 0, 0, 0.2)"))).hasSize(1);
  }

  @Test
  void aChangeInsideWhatAnotherMovedStaysItsOwn() {
    assertThat(
            causes(() -> {
              list.set(Property.MARGIN_TOP, "40px");
              tea.set(Property.PADDING_TOP, "3px");
            }))
        .extracting(Cause::property)
        .containsExactly("margin-top", "padding-top");
  }

  @Test
  void valuesThatMoveNothingAreNoCause() {
    assertThat(
            causes(() ->
                list.set(Property.DISPLAY, "grid")
                    .set(Property.MAX_WIDTH, "900px")
                    .set(Property.Z_INDEX, "2")))
        .isEmpty();
  }

  @Test
  void aNewWayOfLayingOutIsNotBlamedForARealCause() {
    assertThat(
            only(
                    () -> {
                      list.set(Property.DISPLAY, "grid");
                      tea.set(Property.PADDING_TOP, "3px");
                    })
                .property())
        .isEqualTo("padding-top");
  }

  @Test
  void aSubtreeThatWentIsOneCause() {
    Cause cause = only(() -> page.children.remove(list));

    assertThat(List.of(cause.node().tag(), cause.property(), cause.got()))
        .containsExactly("ul", "presence", "absent");
  }

  @Test
  void aStripeFollowsANewRowButAnotherColourDoesNot() {
    list.children.get(1).set(Property.COLOR, "#555555");

    assertThat(
            causes(() -> {
              list.children.addFirst(line("Figs"));
              tea.set(Property.COLOR, "#555555");
              list.children.get(2).set(Property.COLOR, "#cc0000");
            }))
        .extracting(Cause::got)
        .containsExactlyInAnyOrder("present", "#cc0000");
  }

  @Test
  void newWordsAloneFail() {
    Cause cause = only(() -> title.text = "Your basket");

    assertThat(cause.property()).isEqualTo("text");
    assertThat(cause.severity()).isEqualTo(Severity.MEDIUM);
  }

  @Test
  void aShiftThatNoStyleExplainsIsNamedOnceOnTheSubtree() {
    Cause cause = only(() -> list.nudge = 12);

    assertThat(List.of(cause.node().tag(), cause.property(), cause.got()))
        .containsExactly("ul", "y", "32px");
  }

  @Test
  void aConsensusNeedsFourNodesAPixelAndSixtyPercent() {
    assertThat(OffsetConsensus.of(8, 8, 8.5, 0, 30)).hasValue(8);
    assertThat(OffsetConsensus.of(8, 8, 8)).isEmpty();
    assertThat(OffsetConsensus.of(0.9, 0.9, 0.9, 0.9)).isEmpty();
    assertThat(OffsetConsensus.of(8, 8, 0, 20, 30)).isEmpty();
  }

  @Test
  void aValueThatIsNotFiniteIsHigh() {
    assertThat(causes(() -> tea.nudge = Double.NaN))
        .extracting(Cause::severity)
        .containsOnly(Severity.HIGH);
  }

  private Cause only(Runnable change) {
    List<Cause> causes = causes(change);
    assertThat(causes).hasSize(1);
    return causes.getFirst();
  }

  private List<Cause> causes(Runnable change) {
    Node want = page.layOut();
    change.run();
    return Comparison.causes(want, page.layOut(), Profile.DRIFT);
  }
}
