package dev.specgate.cli;

import dev.specgate.engine.config.Project;
import dev.specgate.engine.config.Target;
import dev.specgate.engine.lock.LockStore;
import dev.specgate.engine.result.Result;
import dev.specgate.engine.result.ScreenResult;
import dev.specgate.engine.run.Accept;
import dev.specgate.engine.tolerance.Profile;
import dev.specgate.reporter.summary.Plain;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code specgate accept}. */
@Command(description = "Freeze what pages measure into their locks.")
final class AcceptCommand implements Callable<Integer> {
  @Mixin Selection selection = new Selection();
  @Mixin Output output = new Output();

  @Option(names = "--reason", required = true, description = "Why the screens look as they do.")
  String reason = "";

  private final Wiring wiring;

  AcceptCommand(Wiring wiring) {
    this.wiring = wiring;
  }

  @Override
  public Integer call() {
    Project project = wiring.project();
    List<Target> targets = selection.of(project);
    Profile profile = project.config().tolerances().driftProfile();
    List<Accept.Accepted> accepted =
        new Accept(
                wiring.visits(),
                LockStore.of(project),
                profile,
                project.config().pictures(),
                List.of())
            .run(targets, reason);
    Result result = Result.of(accepted.stream().map(Accept.Accepted::result).toList());
    output.print(
        wiring,
        result,
        () -> accepted.stream().map(AcceptCommand::line).collect(Collectors.joining()));
    return ExitCode.of(result.outcome());
  }

  private static String line(Accept.Accepted accepted) {
    ScreenResult.Problem error = accepted.result().error();
    return Plain.line(
            accepted.status().name().toLowerCase(Locale.ROOT)
                + " "
                + accepted.result().name()
                + (error == null ? "" : ": " + error.message()))
        + "\n";
  }
}
