package dev.specgate.cli;

import dev.specgate.engine.Fault;
import dev.specgate.engine.config.LintSettings;
import dev.specgate.engine.config.Project;
import dev.specgate.engine.config.Target;
import dev.specgate.engine.lint.Contract;
import dev.specgate.engine.lint.Learning;
import dev.specgate.engine.lint.Lint;
import dev.specgate.engine.lock.LockStore;
import dev.specgate.reporter.summary.Words;
import java.nio.file.Files;
import java.util.List;

/** The parts of lint, made from a run's surroundings. */
record Linting(Wiring wiring) {
  Contract contract() {
    return Contract.of(wiring.project())
        .orElseThrow(() ->
            Fault.input(
                "There is no "
                    + Contract.PATH
                    + " to lint against. Learn one from the pages as they are: specgate lint --learn"));
  }

  Lint check(Contract contract, LintSettings settings) {
    Project project = wiring.project();
    return new Lint(project, contract, settings, LockStore.of(project), wiring.blame());
  }

  /** Replaces the contract with what all screens show now. */
  Contract learn() {
    Project project = wiring.project();
    Contract contract = Learning.fromPages(project, project.targets(), wiring.visits());
    contract.write(project);
    return contract;
  }

  /** After an accept. The locks are written by then, so a failure here only warns. */
  void learnIfAbsent() {
    Project project = wiring.project();
    LockStore locks = LockStore.of(project);
    if (Files.exists(Contract.file(project))) {
      return;
    }
    try {
      List<Target> locked =
          project.targets().stream().filter(target -> Files.exists(locks.file(target))).toList();
      if (!locked.isEmpty()) {
        Contract contract =
            Learning.needsPages(project)
                ? Learning.fromPages(project, locked, wiring.visits())
                : Learning.fromLocks(project, locked, locks);
        contract.write(project);
        wiring.err().println(learned(contract, locked.size()));
      }
    } catch (Fault fault) {
      Output.warn(wiring, fault.getMessage() + " To try again: specgate lint --learn");
    }
  }

  static String learned(Contract contract, int screens) {
    return "Learned "
        + Words.count(contract.size(), "design value")
        + " from "
        + Words.count(screens, "screen")
        + ". Review and commit "
        + Contract.PATH;
  }
}
