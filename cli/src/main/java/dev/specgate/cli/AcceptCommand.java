package dev.specgate.cli;

import dev.specgate.engine.Fault;
import dev.specgate.engine.config.Target;
import dev.specgate.engine.lock.LocalBaseline;
import dev.specgate.engine.run.Accept;
import dev.specgate.reporter.accept.Measured;
import dev.specgate.reporter.accept.Request;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code specgate accept}. */
@Command(
    description = "Freezes what pages measure into their locks.",
    footer = {
      "",
      "Examples:",
      "  specgate accept checkout --reason \"The summary needs more room\"",
      "  specgate accept --from specgate-result --reason \"New header\"",
      "  specgate accept --local"
    })
final class AcceptCommand implements Callable<Integer> {
  @Mixin Selection selection = new Selection();
  @Mixin Output output = new Output();
  @Mixin Offline offline = new Offline();
  @Mixin DockerOption docker = new DockerOption();

  @Option(names = "--reason", paramLabel = "TEXT", description = "Why the screens look as they do.")
  String reason = "";

  @Option(
      names = "--from",
      paramLabel = "DIR",
      description = "Take the candidate locks of a result folder, and measure nothing.")
  @Nullable Path from;

  @Option(
      names = "--commit",
      description = "With --from, in CI: commit them to the build's pull request.")
  boolean commit;

  @Option(
      names = "--comment",
      description = "In GitHub Actions: carry out the event's /specgate accept comment.")
  boolean comment;

  @Option(
      names = "--local",
      description = "Keep a baseline for this machine alone, which git ignores.")
  boolean local;

  @Option(
      names = "--new-environment",
      description = "Replace locks that another environment measured.")
  boolean newEnvironment;

  private final Wiring wiring;

  AcceptCommand(Wiring wiring) {
    this.wiring = wiring;
  }

  @Override
  public Integer call() {
    requireConsistent();
    if (comment) {
      return new RemoteAccept(wiring, output).answerComment();
    }
    if (from != null) {
      Measured run = Measured.read(wiring.folder().resolve(from));
      return commit
          ? new RemoteAccept(wiring, output).commit(run, new Request(scope(), reason))
          : show(new FolderAccept(wiring, run).take(selection, reason.strip()));
    }
    List<Target> targets = selection.of(wiring.project());
    if (docker.wanted) {
      return docker.run(wiring, targets);
    }
    PageAccept pages = new PageAccept(wiring);
    return show(
        local
            ? pages.locally(targets, reason)
            : pages.forEverybody(targets, reason, newEnvironment, offline.on));
  }

  private void requireConsistent() {
    if (commit && from == null) {
      throw Fault.input("--commit takes the locks of a result folder. Add --from DIR.");
    }
    if (comment && (from != null || selection.screen != null || !reason.isEmpty())) {
      throw Fault.input(
          "--comment takes the screen and the reason from the comment. Give it alone.");
    }
    if ((from != null || comment) && (local || docker.wanted)) {
      throw Fault.input(
          "--local and --docker measure the pages here, which --from and --comment do not. Give one kind.");
    }
    if (local && docker.wanted) {
      throw Fault.input(
          "--local is for this machine's own browser, and --docker for the committed locks. Give one.");
    }
    if (reason.isBlank() && !local && !comment) {
      throw Fault.input(
          "The reason is missing. Say why the screens look as they do: --reason \"New header\"");
    }
  }

  private String scope() {
    return Stream.of(selection.screen, selection.viewport)
        .filter(Objects::nonNull)
        .collect(Collectors.joining("/"));
  }

  private int show(List<Accept.Accepted> accepted) {
    if (!local) {
      LocalBaseline.drop(
          wiring.project(),
          accepted.stream()
              .filter(one -> one.status() != Accept.Status.REFUSED)
              .map(one -> one.result().name())
              .toList());
    }
    if (!local && accepted.stream().noneMatch(one -> one.status() == Accept.Status.REFUSED)) {
      new Linting(wiring).learnIfAbsent();
    }
    AcceptAnswer answer = AcceptAnswer.of(accepted);
    output.print(wiring, answer, () -> answer.text(local));
    return ExitCode.of(answer.result().outcome());
  }
}
