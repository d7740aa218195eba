package dev.specgate.probe.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.specgate.engine.Fault;
import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Pattern;

/** A running {@code app.command} and what it printed. */
final class AppProcess implements AutoCloseable {
  /** The GitHub Action names a stand-in here, which runs the command outside its container. */
  private static final String SHELL_VARIABLE = "SPECGATE_SHELL";

  private static final int TAIL_BYTES = 4000;
  private static final int TAIL_LINES = 15;
  private static final Pattern TERMINAL_CODES =
      Pattern.compile("\\e\\[[0-?]*[ -/]*[@-~]|[\\p{Cntrl}&&[^\\r\\n\\t]]");

  private final String command;
  private final Process shell;
  private final ProcessFamily family;
  private final Path log;

  private AppProcess(String command, Process shell, ProcessFamily family, Path log) {
    this.command = command;
    this.shell = shell;
    this.family = family;
    this.log = log;
  }

  static AppProcess start(String command, Path folder, Map<String, String> environment) {
    ProcessBuilder builder =
        File.separatorChar == '\\'
            ? new ProcessBuilder("cmd", "/c", command)
            : new ProcessBuilder(
                environment.getOrDefault(SHELL_VARIABLE, "/bin/sh"), "-c", command);
    String mark = UUID.randomUUID().toString();
    builder.environment().clear();
    builder.environment().putAll(environment);
    builder.environment().put(ProcessFamily.MARK_VARIABLE, mark);
    try {
      // A pipe would close with the shell and kill a server that it left in the background.
      // Standard input stays an open pipe: Vite and Create React App quit at its end.
      Path log = Files.createTempFile("specgate-app", ".log");
      builder.directory(folder.toFile()).redirectErrorStream(true).redirectOutput(log.toFile());
      Process shell = builder.start();
      return new AppProcess(command, shell, new ProcessFamily(shell.toHandle(), mark), log);
    } catch (IOException e) {
      throw Fault.infrastructure(
          "Cannot run \"" + command + "\" (" + e.getMessage() + "). Check \"app.command\".", e);
    }
  }

  /** The shell's exit code, once it has one. */
  Optional<Integer> exitCode() {
    return shell.isAlive() ? Optional.empty() : Optional.of(shell.exitValue());
  }

  boolean anyAlive() {
    return !family.living().isEmpty();
  }

  /** A fault that starts with the command and ends with its last output. */
  Fault fault(String whatHappened) {
    String output = lastOutput();
    return Fault.infrastructure(
        "The app's command \"%s\" %s %s"
            .formatted(
                command,
                whatHappened,
                output.isEmpty() ? "It printed nothing." : "Its last output:\n" + output));
  }

  @Override
  public void close() {
    family.stop();
    log.toFile().delete();
  }

  private String lastOutput() {
    try (RandomAccessFile file = new RandomAccessFile(log.toFile(), "r")) {
      byte[] tail = new byte[(int) Math.min(TAIL_BYTES, file.length())];
      file.seek(file.length() - tail.length);
      file.readFully(tail);
      List<String> lines =
          TERMINAL_CODES
              .matcher(new String(tail, UTF_8))
              .replaceAll("")
              .lines()
              .filter(line -> !line.isBlank())
              // The bar keeps a CI runner from taking a line for one of its own commands.
              .map(line -> "  | " + line)
              .toList();
      return String.join("\n", lines.subList(Math.max(0, lines.size() - TAIL_LINES), lines.size()));
    } catch (IOException e) {
      return "  (unreadable: " + e.getMessage() + ")";
    }
  }
}
