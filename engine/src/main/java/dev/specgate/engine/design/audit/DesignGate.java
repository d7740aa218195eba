package dev.specgate.engine.design.audit;

import dev.specgate.engine.Fault;
import dev.specgate.engine.config.Target;
import dev.specgate.engine.design.Brief;
import dev.specgate.engine.design.Design;
import dev.specgate.engine.design.verify.Verify;
import dev.specgate.engine.lock.Lock;
import dev.specgate.engine.port.LivePage;
import dev.specgate.engine.result.Finding;
import dev.specgate.engine.result.Severity;
import dev.specgate.engine.run.Accept;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Lets a screen be accepted only if it follows its design, and records what that design was. */
public record DesignGate(Verify verify) implements Accept.Gate {
  private static final int LISTED = 8;

  @Override
  public Lock pass(Target target, Lock candidate, Optional<Lock> previous, LivePage page) {
    Design design = verify.design(target).orElse(null);
    if (design == null) {
      return candidate;
    }
    List<Finding> high =
        verify.on(target, page).findings().stream()
            .filter(finding -> finding.severity() == Severity.HIGH)
            .toList();
    if (!high.isEmpty()) {
      throw Fault.input(refusal(target, high));
    }
    Spec spec = Spec.of(design, Brief.of(verify.project().config(), target));
    // An edit elsewhere in the Figma file must not rewrite every lock.
    return candidate.designed(
        previous
            .map(Lock::design)
            .filter(old -> Spec.read(old).equals(spec.at(Spec.read(old).revision())))
            .orElseGet(spec::json));
  }

  private static String refusal(Target target, List<Finding> high) {
    return target.name()
        + " has "
        + high.size()
        + " unreviewed HIGH "
        + (high.size() == 1 ? "finding" : "findings")
        + " against its design:"
        + high.stream()
            .limit(LISTED)
            .map(f ->
                "\n  "
                    + f.key()
                    + " "
                    + f.property()
                    + ": want "
                    + f.want()
                    + ", got "
                    + f.got()
                    + " ("
                    + f.id()
                    + ")")
            .collect(Collectors.joining())
        + "\nCorrect the page. For a deliberate exception run \"specgate verify "
        + target.screen()
        + "\", then: specgate approve <id> --reason \"<why>\"";
  }
}
