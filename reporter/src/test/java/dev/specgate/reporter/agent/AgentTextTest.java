package dev.specgate.reporter.agent;

import static org.assertj.core.api.Assertions.assertThat;

import dev.specgate.engine.Fault;
import dev.specgate.engine.result.Finding;
import dev.specgate.engine.result.Result;
import dev.specgate.engine.result.ScreenResult;
import dev.specgate.engine.result.Severity;
import dev.specgate.engine.result.Source;
import dev.specgate.reporter.Samples;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class AgentTextTest {
  private static final Finding PUSHED =
      Samples.finding("summary", "16px", "56px", new Source("a.css", 12));
  private static final Finding WORDS =
      new Finding(
          "1",
          Finding.Kind.GUARD,
          Severity.LOW,
          "title",
          "h1",
          "text",
          "Cart",
          "Basket",
          null,
          0,
          null,
          null,
          null,
          null,
          null,
          null);

  @Test
  void aCauseIsOneLineAndLowIsOnlyCounted() {
    assertThat(text(2, PUSHED, WORDS))
        .isEqualTo(
            """
            FAIL cart/mobile against the lock: 1 HIGH, 1 LOW. Round 2 of 5.
            HIGH summary margin-top: want 16px, got 56px (+40px) at a.css:12; affects 31 more
            Fix these from the top, then verify again. Leave .specgate/ as it is.
            """);
  }

  @Test
  void itSaysWhenToStop() {
    assertThat(text(1, WORDS)).startsWith("PASS").endsWith("Only LOW is left: stop here.\n");
    assertThat(text(5, PUSHED)).endsWith("Stop, and tell the user what is left.\n");
  }

  @Test
  void aLockFromElsewhereIsNoVerdict() {
    ScreenResult foreign =
        Samples.screen("cart", "mobile", PUSHED)
            .neutral(List.of(new ScreenResult.Mismatch("fonts", "a", "b")));

    assertThat(AgentText.problem(Result.of(List.of(foreign))).map(AgentText::failure).orElseThrow())
        .contains("Do not change code", "accept --local")
        .doesNotContain("margin-top");
  }

  @Test
  void anyPageStaysInTheBudgetAndOnItsLines() {
    Random random = new Random(10);
    for (int trial = 0; trial < 100; trial++) {
      int repeats = 1 + random.nextInt(60);
      Finding[] findings =
          IntStream.range(0, 1 + random.nextInt(80))
              .mapToObj(i ->
                  Samples.finding(
                      i + Samples.hostile(random).repeat(repeats),
                      Samples.hostile(random).repeat(repeats),
                      Samples.hostile(random).repeat(repeats),
                      new Source(Samples.hostile(random), i)))
              .toArray(Finding[]::new);
      String text = text(1, findings);
      long shown = text.lines().filter(line -> line.startsWith("HIGH ")).count();
      String failure =
          AgentText.failure(
              new ScreenResult.Problem(Fault.Kind.PAGE, Samples.hostile(random).repeat(900)));

      assertThat(List.of(text, failure)).allMatch(each -> Tokens.count(each) < AgentText.BUDGET);
      assertThat(shown).isPositive();
      assertThat(text.lines()).hasSize((int) shown + (shown < findings.length ? 3 : 2));
      assertThat(text.contains((findings.length - shown) + " more did not fit"))
          .isEqualTo(shown < findings.length);
      assertThat(failure.lines()).hasSize(2);
    }
  }

  private static String text(int round, Finding... findings) {
    return AgentText.of(
        Result.of(List.of(Samples.screen("cart", "mobile", findings))),
        "the lock",
        Map.of(),
        round);
  }
}
