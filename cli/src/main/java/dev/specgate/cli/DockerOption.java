package dev.specgate.cli;

import static java.util.Objects.requireNonNull;

import dev.specgate.cli.docker.Container;
import dev.specgate.engine.config.Target;
import dev.specgate.engine.git.Checkout;
import dev.specgate.engine.lock.LocalBaseline;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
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

    Path root = wiring.checkout().map(Checkout::root).orElse(wiring.project().root());
    // A linked worktree or a submodule keeps its history elsewhere, and blame reads it.
    Stream<Path> history =
        wiring.checkout().map(Checkout::history).filter(git -> !git.startsWith(root)).stream();
    List<Path> shared = Stream.concat(Stream.of(root), history).toList();
    List<String> args =
        requireNonNull(command).root().commandLine().getParseResult().originalArgs().stream()
            .filter(arg -> !arg.equals(NAME) && !arg.startsWith(NAME + "="))
            .toList();
    // The local baseline is from this machine's browser, so in the image it could give no verdict.
    Path baseline = wiring.project().root().resolve(LocalBaseline.PATH);
    boolean hide = command.userObject() instanceof GuardCommand && Files.isDirectory(baseline);
    return container.run(
        args, wiring.folder(), shared, hide ? List.of(baseline) : List.of(), apps, wiring.out());
  }
}
