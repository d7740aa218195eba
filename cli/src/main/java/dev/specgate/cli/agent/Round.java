package dev.specgate.cli.agent;

import dev.specgate.cli.Designing;
import dev.specgate.cli.Wiring;
import dev.specgate.engine.Fault;
import dev.specgate.engine.config.Target;
import dev.specgate.engine.design.verify.Verify;
import dev.specgate.engine.lock.LocalBaseline;
import dev.specgate.engine.port.Evidence;
import dev.specgate.engine.result.Outcome;
import dev.specgate.engine.result.Result;
import dev.specgate.engine.result.ScreenResult;
import dev.specgate.engine.run.Check;
import dev.specgate.figma.Library;
import dev.specgate.reporter.agent.AgentText;
import dev.specgate.reporter.agent.Frame;
import dev.specgate.reporter.summary.Summary;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One look at the pages: each against its design, or against its lock where it has none. */
public record Round(Session session, Reference reference) {
  /** What pages are compared with. */
  public enum Reference {
    DESIGN,
    DESIGN_WITHOUT_PIXELS,
    LOCK
  }

  public Answer on(List<Target> targets) {
    Wiring wiring = session.wiring();
    List<Target> designed =
        targets.stream().filter(t -> reference != Reference.LOCK && Verify.covers(t)).toList();
    Result result;
    try {
      result = wiring.visits().check(targets, List.of(check(designed)));
    } finally {
      // A command may build once and then serve, which would hide the agent's next edit.
      if (targets.stream().anyMatch(target -> target.app().command() != null)) {
        wiring.stopApps();
      }
    }
    if (!designed.isEmpty()) {
      result = withoutNewScreens(result);
    }
    Optional<ScreenResult.Problem> problem = AgentText.problem(result);
    if (problem.isPresent()) {
      if (problem.get().kind() == Fault.Kind.INFRASTRUCTURE) {
        wiring.stopBrowser();
      }
      return new Answer(result.outcome(), AgentText.failure(problem.get()));
    }
    String captures = targets.stream().map(Target::name).collect(Collectors.joining(" "));
    int round = session.task().round(captures, result.outcome() == Outcome.CLEAN);
    Map<String, Frame> frames = new LinkedHashMap<>();
    designed.forEach(t -> frames.put(t.name(), new Frames(session).of(t, renders())));
    String against = against(frames.values(), result.screens().size());
    return new Answer(result.outcome(), AgentText.of(result, against, frames, round));
  }

  private Check check(List<Target> designed) {
    Wiring wiring = session.wiring();
    Check guard = wiring.guard(LocalBaseline.orCommitted(wiring.project()), Evidence.DISCARD);
    if (designed.isEmpty()) {
      return guard;
    }
    Check verify =
        new Designing(wiring)
            .verify(session.library(renders()), designed, reference == Reference.DESIGN);
    return (target, page) -> (designed.contains(target) ? verify : guard).on(target, page);
  }

  /** A screen that is being built from its design has no locks for its states yet. */
  private static Result withoutNewScreens(Result result) {
    List<String> notices =
        result.screens().stream()
            .filter(Summary::isNew)
            .map(screen -> screen.name() + " has no design and no lock, and was not compared.")
            .toList();
    return Result.of(
        result.screens().stream()
            .filter(screen -> !Summary.isNew(screen))
            .map(screen -> screen.noting(List.of(), notices))
            .toList());
  }

  private static String against(Collection<Frame> frames, int captures) {
    Stream<String> versions =
        frames.stream().map(frame -> "Figma version " + frame.design().revision().version());
    return Stream.concat(
            versions, captures > frames.size() ? Stream.of("the lock") : Stream.empty())
        .distinct()
        .collect(Collectors.joining(" and "));
  }

  private Library.Renders renders() {
    return reference == Reference.DESIGN ? Library.Renders.WHERE_NEEDED : Library.Renders.NONE;
  }
}
