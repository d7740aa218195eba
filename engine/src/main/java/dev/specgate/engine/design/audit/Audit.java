package dev.specgate.engine.design.audit;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.specgate.engine.Fault;
import dev.specgate.engine.config.Project;
import dev.specgate.engine.config.Target;
import dev.specgate.engine.design.Brief;
import dev.specgate.engine.design.Design;
import dev.specgate.engine.design.Designs;
import dev.specgate.engine.design.FrameId;
import dev.specgate.engine.design.verify.Verify;
import dev.specgate.engine.lock.Environment;
import dev.specgate.engine.lock.Lock;
import dev.specgate.engine.lock.LockStore;
import dev.specgate.engine.result.Delta;
import dev.specgate.engine.result.Finding;
import dev.specgate.engine.result.Outcome;
import dev.specgate.engine.result.Result;
import dev.specgate.engine.result.ScreenResult;
import dev.specgate.engine.result.Severity;
import dev.specgate.engine.store.Digest;
import dev.specgate.engine.tolerance.Css;
import dev.specgate.engine.tree.Names;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Finds locks that no longer stand for anything: the design moved on, the config or the machine
 * changed, or the screen is gone.
 *
 * @param designs null to leave Figma out
 * @param here this machine, asked for only when there is a lock
 */
public record Audit(Project project, @Nullable Designs designs, Supplier<Environment> here) {
  private static final int MOST_CHANGES = 100;

  /** Orphaned locks are reported when all of the project's targets are audited. */
  public Result run(List<Target> targets) {
    LockStore store = LockStore.of(project);
    Map<Target, List<Finding>> findings = new LinkedHashMap<>();
    Map<Target, Fault> faults = new HashMap<>();
    Map<Target, Spec> suspects = new LinkedHashMap<>();
    for (Target target : targets) {
      List<Finding> found = new ArrayList<>();
      findings.put(target, found);
      try {
        Lock lock = store.read(target).orElse(null);
        if (lock == null) {
          found.add(
              finding(
                  target.name(),
                  "lock",
                  "a lock",
                  "none",
                  "Nobody has accepted this screen, so nothing guards it."));
        } else {
          surroundings(target, lock, found);
          suspect(target, lock, found).ifPresent(spec -> suspects.put(target, spec));
        }
      } catch (Fault fault) {
        faults.put(target, fault);
      }
    }
    if (designs != null) {
      designs.prefetch(suspects.values().stream().map(Spec::frame).toList());
      for (Map.Entry<Target, Spec> suspect : suspects.entrySet()) {
        try {
          requireNonNull(findings.get(suspect.getKey()))
              .addAll(
                  changes(
                      suspect.getKey(),
                      suspect.getValue(),
                      designs.design(suspect.getValue().frame())));
        } catch (Fault fault) {
          faults.put(suspect.getKey(), fault);
        }
      }
    }
    List<ScreenResult> screens = new ArrayList<>();
    findings.forEach((target, found) -> screens.add(verdict(target, found, faults.get(target))));
    if (targets.size() == project.targets().size()) {
      screens.addAll(orphans(store));
    }
    return Result.of(screens);
  }

  private ScreenResult verdict(Target target, List<Finding> findings, @Nullable Fault fault) {
    ScreenResult result = ScreenResult.of(target, findings);
    if (designs == null && Verify.covers(target)) {
      result =
          result.noting(List.of(), List.of("Figma was not asked, so the design may have changed."));
    }
    return fault == null ? result : result.and(ScreenResult.failed(target, fault));
  }

  private void surroundings(Target target, Lock lock, List<Finding> found) {
    for (String stale : lock.staleFor(target)) {
      found.add(
          finding(
              target.name(),
              "lock",
              "the config's settings",
              stale,
              "The lock was measured under other settings."));
    }
    for (ScreenResult.Mismatch field :
        lock.environment()
            .against(here.get().under(project.config().tolerances().driftProfile()))) {
      found.add(
          finding(
              field.field(),
              "environment",
              field.want(),
              field.got(),
              "While this differs from the lock, guard is neutral and stops nothing."));
    }
  }

