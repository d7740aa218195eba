package dev.specgate.cli;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.specgate.cli.agent.BridgeCommand;
import dev.specgate.engine.Fault;
import dev.specgate.engine.config.Project;
import dev.specgate.engine.config.Target;
import dev.specgate.engine.design.FrameId;
import dev.specgate.engine.design.verify.Verify;
import dev.specgate.engine.result.Outcome;
import dev.specgate.engine.result.ScreenResult;
import dev.specgate.figma.Library;
import dev.specgate.reporter.summary.Plain;
import dev.specgate.reporter.summary.Words;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(description = "Works with the Figma file.")
final class FigmaCommand {
  /** One frame of the {@code --json} document. */
  @JsonInclude(JsonInclude.Include.NON_NULL)
  record Pulled(
      String screen,
      String viewport,
      @Nullable String version,
      @Nullable String path,
      ScreenResult.@Nullable Problem error) {}

  private FigmaCommand() {}

  static CommandLine of(Wiring wiring) {
    return new CommandLine(new FigmaCommand())
        .addSubcommand("pull", new Pull(wiring))
        .addSubcommand("bridge", new BridgeCommand(wiring));
  }

  @Command(
      description =
          "Saves frames and their renders in the repository, so that verify needs no token.",
      footer = {"Example:", "  specgate figma pull checkout"})
  static final class Pull implements Callable<Integer> {
    private final Wiring wiring;

    @Mixin Selection selection = new Selection();
    @Mixin Output output = new Output();

    Pull(Wiring wiring) {
      this.wiring = wiring;
    }

    @Override
    public Integer call() {
      Project project = wiring.project();
      Designing designing = new Designing(wiring);
      List<Target> targets = designing.designed(selection.of(project));
      Library library = designing.library(false, Library.Renders.ALL, Library.Freshness.REQUIRED);
      library.prefetch(Verify.frames(project, targets));
      List<Pulled> frames = targets.stream().map(target -> pull(project, library, target)).toList();
      output.print(
          wiring,
          Map.of("frames", frames),
          () -> frames.stream().map(Pull::line).collect(Collectors.joining()));
      return ExitCode.of(
          frames.stream().anyMatch(frame -> frame.error() != null) ? Outcome.ERROR : Outcome.CLEAN);
    }

    private static Pulled pull(Project project, Library library, Target target) {
      FrameId frame = FrameId.of(project.config(), target).orElseThrow();
      try {
        String path = project.root().relativize(library.save(frame)).toString().replace('\\', '/');
        return new Pulled(
            target.screen(),
            target.viewport(),
            library.design(frame).revision().version(),
            path,
            null);
      } catch (Fault fault) {
        return new Pulled(
            target.screen(), target.viewport(), null, null, ScreenResult.Problem.of(fault));
      }
    }

    private static String line(Pulled frame) {
      ScreenResult.Problem error = frame.error();
      String what =
          error == null
              ? "saved version " + frame.version() + " in " + frame.path()
              : Words.blame(error.kind()) + ". " + error.message();
      return Plain.line(frame.screen() + "/" + frame.viewport() + ": " + what) + "\n";
    }
  }
}
