package dev.specgate.cli;

import static java.util.Objects.requireNonNullElse;

import dev.specgate.actions.GitHubActions;
import dev.specgate.engine.Fault;
import dev.specgate.engine.config.Project;
import dev.specgate.reporter.host.Build;
import dev.specgate.reporter.host.Host;
import dev.specgate.reporter.jenkins.JenkinsHost;
import dev.specgate.reporter.run.Origin;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The CI hosts that specgate knows. */
final class Hosts {
  /** One line a host; the first that recognises the environment wins. */
  private static final List<Function<Wiring, Optional<Host>>> KNOWN =
      List.of(
          wiring -> GitHubActions.detect(wiring.environment()),
          wiring -> JenkinsHost.detect(wiring.environment(), wiring::checkout));

  private Hosts() {}

  static Host detect(Wiring wiring) {
    return KNOWN.stream()
        .flatMap(host -> host.apply(wiring).stream())
        .findFirst()
        .orElse(Host.NONE);
  }

  /** Names the project at hand, also when its config cannot be read. */
  static Origin origin(Wiring wiring, Build build, @Nullable String base) {
    Path folder = Project.rootAbove(wiring.folder()).orElse(wiring.folder());
    String root =
        build.head() == null
            ? ""
            : wiring
                .checkout()
                .map(git ->
                    git.root().relativize(folder).toString().replace(File.separatorChar, '/'))
                .orElse("");
    String name;
    try {
      name = requireNonNullElse(wiring.project().config().project(), root);
    } catch (Fault unreadable) {
      name = root;
    }
    Build.PullRequest pullRequest = build.pullRequest();
    return new Origin(
        name, root, build.head(), base, pullRequest == null ? null : pullRequest.number());
  }
}
