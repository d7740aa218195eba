package dev.specgate.cli;

import dev.specgate.engine.config.Config;
import dev.specgate.engine.config.Target;
import dev.specgate.engine.lock.LocalBaseline;
import dev.specgate.engine.lock.LockStore;
import dev.specgate.engine.run.Accept;
import dev.specgate.engine.run.SameEnvironment;
import java.util.ArrayList;
import java.util.List;

/** Measures pages and writes their locks. */
record PageAccept(Wiring wiring) {

  List<Accept.Accepted> forEverybody(
      List<Target> targets, String reason, boolean newEnvironment, boolean offline) {
    List<Accept.Gate> gates = new ArrayList<>();
    if (!newEnvironment) {
      gates.add(new SameEnvironment());
    }
    gates.add(new Designing(wiring).gate(targets, offline));
    return into(LockStore.of(wiring.project()), gates).run(targets, reason);
  }

  /** No gate has a say: the baseline is only where one person's edits start from. */
  List<Accept.Accepted> locally(List<Target> targets, String reason) {
    return into(LocalBaseline.create(wiring.project()), List.of())
        .run(targets, reason.isBlank() ? "Local baseline" : reason);
  }

  private Accept into(LockStore locks, List<Accept.Gate> gates) {
    Config config = wiring.project().config();
    return new Accept(
        wiring.visits(), locks, config.tolerances().driftProfile(), config.pictures(), gates);
  }
}
