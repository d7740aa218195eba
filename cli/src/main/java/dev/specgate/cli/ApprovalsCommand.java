package dev.specgate.cli;

import dev.specgate.engine.Fault;
import dev.specgate.engine.approval.Approval;
import dev.specgate.engine.approval.Approvals;
import dev.specgate.engine.config.Project;
import dev.specgate.engine.result.ScreenResult;
import dev.specgate.reporter.summary.Plain;
import dev.specgate.reporter.summary.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Lists approvals with what the last run made of them, or revokes some.",
    footer = {"", "Examples:", "  specgate approvals list", "  specgate approvals revoke --stale"})
final class ApprovalsCommand implements Callable<Integer> {
  private final Wiring wiring;
  @Mixin LastRun lastRun = new LastRun();
  @Mixin Output output = new Output();

  enum Action {
    LIST,
    REVOKE
  }

  @Parameters(
      index = "0",
      arity = "0..1",
      paramLabel = "list|revoke",
      description = "list when left out.")
  Action action = Action.LIST;

  @Parameters(index = "1..*", paramLabel = "id", description = "The approvals to revoke.")
  List<String> ids = new ArrayList<>();

  @Option(names = "--stale", description = "Only the stale ones; with revoke, all of those.")
  boolean onlyStale;

  /** {@code status} is matched, stale, or unknown when the last run did not look. */
  record Entry(String id, String status, Approval approval) {}

  ApprovalsCommand(Wiring wiring) {
    this.wiring = wiring;
  }

  @Override
  public Integer call() {
    if (action == Action.LIST) {
      List<Entry> entries = entries();
      output.print(
          wiring,
          Map.of("approvals", entries),
          () ->
              entries.isEmpty()
                  ? "No approvals" + (onlyStale ? " are stale.\n" : ".\n")
                  : entries.stream().map(ApprovalsCommand::describe).collect(Collectors.joining()));
      return 0;
    }
    if (onlyStale != ids.isEmpty()) {
      throw Fault.input(
          "Give either the ids to revoke or --stale. To see them: specgate approvals list");
    }
    List<String> revoked =
        onlyStale ? entries().stream().map(Entry::id).toList() : ids.stream().distinct().toList();
    if (!revoked.isEmpty()) {
      Approvals.revoke(wiring.project(), revoked);
    }
    output.print(
        wiring,
        Map.of("revoked", revoked),
        () -> "Revoked " + Words.count(revoked.size(), "approval") + ".\n");
    return 0;
  }

  private List<Entry> entries() {
    Project project = wiring.project();
    Map<String, String> statuses = new HashMap<>();
    if (lastRun.from != null || lastRun.folder(wiring).hasResult()) {
      for (ScreenResult screen : lastRun.read(wiring).result().screens()) {
        screen.approved().forEach(approved -> statuses.put(approved.id(), "matched"));
        screen.stale().forEach(stale -> statuses.put(stale.id(), "stale"));
      }
    }
    return Approvals.of(project).approvals().stream()
        .map(approval ->
            new Entry(
                approval.id(),
                approval.hasScreenIn(project)
                    ? statuses.getOrDefault(approval.id(), "unknown")
                    : "stale",
                approval))
        .filter(entry -> !onlyStale || entry.status.equals("stale"))
        .toList();
  }

  private static String describe(Entry entry) {
    Approval approval = entry.approval;
    return Plain.line(
            "%s  %-7s  %s  %s  %s: %s"
                .formatted(
                    entry.id,
                    entry.status,
                    approval.capture(),
                    approval.key(),
                    approval.property(),
                    approval.value()))
        + "\n  "
        + Plain.line(approval.reason())
        + "\n";
  }
}
