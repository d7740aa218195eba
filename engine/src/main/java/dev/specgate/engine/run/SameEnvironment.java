package dev.specgate.engine.run;

import dev.specgate.engine.Fault;
import dev.specgate.engine.config.Target;
import dev.specgate.engine.lock.Lock;
import dev.specgate.engine.port.LivePage;
import java.util.Optional;
import java.util.stream.Collectors;

/** Keeps a laptop's measurement from replacing CI's, after which CI would judge nothing. */
public final class SameEnvironment implements Accept.Gate {
  @Override
  public Lock pass(Target target, Lock candidate, Optional<Lock> previous, LivePage page) {
    String fields =
        previous.stream()
            .flatMap(lock -> lock.environment().against(candidate.environment()).stream())
            // These come from the config, so they are the same in CI.
            .filter(field -> !field.field().equals("tolerances"))
            .map(field -> field.field() + " " + field.want() + ", here " + field.got())
            .collect(Collectors.joining("; "));
    if (!fields.isEmpty()) {
      throw Fault.input(
          "The lock comes from another environment ("
              + fields
              + "), where one written here would not hold."
              + " Accept in CI or with --docker, keep a baseline of your own with --local, or replace it with --new-environment.");
    }
    return candidate;
  }
}
