package dev.specgate.engine.run;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.specgate.engine.Fault;
import dev.specgate.engine.cause.Cause;
import dev.specgate.engine.cause.Comparison;
import dev.specgate.engine.config.Target;
import dev.specgate.engine.lock.Environment;
import dev.specgate.engine.lock.Lock;
import dev.specgate.engine.lock.LockStore;
import dev.specgate.engine.paint.Fingerprint;
import dev.specgate.engine.paint.ReferencePicture;
import dev.specgate.engine.paint.Rendering;
import dev.specgate.engine.port.LivePage;
import dev.specgate.engine.result.ScreenResult;
import dev.specgate.engine.store.AtomicFile;
import dev.specgate.engine.tolerance.Profile;
import dev.specgate.engine.tree.Names;
import dev.specgate.engine.tree.Node;
import dev.specgate.engine.tree.Property;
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
  static Lock candidate(Target target, LivePage page, Environment environment) {
    Node root = page.snapshot().root();
    return new Lock(
        "",
        environment,
        Lock.conditionsOf(target),
        null,
        root,
        Fingerprint.of(root, page.picture()));
  }

  private Accepted accept(Target target, String reason) {
    Optional<Lock> previous = locks.replaceable(target);
    Rendering first = visits.visit(target, Accept::rendering);
    return visits.visit(
        target,
        page -> {
          requireSteady(target, first, page);
          Lock lock =
              candidate(target, page, visits.probe().environment().under(profile)).because(reason);
          for (Gate gate : gates) {
            lock = gate.pass(target, lock, previous, page);
          }
          boolean same = previous.isPresent() && same(target, previous.get(), lock, page);
          if (!same) {
            locks.write(
                target,
                lock,
                pictures ? ReferencePicture.of(page.picture(), locks.picture(target)) : null);
          }
          ScreenResult result =
              ScreenResult.of(target, List.of()).noting(page.snapshot().unseen(), List.of());
          return new Accepted(same ? Status.UNCHANGED : Status.WRITTEN, result);
        });
  }

  private static Rendering rendering(LivePage page) {
    return Rendering.of(page.snapshot().root(), page.picture());
  }

  /** A lock of format 1 is never the same: it lacks the fingerprint. */
  private boolean same(Target target, Lock previous, Lock lock, LivePage page) {
    return previous.paint() != null
        && previous.environment().equals(lock.environment())
        && previous.conditions().equals(lock.conditions())
        && Objects.equals(previous.design(), lock.design())
        && withheld(previous) == withheld(lock)
        && scriptErrors(previous) == scriptErrors(lock)
        && looksSame(target, previous, page);
  }

  private boolean looksSame(Target target, Lock previous, LivePage page) {
    try {
      return causes(target, previous.rendering(() -> locks.picture(target)), page).isEmpty();
    } catch (Fault fault) {
      if (fault.kind() == Fault.Kind.LOCK) {
        return false;
      }
      throw fault;
    }
  }

  private List<Cause> causes(Target target, Rendering want, LivePage page) {
    return Comparison.causes(want, rendering(page), target.view().box(), profile);
  }

  /** An error that is mended is no drift, yet it must leave the lock, or it could come back. */
  private static long scriptErrors(Lock lock) {
    return lock.root().value(Property.SCRIPT_ERRORS).lines().count();
  }

  /** A new mask is no drift, yet the text that it covers must leave the lock. */
  private static long withheld(Lock lock) {
    return lock.root().flatten().stream()
        .filter(node ->
            Node.MASKED.equals(node.text())
                || node.style().containsKey(Property.LEFT_OUT)
                || Node.MASKED.equals(node.style().get(Property.IMAGE)))
        .count();
  }

  private void requireSteady(Target target, Rendering first, LivePage second) {
    Optional<Cause> flicker =
        causes(target, first, second).stream().min(Comparator.comparing(Cause::severity));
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
