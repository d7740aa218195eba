package dev.specgate.cli;

import dev.specgate.engine.port.Progress;
import dev.specgate.engine.result.Result;
import dev.specgate.reporter.Json;
import dev.specgate.reporter.summary.Plain;
import dev.specgate.reporter.summary.Summary;
import dev.specgate.reporter.terminal.NextStep;
import dev.specgate.reporter.terminal.ProgressLines;
import dev.specgate.reporter.terminal.TerminalText;
import java.io.Console;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Option;

/** The {@code --json} option, and the one way that a command prints its answer. */
final class Output {
  @Option(names = "--json", description = "Print one JSON document in place of text.")
  boolean json;

  /** Prints a verdict with the usual next step, and returns its exit code. */
  int show(Wiring wiring, Result result) {
    return show(wiring, result, NextStep::after);
  }

  /** As above, with {@code closing} giving the lines that follow the verdict. */
  int show(Wiring wiring, Result result, Function<Summary, List<String>> closing) {
    Summary summary = Summary.of(result);
    return show(wiring, summary, closing.apply(summary));
  }

  int show(Wiring wiring, Summary summary, List<String> closing) {
    print(wiring, summary.result(), () -> TerminalText.of(summary, closing, Ansi.AUTO.enabled()));
    return ExitCode.of(summary.result().outcome());
  }

  /** For answers that are no {@link Result}. {@code text} ends with a line break. */
  void print(Wiring wiring, Object document, Supplier<String> text) {
    wiring.out().print(json ? Json.of(document) : text.get());
    wiring.out().flush();
  }

  /** One line on standard error. */
  static void warn(Wiring wiring, String text) {
    wiring.err().println("specgate: " + Plain.line(text));
  }

  /** A path as short as the working directory allows. */
  static String relative(Wiring wiring, Path path) {
    boolean below = path.startsWith(wiring.folder()) && !path.equals(wiring.folder());
    return (below ? wiring.folder().relativize(path) : path).toString();
  }

  static Progress progress(Wiring wiring) {
    return new ProgressLines(wiring.err(), Ansi.AUTO.enabled(), System::nanoTime);
  }

  /** Where a person can be asked. Empty under --json, and when input or output is redirected. */
  Optional<Console> terminal() {
    return json
        ? Optional.empty()
        : Optional.ofNullable(System.console()).filter(Console::isTerminal);
  }
}
