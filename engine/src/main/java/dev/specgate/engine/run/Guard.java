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
import dev.specgate.engine.paint.Fingerprint;
import dev.specgate.engine.paint.ReferencePicture;
import dev.specgate.engine.paint.Rendering;
import dev.specgate.engine.port.Evidence;
import dev.specgate.engine.port.LivePage;
import dev.specgate.engine.port.Probe;
import dev.specgate.engine.result.Finding;
import dev.specgate.engine.result.Outcome;
import dev.specgate.engine.result.ScreenResult;
import dev.specgate.engine.tolerance.Profile;
import dev.specgate.engine.tree.Box;
import dev.specgate.engine.tree.Node;
import dev.specgate.engine.tree.Property;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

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
      keepEvidence(target, page, environment, locked);
      return ScreenResult.failed(target, fault).noting(page.snapshot().unseen(), List.of());
    }
    Fingerprint paint = lock.paint();
    if (paint != null
        && lock.environment().against(environment).isEmpty()
        && Comparison.identical(lock.root(), page.glance().root())
        && paint.isExactly(page.quickPicture())) {
      return ScreenResult.of(target, List.of()).noting(page.glance().unseen(), List.of());
    }
    ScreenResult result;
    try {
      result = compare(target, lock, environment, page);
    } catch (Fault fault) {
      result = ScreenResult.failed(target, fault);
    }
    if (result.outcome() != Outcome.CLEAN) {
      keepEvidence(target, page, environment, locked);
    }
    return result.noting(page.snapshot().unseen(), List.of());
  }

  private void keepEvidence(
      Target target, LivePage page, Environment environment, Optional<Lock> locked) {
    evidence.keep(
        target,
        () ->
            Accept.candidate(target, page, environment)
                .designed(locked.map(Lock::design).orElse(null)),
        () -> ReferencePicture.of(page.picture(), locks.picture(target)));
  }

  private ScreenResult compare(Target target, Lock lock, Environment environment, LivePage page) {
    Rendering want = lock.rendering(() -> locks.picture(target));
    Box viewport = target.view().box();
    List<ScreenResult.Mismatch> mismatch = lock.environment().against(environment);
    if (!mismatch.isEmpty()) {
      // Another browser draws other pixels, so only the measurements can advise.
      return advice(
          target,
          Comparison.causes(want, Rendering.of(page.snapshot().root()), viewport, profile),
          mismatch);
    }
    Function<LivePage, List<Cause>> drift =
        some ->
            Comparison.causes(
                want, Rendering.of(some.snapshot().root(), some.picture()), viewport, profile);
    List<Cause> causes = drift.apply(page);
    mismatch = causes.stream().flatMap(cause -> otherSystemFont(cause).stream()).limit(1).toList();
    if (!mismatch.isEmpty()) {
      return advice(target, causes, mismatch);
    }
    return ScreenResult.of(target, blame.drift(causes, page, locks.file(target), drift))
        .noting(List.of(), want.formatOne() ? formatOneNotices(want, page) : List.of());
  }

  private static ScreenResult advice(
      Target target, List<Cause> causes, List<ScreenResult.Mismatch> mismatch) {
    return ScreenResult.of(target, Findings.of(Finding.Kind.GUARD, causes)).neutral(mismatch);
  }

  /** What a lock of format 1 cannot judge. */
  private static List<String> formatOneNotices(Rendering want, LivePage page) {
    String remedy = " The next accept adds that to the lock.";
    List<String> notices = new ArrayList<>();
    if (want.views().isEmpty()) {
      notices.add(
          "Pixels were not compared: the lock is from specgate 0.1 and has no picture." + remedy);
    }
    page.snapshot()
        .root()
        .value(Property.SCRIPT_ERRORS)
        .lines()
        .forEach(error ->
            notices.add(
                "A script throws \""
                    + error
                    + "\". The lock is from specgate 0.1, and does not say whether it did so before."
                    + remedy));
    return notices;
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
