package dev.specgate.reporter.accept;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.specgate.engine.Fault;
import dev.specgate.engine.result.Outcome;
import dev.specgate.engine.result.ScreenResult;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RequestTest {
  private static final List<ScreenResult> SCREENS =
      Stream.of("checkout", "cart", "cart page")
          .map(name ->
              new ScreenResult(
                  name,
                  "mobile",
                  null,
                  Outcome.CLEAN,
                  List.of(),
                  null,
                  List.of(),
                  List.of(),
                  List.of()))
          .toList();

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      emptyValue = "",
      textBlock =
          """
          /specgate accept More room               | ~~              | More room
          /Specgate  Accept:  More room            | ~~              | More room
          /specgate\u00a0accept\u00a0More room     | ~~              | More room
          /specgate accept card spacing            | ~~              | card spacing
          /specgate accept “checkout is wider”     | ~~              | checkout is wider
          /specgate accept checkout costs $1       | checkout        | costs $1
          /specgate accept `checkout` is wider     | checkout        | is wider
          /specgate accept checkout/mobile, wider  | checkout/mobile | wider
          /specgate accept cart page wider         | cart page       | wider
          """)
  void tellsTheScreenFromTheReason(String comment, String scope, String reason) {
    assertThat(Request.parse(comment, SCREENS)).isEqualTo(new Request(scope, reason));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        " accept <reason>",
        " accept chekout wider",
        " accept cart/desktop wider",
        " accepted it"
      })
  void refusesWhatCouldAcceptMoreThanWasMeant(String rest) {
    assertThatThrownBy(() -> Request.parse("/specgate" + rest, SCREENS)).isInstanceOf(Fault.class);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"> /specgate accept x", "Try /specgate accept x", "/specgates accept x", ""})
  void takesNoMentionForACommand(String comment) {
    assertThat(Request.isCommand(comment)).isFalse();
  }
}
