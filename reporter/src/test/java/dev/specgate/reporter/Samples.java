package dev.specgate.reporter;

import dev.specgate.engine.Fault;
import dev.specgate.engine.result.Delta;
import dev.specgate.engine.result.Finding;
import dev.specgate.engine.result.Outcome;
import dev.specgate.engine.result.Result;
import dev.specgate.engine.result.ScreenResult;
import dev.specgate.engine.result.Severity;
import dev.specgate.engine.result.Source;
import dev.specgate.engine.store.Digest;
import dev.specgate.engine.tree.Box;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Results made by hand. */
public final class Samples {
  /** What pages and forged folders throw at a report. */
  private static final List<String> PIECES =
      List.of(
          "|",
          "\\",
          "`",
          "``",
          "\n",
          "\r\n",
          "\n\n",
          "<script>",
          "</details>",
          "<!--",
          "-->",
          "]]>",
          "&amp;",
          "*",
          "_",
          "~~",
          "$",
          "[a](http://evil.test)",
          "![a](x)",
          "@team",
          "#12",
          "www.evil.test",
          "\033[2J",
          "\0",
          "\u202e",
          "\ud800",
          "::error::",
          "##[error]",
          "🎉",
          "見",
          " ",
          "a",
          "\"",
          "'",
          "%0A");

  private Samples() {}

  public static String hostile(Random random) {
    return "x"
        + random
            .ints(1 + random.nextInt(6), 0, PIECES.size())
            .mapToObj(PIECES::get)
            .collect(Collectors.joining());
  }

  public static Finding finding(String key, String want, String got, Source source) {
    return new Finding(
        Digest.of(key),
        Finding.Kind.GUARD,
        Severity.HIGH,
        key,
        "#x",
        "margin-top",
        want,
        got,
        Delta.px(40),
        31,
        source,
        null,
        null,
        null,
        null,
        null);
  }

  public static Finding boxed(String key, Box want, Box got) {
    return new Finding(
        key,
        Finding.Kind.GUARD,
        Severity.HIGH,
        key,
        "#x",
        "color",
        "a",
        "b",
        null,
        0,
        null,
        null,
        null,
        want,
        got,
        null);
  }

  public static ScreenResult screen(String name, String viewport, Finding... findings) {
    Outcome outcome = findings.length == 0 ? Outcome.CLEAN : Outcome.DRIFT;
    return new ScreenResult(
        name, viewport, null, outcome, List.of(findings), null, List.of(), List.of(), List.of());
  }

  public static ScreenResult failed(String name, Fault.Kind kind, String message) {
    var problem = new ScreenResult.Problem(kind, message);
    return new ScreenResult(
        name, "mobile", null, Outcome.ERROR, List.of(), problem, List.of(), List.of(), List.of());
  }

  /** Every text that a result can hold is hostile. */
  public static Result hostileResult(Random random, int screens) {
    Supplier<String> text = () -> hostile(random);
    Supplier<Finding> finding =
        () ->
            new Finding(
                text.get(),
                Finding.Kind.GUARD,
                Severity.HIGH,
                text.get(),
                text.get(),
                text.get(),
                text.get(),
                text.get(),
                null,
                1,
                new Source(text.get(), 1),
                text.get(),
                text.get(),
                null,
                null,
                null);
    List<ScreenResult> all = new ArrayList<>();
    for (int i = 0; i < screens; i++) {
      all.add(
          screen(text.get(), text.get(), finding.get())
              .noting(List.of(text.get()), List.of(text.get())));
      all.add(failed(text.get(), Fault.Kind.PAGE, text.get()));
      all.add(failed(text.get(), Fault.Kind.NEW_SCREEN, text.get()));
      all.add(
          screen(text.get(), text.get(), finding.get())
              .neutral(List.of(new ScreenResult.Mismatch(text.get(), text.get(), text.get()))));
    }
    return Result.of(all);
  }
}
