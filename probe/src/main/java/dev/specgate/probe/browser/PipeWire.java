package dev.specgate.probe.browser;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.specgate.engine.tree.Names;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * A browser that we start, on a pipe. No port is opened for others to reach, and the browser ends
 * by itself when this process does, however that happens.
 */
final class PipeWire implements Wire {
  /** Chromium wants the pipe on descriptors 3 and 4, which Java cannot pass but a shell can. */
  private static final String ON_PIPE = "exec \"$0\" \"$@\" 3<&0 4>&1 </dev/null >&2";

  private static final int LAST_LINES = 3;

  private final Process process;
  private final Path folder;

  PipeWire(Path executable, List<String> flags, Map<String, String> environment)
      throws IOException {
    folder =
        Files.createDirectory(
            Path.of(
                System.getProperty("java.io.tmpdir"),
                "specgate-" + Long.toHexString(new Random().nextLong())));
    folder.toFile().setReadable(false, false);
    folder.toFile().setReadable(true, true);
    List<String> command =
        new ArrayList<>(
            List.of("/bin/sh", "-c", ON_PIPE, executable.toString(), "--remote-debugging-pipe"));
    if (!executable.getFileName().toString().matches(".*headless.shell")) {
      command.add("--user-data-dir=" + folder.resolve("profile"));
    }
    command.addAll(flags);
    ProcessBuilder builder =
        new ProcessBuilder(command).redirectError(Redirect.to(folder.resolve("log").toFile()));
    builder.environment().clear();
    builder.environment().putAll(environment);
    process = builder.start();
  }

  @Override
  public synchronized void send(byte[] message) throws IOException {
    OutputStream out = process.getOutputStream();
    out.write(message);
    out.write(0);
    out.flush();
  }

  @Override
  public void listen(Consumer<byte[]> receiver) throws IOException {
    InputStream in = process.getInputStream();
    ByteArrayOutputStream message = new ByteArrayOutputStream();
    byte[] chunk = new byte[1 << 16];
    for (int length = in.read(chunk); length > 0; length = in.read(chunk)) {
      int start = 0;
      for (int i = 0; i < length; i++) {
        if (chunk[i] == 0) {
          message.write(chunk, start, i - start);
          receiver.accept(message.toByteArray());
          message.reset();
          start = i + 1;
        }
      }
      message.write(chunk, start, length - start);
    }
  }

  @Override
  public String lastWords() {
    try {
      List<String> lines =
          new String(Files.readAllBytes(folder.resolve("log")), UTF_8)
              .lines()
              .filter(line -> !line.isBlank())
              .toList();
      return Names.shorten(
          String.join(" ", lines.subList(Math.max(0, lines.size() - LAST_LINES), lines.size())),
          400);
    } catch (IOException _) {
      return "";
    }
  }

  /** Nothing in the profile is worth an orderly shutdown's time. */
  @Override
  public void close() {
    List<ProcessHandle> family = process.descendants().toList();
    process.destroyForcibly();
    family.forEach(ProcessHandle::destroyForcibly);
    try (Stream<Path> files = Files.walk(folder)) {
      files.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
    } catch (IOException | UncheckedIOException _) {
      folder.toFile().deleteOnExit();
    }
  }
}
