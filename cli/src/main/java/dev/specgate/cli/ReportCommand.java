package dev.specgate.cli;

import dev.specgate.engine.store.AtomicFile;
import dev.specgate.reporter.html.HtmlReport;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Opens the HTML report of the last run, or of a result folder.",
    footer = {"", "Examples:", "  specgate report", "  specgate report specgate-result --no-open"})
final class ReportCommand implements Callable<Integer> {
  private final Wiring wiring;
  @Mixin Output output = new Output();

  @Parameters(
      arity = "0..1",
      paramLabel = "DIR",
      description = "A result folder, such as a CI artifact; the last run's by default.")
  @Nullable Path from;

  @Option(names = "--no-open", description = "Only print where it is. Implied off a terminal.")
  boolean noOpen;

  ReportCommand(Wiring wiring) {
    this.wiring = wiring;
  }

  @Override
  public Integer call() {
    LastRun run = new LastRun();
    run.from = from;
    Path folder = run.folder(wiring).path().normalize();
    // A downloaded folder's own page could hold anything, so it is made again from the result.
    HtmlReport.files(run.read(wiring))
        .forEach((name, text) -> AtomicFile.write(folder.resolve(name), text));
    Path index = folder.resolve(HtmlReport.INDEX);
    output.print(wiring, Map.of("report", index.toString()), () -> index.toUri() + "\n");
    if (!noOpen && output.terminal().isPresent()) {
      open(index);
    }
    return 0;
  }

  /** Not java.awt.Desktop, which a headless runtime lacks. */
  private void open(Path page) {
    String system = System.getProperty("os.name");
    String opener =
        system.startsWith("Mac") ? "open" : system.startsWith("Windows") ? "explorer" : "xdg-open";
    try {
      new ProcessBuilder(opener, page.toString())
          .redirectOutput(ProcessBuilder.Redirect.DISCARD)
          .redirectError(ProcessBuilder.Redirect.DISCARD)
          .start();
    } catch (IOException noOpener) {
      Output.warn(
          wiring,
          "No browser could be started with " + opener + ". Open the address above in one.");
    }
  }
}
