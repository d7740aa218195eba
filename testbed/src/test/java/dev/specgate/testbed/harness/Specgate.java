package dev.specgate.testbed.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.specgate.cli.Main;
import dev.specgate.cli.Wiring;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The program, in a folder and with an environment. It inherits only the variables that find a
 * browser and a home, so a test behaves the same on a CI host as on a laptop.
 */
public record Specgate(Path folder, Map<String, String> environment) {
  private static final Pattern INHERITED =
      Pattern.compile("PATH|HOME|LANG|LC_ALL|TMPDIR|XDG_.*|SPECGATE_BROWSER|PLAYWRIGHT_.*");

  public static Specgate in(Path folder) {
    Map<String, String> environment = new HashMap<>(System.getenv());
    environment.keySet().removeIf(INHERITED.asMatchPredicate().negate());
    return new Specgate(folder, environment);
  }

  public Specgate with(String variable, String value) {
    return with(Map.of(variable, value));
  }

  public Specgate with(Map<String, String> variables) {
    Map<String, String> all = new HashMap<>(environment);
    all.putAll(variables);
    return new Specgate(folder, all);
  }

  /** Runs it in this JVM, which is much cheaper than {@link #packaged}. */
  public Run run(String... args) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int exit;
    try (Wiring wiring =
        new Wiring(
            folder,
            environment,
            new PrintStream(out, true, UTF_8),
            new PrintStream(err, true, UTF_8))) {
      exit = Main.run(wiring, args);
    }
    return new Run(exit, out.toString(UTF_8), err.toString(UTF_8));
  }

  /** Runs it as users do, in a process of its own. */
  public Run packaged(String... args) {
    return start(args).await();
  }

  /** Starts its process, for tests that signal it or write to it. */
  public Running start(String... args) {
    return Running.start(
        Stream.concat(command().stream(), Stream.of(args)).toList(), folder, environment);
  }

  /** The packaged jar; under plain {@code mvn test}, which packages nothing, the same classes. */
  public static List<String> command() {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    List<String> command =
        new ArrayList<>(List.of(java, "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"));
    Path code =
        Path.of(Io.get(Main.class.getProtectionDomain().getCodeSource().getLocation()::toURI));
    command.addAll(
        Files.isRegularFile(code)
            ? List.of("-jar", Sources.path("cli/target/specgate.jar").toString())
            : List.of("-cp", System.getProperty("java.class.path"), Main.class.getName()));
    return command;
  }
}
