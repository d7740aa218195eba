package dev.specgate.cli;

import dev.specgate.engine.Fault;
import dev.specgate.engine.approval.Approval;
import dev.specgate.engine.approval.Approvals;
import dev.specgate.engine.config.Project;
import dev.specgate.engine.result.Finding;
import dev.specgate.engine.result.Result;
import dev.specgate.engine.result.ScreenResult;
import dev.specgate.reporter.summary.Change;
import dev.specgate.reporter.summary.Plain;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Previews, then records, the approval of one finding of lint or verify.",
    footer = {"", "Example:", "  specgate approve 3f9a --reason \"The partner's brand colour\""})
final class ApproveCommand implements Callable<Integer> {
  private final Wiring wiring;
  @Mixin LastRun lastRun = new LastRun();
  @Mixin Output output = new Output();

  @Parameters(paramLabel = "finding", description = "Its id, or the start of it.")
  String id = "";

  @Option(names = "--reason", required = true, description = "Why this value is right here.")
  String reason = "";

  @Option(names = "--screen", description = "Which, when the finding is on several.")
  @Nullable String screen;

  @Option(names = "--viewport", description = "Which, when the finding is on several.")
  @Nullable String viewport;

  @Option(names = "--state", description = "A named state; the screen as it loads by default.")
  @Nullable String state;

  @Option(
      names = {"-y", "--yes"},
      description = "Record it without asking.")
  boolean yes;

  /** The {@code --json} document. */
  record Answer(String id, Approval approval, boolean recorded) {}

  ApproveCommand(Wiring wiring) {
    this.wiring = wiring;
  }

  @Override
  public Integer call() {
    Project project = wiring.project();
    Change.Sighting seen = find(lastRun.read(wiring).result());
    Approval approval = Approval.of(seen.screen(), seen.finding(), reason);
    if (!approval.hasScreenIn(project)) {
      throw Fault.input(
          "The config has no "
              + Plain.line(approval.capture())
              + ". Run the check again in this project.");
    }
    if (!output.json) {
      wiring.out().print(preview(approval, seen.finding()));
    }
    boolean record = yes || confirmed();
    if (record) {
      Approvals.add(project, approval);
    }
    output.print(
        wiring,
        new Answer(approval.id(), approval, record),
        () ->
            record
                ? "Recorded as " + approval.id() + ". Commit " + Approvals.PATH + "\n"
                : "Nothing was written. To record it, repeat the command with --yes.\n");
    return 0;
  }

  private Change.Sighting find(Result result) {
    List<Change.Sighting> all =
        result.screens().stream()
            .flatMap(s -> s.findings().stream().map(finding -> new Change.Sighting(s, finding)))
            .filter(seen -> !id.isEmpty() && seen.finding().id().startsWith(id))
            .toList();
    if (all.isEmpty()) {
      throw Fault.input(
          "The last run has no finding \""
              + Plain.line(id)
              + "\". Run specgate lint or specgate verify, and take an id from its output.");
    }
    if (all.stream().map(seen -> seen.finding().id()).distinct().count() > 1) {
      throw Fault.input(
          "Several findings start with \"" + Plain.line(id) + "\". Give more of the id.");
    }
    List<Change.Sighting> chosen =
        all.stream()
            .filter(seen ->
                fits(screen, seen.screen().screen())
                    && fits(viewport, seen.screen().viewport())
                    && fits(state, seen.screen().state()))
            .toList();
    List<Change.Sighting> plain =
        chosen.stream().filter(seen -> seen.screen().state() == null).toList();
    List<Change.Sighting> left = plain.isEmpty() ? chosen : plain;
    if (left.size() != 1) {
      throw Fault.input(
          "An approval covers one screen, viewport and state. Choose where, with one of:"
              + all.stream()
                  .map(seen -> "\n  " + options(seen.screen()))
                  .collect(Collectors.joining()));
    }
    return left.getFirst();
  }

  private static boolean fits(@Nullable String wanted, @Nullable String name) {
    return wanted == null || wanted.equals(name);
  }

  private static String options(ScreenResult where) {
    String named = where.state();
    return "--screen "
        + Plain.argument(where.screen())
        + " --viewport "
        + Plain.argument(where.viewport())
        + (named == null ? "" : " --state " + Plain.argument(named));
  }

  private static String preview(Approval approval, Finding finding) {
    return Stream.of(
            "Screen    " + approval.capture(),
            "Element   " + approval.selector(),
            "Property  " + approval.property(),
            "Value     " + approval.value() + " (want " + finding.want() + ")",
            "Reason    " + approval.reason(),
            finding.consequences() == 0
                ? ""
                : "Other elements that set this value themselves will still be reported.")
        .filter(line -> !line.isEmpty())
        .map(line -> Plain.line(line) + "\n")
        .collect(Collectors.joining());
  }

  private boolean confirmed() {
    return output
        .terminal()
        .map(console -> console.readLine("Record it? [y/N] "))
        .filter(answer -> answer.strip().matches("(?i)y(es)?"))
        .isPresent();
  }
}
