package dev.specgate.cli;

import static java.util.Objects.requireNonNull;

import dev.specgate.cli.docker.Container;
import dev.specgate.engine.config.Target;
import dev.specgate.engine.git.Checkout;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.Spec;

/** The {@code --docker} option. */
final class DockerOption {
  private static final String NAME = "--docker";

  @Option(names = NAME, description = "Measure in specgate's image, as CI does.")
  boolean wanted;

  @Spec(Spec.Target.MIXEE)
  @Nullable CommandSpec command;

  /** Starts the apps here, where their toolchain is, and runs the same command in the image. */
  int run(Wiring wiring, List<Target> targets) {
    Container container = new Container(wiring.environment(), wiring.err());
    List<URI> apps =
        targets.stream()
            .map(Target::app)
            .filter(app -> app.folder() == null)
            .map(wiring.apps()::serve)
            .toList();

    ParseResult parsed = requireNonNull(command).commandLine().getParseResult();
    List<Path> shared = new ArrayList<>();
    shared.add(wiring.checkout().map(Checkout::root).orElse(wiring.project().root()));
    Path out = parsed.matchedOptionValue("--out", null);
    if (out != null) {
      Path folder = wiring.folder().resolve(out).normalize();
      // Docker would create it as root.
      folder.toFile().mkdirs();
      shared.add(folder);
    }
    List<String> args =
        command.root().commandLine().getParseResult().originalArgs().stream()
            .filter(arg -> !arg.equals(NAME) && !arg.startsWith(NAME + "="))
            .toList();
    return container.run(args, wiring.folder(), shared, apps, wiring.out());
  }
}
