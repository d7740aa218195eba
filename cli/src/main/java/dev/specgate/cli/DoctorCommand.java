package dev.specgate.cli;

import dev.specgate.cli.Checkup.Item;
import dev.specgate.cli.Checkup.Status;
import dev.specgate.engine.result.Outcome;
import dev.specgate.reporter.summary.Plain;
import dev.specgate.reporter.summary.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "doctor",
    description = "Captures every screen, writes nothing, and names the step that fails.")
final class DoctorCommand implements Callable<Integer> {
  /** What {@code --json} prints. */
  record Diagnosis(Outcome outcome, List<Item> checks) {}

  private final Wiring wiring;

  @Mixin Selection selection = new Selection();
  @Mixin Output output = new Output();

  DoctorCommand(Wiring wiring) {
    this.wiring = wiring;
  }

  @Override
  public Integer call() {
    List<Item> items = new Checkup(wiring).run(selection);
    List<String> failed =
        items.stream()
            .filter(item -> item.status() == Status.FAILED)
            .map(Item::step)
            .distinct()
            .toList();
    Outcome outcome = failed.isEmpty() ? Outcome.CLEAN : Outcome.ERROR;
    String closing =
        failed.isEmpty()
            ? "Every screen can be captured."
            : "Failed at: " + String.join(", ", failed) + ".";
    output.print(wiring, new Diagnosis(outcome, items), () -> table(items) + "\n" + closing + "\n");
    return ExitCode.of(outcome);
  }

  /** One dead server or missing lock is one line, however many captures it concerns. */
  private static String table(List<Item> items) {
    Map<Item, List<String>> subjects = new LinkedHashMap<>();
    for (Item item : items) {
      String own = item.status() == Status.OK ? item.subject() : null;
      subjects
          .computeIfAbsent(
              new Item(item.step(), own, item.status(), item.detail()), _ -> new ArrayList<>())
          .addAll(Stream.ofNullable(item.subject()).toList());
    }
    StringBuilder text = new StringBuilder();
    subjects.forEach((item, names) ->
        text.append(
            "%-6s  %-7s  %s%s\n"
                .formatted(
                    item.status() == Status.FAILED
                        ? "FAILED"
                        : item.status().name().toLowerCase(Locale.ROOT),
                    item.step(),
                    names.isEmpty() ? "" : Words.list(names) + ": ",
                    item.detail()
                        .lines()
                        .map(Plain::line)
                        .collect(Collectors.joining("\n" + " ".repeat(17))))));
    return text.toString();
  }
}
