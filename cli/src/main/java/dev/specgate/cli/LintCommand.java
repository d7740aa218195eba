package dev.specgate.cli;

import dev.specgate.engine.Fault;
import dev.specgate.engine.config.LintSettings;
import dev.specgate.engine.config.Project;
import dev.specgate.engine.config.Target;
import dev.specgate.engine.lint.Contract;
import dev.specgate.engine.lint.Lint;
import dev.specgate.engine.lock.LockStore;
import dev.specgate.engine.result.Severity;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description =
        "Checks pages against the product's own design language, and for faults of layout.",
    footer = {"", "Examples:", "  specgate lint checkout", "  specgate lint --fail-on new"})
final class LintCommand implements Callable<Integer> {
  private final Wiring wiring;
  @Mixin Selection selection = new Selection();
  @Mixin Output output = new Output();

  @Option(
      names = "--fail-on",
      paramLabel = "all|new",
      description = "With new, what the lock already has only informs.")
  LintSettings.@Nullable FailOn failOn;

  @Option(
      names = "--min-severity",
      paramLabel = "high|medium|low",
      description = "The least severity that fails; medium by default.")
  @Nullable Severity minSeverity;

  @Option(
      names = "--learn",
      description = "Replace the contract with what all screens show now, and check nothing.")
  boolean learn;

  LintCommand(Wiring wiring) {
    this.wiring = wiring;
  }

  @Override
  public Integer call() {
    Project project = wiring.project();
    Linting linting = new Linting(wiring);
    if (learn) {
      if (selection.screen != null) {
        throw Fault.input(
            "--learn reads every screen, since they share one contract. Leave out the screen.");
      }
      Contract contract = linting.learn();
      output.print(
          wiring, contract, () -> Linting.learned(contract, project.targets().size()) + "\n");
      return 0;
    }
    List<Target> targets = selection.of(project);
    Contract contract = linting.contract();
    Lint lint = linting.check(contract, project.config().lint().gated(failOn, minSeverity));
    return output.show(
        wiring, Recording.of(wiring, targets, LockStore.of(project), recording -> lint, contract));
  }
}
