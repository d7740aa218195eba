package dev.specgate.cli;

import dev.specgate.engine.Fault;
import dev.specgate.engine.config.Project;
import dev.specgate.engine.config.Target;
import dev.specgate.engine.lock.LockStore;
import dev.specgate.engine.result.ScreenResult;
import dev.specgate.engine.run.Accept;
import dev.specgate.reporter.accept.Measured;
import dev.specgate.reporter.folder.Candidate;
import dev.specgate.reporter.run.Origin;
import dev.specgate.reporter.summary.Plain;
import dev.specgate.reporter.summary.Summary;
import java.io.File;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** {@code accept --from}: a run's candidate locks become the checkout's, with no browser. */
record FolderAccept(Wiring wiring, Measured run) {

  List<Accept.Accepted> take(Selection selection, String reason) {
    Project project = wiring.project();
    requireSameProject(project);
    Map<String, Candidate> candidates = new HashMap<>();
    run.candidates().forEach(candidate -> candidates.put(candidate.screen().name(), candidate));
    List<Accept.Accepted> accepted = new ArrayList<>();
    for (Target target : selection.of(project)) {
      Candidate candidate = candidates.get(target.name());
      try {
        if (candidate != null) {
          accepted.add(
              new Accept.Accepted(
                  write(target, candidate, reason), ScreenResult.of(target, List.of())));
        } else {
          requireMeasured(target);
        }
      } catch (Fault fault) {
        accepted.add(
            new Accept.Accepted(Accept.Status.REFUSED, ScreenResult.failed(target, fault)));
      }
    }
    if (accepted.isEmpty()) {
      throw Fault.input(
          "The folder has no candidate lock for these screens. Give the folder of a run in which they failed.");
    }
    warnOfOtherCommit();
    return accepted;
  }

  private Accept.Status write(Target target, Candidate candidate, String reason) {
    List<String> stale = candidate.lock().staleFor(target);
    if (!stale.isEmpty()) {
      throw Fault.input(
          "The run had other settings than the config has now: "
              + String.join(", ", stale)
              + ". Accept from a newer run.");
    }
    LockStore locks = LockStore.of(wiring.project());
    if (locks.replaceable(target).filter(candidate::is).isPresent()) {
      return Accept.Status.UNCHANGED;
    }
    locks.write(
        target,
        candidate.lock().because(reason),
        wiring.project().config().pictures() ? candidate.picture() : null);
    return Accept.Status.WRITTEN;
  }

  /** A screen that failed and left no candidate must not look accepted. */
  private void requireMeasured(Target target) {
    for (ScreenResult screen : run.report().result().screens()) {
      if (screen.name().equals(target.name())
          && (screen.error() != null || Summary.isAcceptable(screen))) {
        throw Fault.input(
            "The run left no candidate lock. "
                + (screen.error() == null ? "Give its whole folder." : screen.error().message()));
      }
    }
  }

  /** Projects often share the names of screens. Outside CI, a run does not note its folder. */
  private void requireSameProject(Project project) {
    Origin origin = run.origin();
    String name = project.config().project();
    boolean renamed =
        name != null
            && !origin.project().isEmpty()
            && !origin.project().equals(origin.root())
            && !name.equals(origin.project());
    boolean elsewhere =
        origin.head() != null
            && wiring
                .checkout()
                .filter(git ->
                    !git.root()
                        .relativize(project.root())
                        .toString()
                        .replace(File.separatorChar, '/')
                        .equals(origin.root()))
                .isPresent();
    if (renamed || elsewhere) {
      throw Fault.input(
          "The folder is from another project ("
              + Plain.line(
                  origin.project().isEmpty()
                      ? "the one at the repository's root"
                      : origin.project())
              + "). Run accept in that project, or give this one's folder.");
    }
  }

  private void warnOfOtherCommit() {
    String measured = run.origin().head();
    if (measured != null
        && wiring
            .checkout()
            .flatMap(git -> git.commit("HEAD"))
            .filter(head -> !head.id().equals(measured))
            .isPresent()) {
      Output.warn(
          wiring,
          "The run measured commit "
              + Plain.line(measured, 64)
              + ", which is not the one checked out.");
    }
  }
}
