package dev.specgate.cli;

import dev.specgate.engine.Fault;
import dev.specgate.engine.config.Project;
import dev.specgate.engine.config.Target;
import dev.specgate.engine.git.Base;
import dev.specgate.engine.git.Change;
import dev.specgate.engine.git.Commit;
import dev.specgate.engine.impact.Impact;
import dev.specgate.engine.review.Pins;
import dev.specgate.reporter.host.Build;
import dev.specgate.reporter.host.Remote;
import dev.specgate.reporter.run.Scope;
import dev.specgate.reporter.run.Shard;
import java.net.URI;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What one shard of a CI run is to check, and why.
 *
 * @param change null when the build tests no proposed change, and so guards everything
 */
record CiPlan(@Nullable Change change, Scope scope, List<Target> targets) {
  static CiPlan of(Wiring wiring, Build build, Shard shard) {
    Project project = wiring.project();
    if (!build.proposes()) {
      return new CiPlan(null, Scope.of(names(project.targets())), shard.share(project.targets()));
    }
    requireProposedCode(wiring, build);
    Change change = change(wiring, build);
    Impact impact = impact(project, change);
    List<Target> selected = impact.targets(project);
    Map<String, String> reasons = new LinkedHashMap<>();
    impact.screens().forEach(screen -> reasons.put(screen.screen(), screen.reason()));
    List<Target> skipped =
        project.targets().stream().filter(target -> !reasons.containsKey(target.screen())).toList();
    return new CiPlan(
        change,
        new Scope(names(selected), reasons, names(skipped), impact.warnings()),
        shard.share(selected));
  }

  Optional<Change.Known> known() {
    return change instanceof Change.Known known ? Optional.of(known) : Optional.empty();
  }

  static Impact impact(Project project, Change change) {
    Optional<String> pin =
        change instanceof Change.Known known ? Pins.changedIn(known) : Optional.empty();
    return pin.map(
            file -> Impact.everything(project, file + " changes which specgate or image runs"))
        .orElseGet(() -> Impact.of(project, change));
  }

  static Change change(Wiring wiring, Build build) {
    String token = wiring.environment().getOrDefault("GITHUB_TOKEN", "").strip();
    Remote remote = build.remote();
    if (remote != null && !token.isEmpty()) {
      wiring.checkout().ifPresent(git -> git.authorize(URI.create(remote.serverUrl()), token));
    }
    return wiring.change(
        build.trigger() == Build.Trigger.MERGE_QUEUE
            ? new Base.Push(build.base())
            : new Base.PullRequest(build.head(), build.base(), build.baseBranch()));
  }

  /** Under pull_request_target and workflow_run, a plain checkout gives the target branch. */
  private static void requireProposedCode(Wiring wiring, Build build) {
    String checkedOut =
        wiring.checkout().flatMap(git -> git.commit("HEAD")).map(Commit::id).orElse("");
    if (checkedOut.equals(build.base())
        && build.head() != null
        && !checkedOut.equals(build.head())) {
      throw Fault.input(
          "The checkout is the target branch, not the pull request, so a pass would prove nothing."
              + " Run \"specgate ci\" on the pull_request event; for forks, publish from workflow_run.");
    }
  }

  private static List<String> names(List<Target> targets) {
    return targets.stream().map(Target::name).toList();
  }
}
