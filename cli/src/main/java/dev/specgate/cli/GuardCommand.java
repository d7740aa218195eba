package dev.specgate.cli;

import dev.specgate.engine.config.Target;
import dev.specgate.engine.lock.LocalBaseline;
import dev.specgate.engine.lock.LockStore;
import dev.specgate.engine.port.Evidence;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code specgate guard}. */
@Command(description = "Compare pages with their locks.")
final class GuardCommand implements Callable<Integer> {
  @Mixin Selection selection = new Selection();
  @Mixin Output output = new Output();
  @Mixin DockerOption docker = new DockerOption();

  private final Wiring wiring;

  GuardCommand(Wiring wiring) {
    this.wiring = wiring;
  }

  @Override
  public Integer call() {
    List<Target> targets = selection.of(wiring.project());
    if (docker.wanted) {
      return docker.run(wiring, targets);
    }
    LockStore locks = LocalBaseline.orCommitted(wiring.project());
    LocalBaseline.notice(wiring.project(), targets).ifPresent(text -> Output.warn(wiring, text));
    return output.show(
        wiring, wiring.visits().check(targets, List.of(wiring.guard(locks, Evidence.DISCARD))));
  }
}
