package dev.specgate.testbed.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.InputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;

/** A process under test, whose output is being collected. */
public record Running(Process process, Future<String> out, Future<String> err) {
  private static final Duration LIMIT = Duration.ofMinutes(5);

  /** The process gets {@code environment} and nothing else. */
  public static Running start(List<String> command, Path folder, Map<String, String> environment) {
    ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
    builder.environment().keySet().retainAll(Set.of("PATH"));
    builder.environment().putAll(environment);
    Process process = Io.get(builder::start);
    return new Running(
        process, collect(process.getInputStream()), collect(process.getErrorStream()));
  }

  /** Closes its input and waits for its end. One that hangs is stopped and fails the test. */
  public Run await() {
    return Io.get(() -> {
      process.getOutputStream().close();
      if (!process.waitFor(LIMIT.toSeconds(), TimeUnit.SECONDS)) {
        process.toHandle().destroy();
        throw new AssertionError("Still running after " + LIMIT + ": " + process.info());
      }
      return new Run(process.exitValue(), out.get(), err.get());
    });
  }

  private static Future<String> collect(InputStream stream) {
    return CompletableFuture.supplyAsync(
        () -> new String(Io.get(stream::readAllBytes), UTF_8), task -> new Thread(task).start());
  }
}