  /** The lock's spec, if the file has been edited since. That takes one cheap call a file. */
  private Optional<Spec> suspect(Target target, Lock lock, List<Finding> found) {
    FrameId frame = FrameId.of(project.config(), target).orElse(null);
    if (frame == null) {
      return Optional.empty();
    }
    Spec spec = lock.design() == null ? null : Spec.read(lock.design());
    if (spec == null || !spec.frame().equals(frame)) {
      found.add(
          finding(
              target.name(),
              "design",
              spec == null ? "none" : spec.frame().toString(),
              frame.toString(),
              "The lock was not accepted against this frame."));
      return Optional.empty();
    }
    return designs == null || designs.revision(frame.file()).equals(spec.revision())
        ? Optional.empty()
        : Optional.of(spec);
  }

  private List<Finding> changes(Target target, Spec was, Design design) {
    Brief brief = Brief.of(project.config(), target);
    Spec is = Spec.of(design, brief);
    SpecChanges.Outcome outcome = new SpecChanges(was, is).list();
    Map<String, String> keys = new HashMap<>();
    brief.map().forEach((key, id) -> keys.put(id, key));
    List<Finding> findings = new ArrayList<>();
    for (SpecChanges.Change change : outcome.changes().stream().limit(MOST_CHANGES).toList()) {
      double amount = Css.number(change.is()) - Css.number(change.was());
      Delta delta =
          Double.isNaN(amount) || change.property().equals("text")
              ? null
              : new Delta(amount, change.is().endsWith("px") ? Delta.Unit.PX : Delta.Unit.NUMBER);
      int unlisted =
          findings.isEmpty()
              ? outcome.followers() + Math.max(0, outcome.changes().size() - MOST_CHANGES)
              : 0;
      findings.add(
          new Finding(
              Digest.of("audit " + change.id() + " " + change.property()),
              Finding.Kind.AUDIT,
              Severity.HIGH,
              keys.getOrDefault(
                  change.id(),
                  "\"" + Names.shorten(change.name(), 40) + "\" (" + change.id() + ")"),
              "figma:" + change.id(),
              change.property(),
              change.was(),
              change.is(),
              delta,
              unlisted,
              null,
              null,
              "Changed in Figma since the lock was accepted.",
              null,
              null,
              null));
    }
    keys.forEach((id, key) -> {
      if (outcome.changes().isEmpty()
          && was.layers().containsKey(id)
          && !is.layers().containsKey(id)) {
        findings.add(
            finding(
                key,
                "mapping",
                "Figma layer " + id,
                "no such layer",
                "The layer was recreated under another id. Run: specgate map"));
      }
    });
    return findings;
  }

  private List<ScreenResult> orphans(LockStore store) {
    Set<String> expected =
        project.targets().stream()
            .map(target -> target.stem() + ".json")
            .collect(Collectors.toSet());
    return Arrays.stream(requireNonNullElse(store.folder().toFile().list(), new String[0]))
        .filter(name -> name.endsWith(".json") && !expected.contains(name))
        .sorted()
        .map(name -> {
          String[] parts = name.replaceFirst("\\.json$", "").split("\\.", 2);
          Finding finding =
              finding(
                  LockStore.PATH + "/" + name,
                  "lock",
                  "a screen in the config",
                  "orphaned",
                  "No screen uses this lock. Delete it and its picture.");
          return new ScreenResult(
              parts[0],
              parts[parts.length - 1],
              null,
              Outcome.DRIFT,
              List.of(finding),
              null,
              List.of(),
              List.of(),
              List.of());
        })
        .toList();
  }

  private static Finding finding(
      String key, String property, String want, String got, String note) {
    return new Finding(
        Digest.of("audit " + key + " " + property + " " + got),
        Finding.Kind.AUDIT,
        Severity.HIGH,
        key,
        "",
        property,
        want,
        got,
        null,
        0,
        null,
        null,
        note,
        null,
        null,
        null);
  }
}
