package dev.specgate.cli;

import dev.specgate.engine.config.Project;
import dev.specgate.engine.config.Target;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Parameters;

/** The {@code [screen] [viewport]} arguments. */
final class Selection {
  @Parameters(
      index = "0",
      arity = "0..1",
      paramLabel = "screen",
      description = "All when left out.")
  @Nullable String screen;

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "viewport",
      description = "All when left out.")
  @Nullable String viewport;

  List<Target> of(Project project) {
    return project.select(screen, viewport);
  }

  /** For a command that will open their pages: the browser comes up while the config is read. */
  List<Target> toOpen(Wiring wiring) {
    wiring.probe().start();
    return of(wiring.project());
  }
}
