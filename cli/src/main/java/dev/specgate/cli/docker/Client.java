package dev.specgate.cli.docker;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.specgate.engine.Fault;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.ProcessBuilder.Redirect;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The {@code docker} program. */
record Client(Map<String, String> environment, PrintStream err) {

  /** The trimmed output, or empty when the command failed. */
  Optional<String> ask(String... args) {
    ByteArrayOutputStream answer = new ByteArrayOutputStream();
    int exit = run(List.of(args), answer);
    return exit == 0 ? Optional.of(answer.toString(UTF_8).strip()) : Optional.empty();
  }

  int run(List<String> args, OutputStream out) {
    ProcessBuilder builder =
        new ProcessBuilder(Stream.concat(Stream.of("docker"), args.stream()).toList());
    builder.environment().putAll(environment);
    try {
      Process docker = builder.redirectError(Redirect.INHERIT).start();
      // The client hands the signal on to its container.
      Runtime.getRuntime().addShutdownHook(new Thread(docker::destroy));
      docker.getOutputStream().close();
      docker.getInputStream().transferTo(out);
      return docker.waitFor();
    } catch (IOException | InterruptedException e) {
      throw Fault.infrastructure(
          "Cannot run docker (" + e.getMessage() + "). Install Docker, or leave out --docker.", e);
    }
  }
}
