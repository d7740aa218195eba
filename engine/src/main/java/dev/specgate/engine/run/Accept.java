package dev.specgate.engine.run;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.specgate.engine.Fault;
import dev.specgate.engine.cause.Cause;
import dev.specgate.engine.cause.Comparison;
import dev.specgate.engine.config.Target;
import dev.specgate.engine.lock.Environment;
import dev.specgate.engine.lock.Lock;
import dev.specgate.engine.lock.LockStore;
import dev.specgate.engine.port.LivePage;
import dev.specgate.engine.result.ScreenResult;
import dev.specgate.engine.store.AtomicFile;
import dev.specgate.engine.tolerance.Profile;
import dev.specgate.engine.tree.Names;
import dev.specgate.engine.tree.Node;
import dev.specgate.engine.tree.Property;
import dev.specgate.engine.tree.Snapshot;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Freezes what a page measures into its lock. */
public record Accept(
    Visits visits, LockStore locks, Profile profile, boolean pictures, List<Gate> gates) {

  /** A say in what is accepted. It refuses by throwing a {@link Fault}. */
  public interface Gate {
    /** The lock to write in place of {@code candidate}. {@code previous} is the one it replaces. */
    Lock pass(Target target, Lock candidate, Optional<Lock> previous, LivePage page);
  }

  /** What became of one target. */
  public enum Status {
    @JsonProperty("written")
    WRITTEN,
    @JsonProperty("unchanged")
    UNCHANGED,
    @JsonProperty("refused")
    REFUSED
  }

  /** {@code result} holds the error of a refusal, and what could not be looked into. */
  public record Accepted(Status status, ScreenResult result) {}

  public List<Accepted> run(List<Target> targets, String reason) {
    if (reason.isBlank()) {
      throw Fault.input(
          "The reason is empty. Say why the screens look as they do: --reason \"New header\"");
    }
    AtomicFile.sweep(locks.folder());
    return visits.each(
        targets,
        target -> accept(target, reason.strip()),
        (target, fault) -> new Accepted(Status.REFUSED, ScreenResult.failed(target, fault)));
  }

  /** The lock that a measurement would become, less its reason. */
  public static Lock candidate(Target target, Snapshot snapshot, Environment environment) {
    return new Lock("", environment, Lock.conditionsOf(target), null, snapshot.root());
  }

  private Accepted accept(Target target, String reason) {
    Optional<Lock> previous = locks.replaceable(target);
    Snapshot first = visits.visit(target, LivePage::snapshot);
    return visits.visit(
        target,
        page -> {
          requireSteady(target, first, page);
          Lock lock =
              candidate(target, page.snapshot(), visits.probe().environment().under(profile))
                  .because(reason);
          for (Gate gate : gates) {
            lock = gate.pass(target, lock, previous, page);
          }
          boolean same = previous.isPresent() && same(previous.get(), lock);
          if (!same) {
            locks.write(target, lock, pictures ? page.picture() : null);
          }
          ScreenResult result =
              ScreenResult.of(target, List.of()).noting(page.snapshot().unseen(), List.of());
          return new Accepted(same ? Status.UNCHANGED : Status.WRITTEN, result);
        });
  }

  private boolean same(Lock previous, Lock lock) {
    return previous.environment().equals(lock.environment())
        && previous.conditions().equals(lock.conditions())
        && Objects.equals(previous.design(), lock.design())
        && withheld(previous) == withheld(lock)
        && Comparison.causes(previous.root(), lock.root(), profile).isEmpty();
  }

  /** A new mask is no drift, yet the text that it covers must leave the lock. */
  private static long withheld(Lock lock) {
    return lock.root().flatten().stream()
        .filter(node ->
            Node.MASKED.equals(node.text())
                || node.style().containsKey(Property.IGNORED)
                || Node.MASKED.equals(node.style().get(Property.IMAGE)))
        .count();
  }

  private void requireSteady(Target target, Snapshot first, LivePage second) {
    Optional<Cause> flicker =
        Comparison.causes(first.root(), second.snapshot().root(), profile).stream()
            .min(Comparator.comparing(Cause::severity));
    if (flicker.isPresent()) {
      Cause cause = flicker.get();
      String selector =
          cause.gotNode() == null ? Names.selector(cause.node()) : second.selector(cause.node());
      throw Fault.page(
          target.name()
              + " differs from itself: "
              + cause.property()
              + " of "
              + selector
              + " was "
              + cause.want()
              + ", then "
              + cause.got()
              + ". Give it steady data (\"capture.stubs\"), or list it under \"capture.ignore\".");
    }
  }
}
