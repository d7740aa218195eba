package dev.specgate.cli;

import dev.specgate.cli.agent.AgentOption;
import dev.specgate.cli.agent.MeasurementsOption;
import dev.specgate.cli.agent.Round.Reference;
import dev.specgate.engine.config.Target;
import dev.specgate.engine.design.verify.Verify;
import dev.specgate.engine.lock.LockStore;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description = "Compares pages with their Figma designs.",
    footer = {"Example:", "  specgate verify checkout mobile"})
final class VerifyCommand implements Callable<Integer> {
  private final Wiring wiring;

  @Mixin Selection selection = new Selection();
  @Mixin Offline offline = new Offline();
  @Mixin Output output = new Output();
  @Mixin AgentOption agent = new AgentOption();
  @Mixin MeasurementsOption measurements = new MeasurementsOption();

  @Option(names = "--skip-pixel", description = "Leave out gradients, images and icons.")
  boolean skipPixel;

  VerifyCommand(Wiring wiring) {
    this.wiring = wiring;
  }

  @Override
  public Integer call() {
    if (measurements.isGiven()) {
      return measurements.run(wiring, selection.of(wiring.project()), offline.on, output.json);
    }
    if (agent.isWanted(output.json)) {
      Reference reference = skipPixel ? Reference.DESIGN_WITHOUT_PIXELS : Reference.DESIGN;
      return agent.run(wiring, () -> selection.of(wiring.project()), reference, offline.on);
    }
    Designing designing = new Designing(wiring);
    List<Target> targets = designing.designed(selection.toOpen(wiring));
    Verify verify = designing.verify(targets, offline.on, !skipPixel);
    LockStore locks = LockStore.of(wiring.project());
    return output.show(
        wiring, Recording.of(wiring, targets, locks, recording -> recording.showing(verify), null));
  }
}
