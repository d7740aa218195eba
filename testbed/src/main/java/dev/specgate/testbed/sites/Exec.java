package dev.specgate.testbed.sites;

import dev.specgate.engine.Fault;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** A process that has ended, and how long it took from its start. */
public record Exec(List<String> command, int exit, String out, String err, Duration took) {
  private static final Duration LIMIT = Duration.ofMinutes(15);

  public static Exec in(Path folder, List<String> command) throws IOException {
    return in(folder, command, Map.of(), process -> {});
  }

  /** {@code started} sees the process while it runs, and must not block. */
  public static Exec in(
      Path folder, List<String> command, Map<String, String> variables, Consumer<Process> started)
      throws IOException {
    Path out = Files.createTempFile("benchmark", ".out");
    Path err = Files.createTempFile("benchmark", ".err");
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectOutput(out.toFile())
            .redirectError(err.toFile());
    // What is measured must not take a CI job around it for its own.
    builder.environment().keySet().removeIf(name -> name.matches("CI|(GITHUB|JENKINS|FIGMA)_.*"));
    builder.environment().putAll(variables);
    long start = System.nanoTime();
    Process process = builder.start();
    try {
      process.getOutputStream().close();
      started.accept(process);
      process.onExit().orTimeout(LIMIT.toSeconds(), TimeUnit.SECONDS).join();
      Duration took = Duration.ofNanos(System.nanoTime() - start);
      return new Exec(
          command, process.exitValue(), Files.readString(out), Files.readString(err), took);
    } finally {
      process.destroy();
      Files.delete(out);
      Files.delete(err);
    }
  }

  public Exec orFail() {
    return expecting(0);
  }

  public Exec expecting(Integer... exits) {
    if (!List.of(exits).contains(exit)) {
      throw Fault.infrastructure(
          String.join(" ", command) + " exited with " + exit + ":\n" + out + err);
    }
    return this;
  }

  public double seconds() {
    return took.toNanos() / 1e9;
  }
}
