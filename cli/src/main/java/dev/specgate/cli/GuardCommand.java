package dev.specgate.cli;

import dev.specgate.cli.agent.AgentOption;
import dev.specgate.cli.agent.Round.Reference;
import dev.specgate.engine.config.Target;
import dev.specgate.engine.lock.LocalBaseline;
import dev.specgate.engine.lock.LockStore;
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
    wiring.probe().expectNoChange();
    LockStore locks = LocalBaseline.orCommitted(wiring.project());
    LocalBaseline.notice(wiring.project(), targets).ifPresent(text -> Output.warn(wiring, text));
    return output.show(wiring, Recording.of(wiring, targets, locks, Recording::guard, null));
  }
}
