package dev.specgate.cli;

import dev.specgate.cli.agent.AgentOption;
import dev.specgate.cli.agent.Round.Reference;
import dev.specgate.engine.Fault;
import dev.specgate.engine.config.Target;
import dev.specgate.engine.lock.LocalBaseline;
import dev.specgate.engine.lock.LockStore;
import dev.specgate.engine.result.Result;
import dev.specgate.reporter.folder.Draft;
import dev.specgate.reporter.folder.ResultFolder;
import dev.specgate.reporter.host.Build;
import dev.specgate.reporter.run.Report;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code specgate guard}. */
@Command(
    description = "Compares pages with their locks.",
    footer = {
      "",
      "Examples:",
      "  specgate guard",
      "  specgate guard checkout mobile --json",
      "  specgate guard --docker"
    })
final class GuardCommand implements Callable<Integer> {
  @Mixin Selection selection = new Selection();
  @Mixin Output output = new Output();
  @Mixin AgentOption agent = new AgentOption();
  @Mixin DockerOption docker = new DockerOption();

  private final Wiring wiring;

  GuardCommand(Wiring wiring) {
    this.wiring = wiring;
  }

  @Override
  public Integer call() {
    if (agent.isWanted(output.json) && !docker.wanted) {
      return agent.run(wiring, () -> selection.of(wiring.project()), Reference.LOCK, true);
    }
    if (docker.wanted) {
      return docker.run(wiring, selection.of(wiring.project()));
    }
    List<Target> targets = selection.toOpen(wiring);
    LockStore locks = LocalBaseline.orCommitted(wiring.project());
    LocalBaseline.notice(wiring.project(), targets).ifPresent(text -> Output.warn(wiring, text));
    ResultFolder folder = ResultFolder.of(wiring.project().root());
    try (Draft draft = new Draft(folder)) {
      Recording recording = new Recording(wiring, draft, targets, locks);
      Result result = recording.run(List.of(recording.guard()));
      leave(draft, result, recording);
      return output.show(wiring, result);
    }
  }

  /** The folder is for {@code report} and {@code accept --from}; the verdict stands without it. */
  private void leave(Draft draft, Result result, Recording recording) {
    try {
      if (draft.isEmpty()) {
        draft.folder().discard();
      } else {
        draft.commit(Report.of(result).with(recording.crops(result)), Build.LOCAL);
      }
    } catch (Fault fault) {
      Output.warn(wiring, fault.getMessage());
    }
  }
}
