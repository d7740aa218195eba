package dev.specgate.reporter.terminal;

import static dev.specgate.reporter.Samples.failed;
import static dev.specgate.reporter.Samples.finding;
import static dev.specgate.reporter.Samples.screen;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.specgate.engine.Fault;
import dev.specgate.engine.port.Progress;
import dev.specgate.engine.result.Finding;
import dev.specgate.engine.result.Result;
import dev.specgate.engine.result.ScreenResult;
import dev.specgate.engine.result.Source;
import dev.specgate.reporter.Json;
import dev.specgate.reporter.Samples;
import dev.specgate.reporter.summary.Summary;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class TerminalTextTest {
  private static final Source RULE = new Source("src/summary.scss", 12);

  @Test
  void oneCauseIsShownOnceAndTheNextCommandComesLast() {
    Finding moved = finding("checkout.summary", "16px", "56px", RULE);

    assertThat(
            text(
                screen("checkout", "mobile", moved),
                screen("checkout", "desktop", moved),
                screen("help", "mobile")))
        .isEqualTo(
            """
            HIGH    checkout.summary  margin-top  want 16px, got 56px (+40px)
                    at src/summary.scss:12
                    Affects 31 other elements on checkout/mobile and checkout/desktop.

            specgate: 1 change on 2 of 3 screens
            Intended? Run: specgate accept checkout --reason "<why>"
            """);
  }

  @Test
  void oneDeclarationIsOneCauseWhateverItsElementsAndValues() {
    assertThat(
            text(
                screen("cart", "mobile", finding("a", "16px", "56px", RULE)),
                screen("help", "desktop", finding("b", "32px", "72px", RULE))))
        .contains("1 change on 2 of 2", "on help/desktop: want 32px, got 72px");
  }

  @Test
  void differentValuesWithNoKnownSourceStayApart() {
    assertThat(
            text(
                screen("cart", "mobile", finding("h1", "16px", "56px", null)),
                screen("help", "mobile", finding("h1", "16px", "8px", null))))
        .contains("2 changes");
  }

  @Test
  void aBrokenToolIsNotBlamedOnTheUiAndIsToldOnce() {
    assertThat(
            text(
                failed("cart", Fault.Kind.INFRASTRUCTURE, "No browser."),
                failed("help", Fault.Kind.INFRASTRUCTURE, "No browser.")))
        .contains("not the UI: cart/mobile and help/mobile", "specgate doctor")
        .containsOnlyOnce("No browser.")
        .doesNotContain("accept");
  }

  @Test
  void aMismatchNamesItsFieldAndWhatWasUnseenIsListed() {
    ScreenResult foreign =
        screen("cart", "mobile")
            .neutral(List.of(new ScreenResult.Mismatch("architecture", "arm64", "amd64")))
            .noting(List.of("closed shadow root in pay-button"), List.of());

    assertThat(text(foreign))
        .contains(
            "architecture is amd64 here, and arm64 in the lock",
            "closed shadow root",
            "no verdict");
  }

  @Test
  void pageTextSteersNeitherTheTerminalNorTheRunner() {
    Random random = new Random(1);
    for (int i = 0; i < 300; i++) {
      Result result = Samples.hostileResult(random, 1);
      String text = text(result.screens().toArray(ScreenResult[]::new));

      assertThat(text).doesNotContain("\033", "\0", "\r", "\u202e", "##[");
      assertThat(Json.of(result)).doesNotContain("##[");
    }
    assertThat(text(screen("::error::a", "b").noting(List.of(), List.of("x\n::error::b"))).lines())
        .noneMatch(line -> line.strip().startsWith("::"));
  }

  @Test
  void progressWaitsUntilARunIsLong() {
    ByteArrayOutputStream log = new ByteArrayOutputStream();
    AtomicLong nanos = new AtomicLong();
    Progress progress = new ProgressLines(new PrintStream(log, true, UTF_8), false, nanos::get);

    for (int done = 1; done <= 4; done++) {
      nanos.addAndGet(Duration.ofSeconds(3).toNanos());
      progress.finished(done, 4, "screen" + done);
    }

    assertThat(log.toString(UTF_8)).isEqualTo("Measured 2 of 4: screen2\n");
  }

  private static String text(ScreenResult... screens) {
    Summary summary = Summary.of(Result.of(List.of(screens)));
    return TerminalText.of(summary, NextStep.after(summary), false);
  }
}
