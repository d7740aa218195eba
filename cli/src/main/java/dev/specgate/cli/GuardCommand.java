package dev.specgate.cli;

import dev.specgate.engine.config.Target;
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

  private final Wiring wiring;

  GuardCommand(Wiring wiring) {
    this.wiring = wiring;
  }

  @Override
  public Integer call() {
    List<Target> targets = selection.of(wiring.project());
    return output.show(
        wiring, wiring.visits().check(targets, List.of(wiring.guard(Evidence.DISCARD))));
  }
}
