package dev.specgate.engine.run;

import dev.specgate.engine.Fault;
import dev.specgate.engine.blame.Blame;
import dev.specgate.engine.blame.Findings;
import dev.specgate.engine.cause.Cause;
import dev.specgate.engine.cause.Comparison;
import dev.specgate.engine.config.Target;
import dev.specgate.engine.lock.Environment;
import dev.specgate.engine.lock.Lock;
import dev.specgate.engine.lock.LockStore;
import dev.specgate.engine.port.Evidence;
import dev.specgate.engine.port.LivePage;
import dev.specgate.engine.port.Probe;
import dev.specgate.engine.result.Finding;
import dev.specgate.engine.result.Outcome;
import dev.specgate.engine.result.ScreenResult;
import dev.specgate.engine.tolerance.Profile;
import dev.specgate.engine.tree.Node;
import dev.specgate.engine.tree.Property;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A page against its lock. */
public record Guard(LockStore locks, Probe probe, Profile profile, Blame blame, Evidence evidence)
    implements Check {

  @Override
  public ScreenResult on(Target target, LivePage page) {
    Environment environment = probe.environment().under(profile);
    Optional<Lock> locked = Optional.empty();
    Lock lock;
    try {
      locked = locks.read(target);
      lock = usable(target, locked);
    } catch (Fault fault) {
      Lock candidate = Accept.candidate(target, page.snapshot(), environment);
      evidence.keep(target, candidate.designed(locked.map(Lock::design).orElse(null)), page);
      return ScreenResult.failed(target, fault).noting(page.snapshot().unseen(), List.of());
    }
    if (lock.environment().against(environment).isEmpty()
        && Comparison.identical(lock.root(), page.glance().root())) {
      return ScreenResult.of(target, List.of()).noting(page.glance().unseen(), List.of());
    }
    Lock candidate = Accept.candidate(target, page.snapshot(), environment);
    ScreenResult result = compare(target, lock, candidate, page);
    if (result.outcome() != Outcome.CLEAN) {
      evidence.keep(target, candidate.designed(lock.design()), page);
    }
    return result.noting(page.snapshot().unseen(), List.of());
  }

  private ScreenResult compare(Target target, Lock lock, Lock now, LivePage page) {
    List<Cause> causes = Comparison.causes(lock.root(), now.root(), profile);
    List<ScreenResult.Mismatch> mismatch =
        new ArrayList<>(lock.environment().against(now.environment()));
    if (mismatch.isEmpty()) {
      causes.stream()
          .flatMap(cause -> otherSystemFont(cause).stream())
          .findFirst()
          .ifPresent(mismatch::add);
    }
    if (!mismatch.isEmpty()) {
      return ScreenResult.of(target, Findings.of(Finding.Kind.GUARD, causes)).neutral(mismatch);
    }
    return ScreenResult.of(
        target, blame.findings(Finding.Kind.GUARD, causes, page, locks.file(target)));
  }

  private static Lock usable(Target target, Optional<Lock> locked) {
    String accept = "specgate accept " + target.screen() + " --reason \"<why>\"";
    Lock lock =
        locked.orElseThrow(() ->
            new Fault(
                Fault.Kind.NEW_SCREEN,
                target.name() + " has no lock yet. Look at it, then run: " + accept,
                null));
    List<String> stale = lock.staleFor(target);
    if (!stale.isEmpty()) {
      throw Fault.lock(
          "The lock of "
              + target.name()
              + " is stale: "
              + String.join(", ", stale)
              + ". Run: "
              + accept);
    }
    return lock;
  }

  /** The fingerprint samples common fonts; a page can name an installed one that it does not. */
  private static Optional<ScreenResult.Mismatch> otherSystemFont(Cause cause) {
    Node want = cause.wantNode();
    Node got = cause.gotNode();
    if (want == null || got == null || !cause.property().equals("font-family")) {
      return Optional.empty();
    }
    String was = want.value(Property.FONT_FACE);
    String is = got.value(Property.FONT_FACE);
    String family = got.value(Property.FONT_FAMILY);
    return family.equals(want.value(Property.FONT_FAMILY))
            && was.startsWith("system")
            && is.startsWith("system")
        ? Optional.of(new ScreenResult.Mismatch("fonts", family + ": " + was, family + ": " + is))
        : Optional.empty();
  }
}
