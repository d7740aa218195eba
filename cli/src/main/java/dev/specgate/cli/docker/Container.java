package dev.specgate.cli.docker;

import dev.specgate.engine.Fault;
import dev.specgate.probe.app.AppServers;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A run of the image that sees this machine's files, and its apps under their usual URLs. */
public final class Container {
  /** GitHub's standard runners. Other processors draw text a little differently. */
  private static final String CI_PLATFORM = "linux/amd64";

  private static final String FORWARD_VARIABLE = "SPECGATE_FORWARD_PORTS";
  private static final int MAX_PORT = 65_535;
  private static final int HIGHEST_VERDICT = 3;
  private static final Pattern LOOPBACK =
      Pattern.compile("(?i)(?:(?:.*\\.)?localhost|127\\.0\\.0\\.1)(?::(\\d+))?");

  private final Client docker;
  private final String engine;
  private final String platform;
  private final String image;

  /** Throws a {@link Fault} when there is no engine or no image. */
  public Container(Map<String, String> environment, PrintStream err) {
    docker = new Client(environment, err);
    engine =
        docker
            .ask("info", "--format", "{{.OperatingSystem}} {{.SecurityOptions}}")
            .orElseThrow(() ->
                Fault.infrastructure("Docker is not running. Start it, or leave out --docker."));
    platform = environment.getOrDefault("SPECGATE_DOCKER_PLATFORM", CI_PLATFORM);
    image = Image.find(docker, platform);
  }

  /**
   * Runs specgate with {@code args} in {@code folder}, and returns its exit code.
   *
   * @param shared the folders that it may read and write
   * @param hidden the folders in those that it finds empty
   * @param apps the pages that this machine serves
   */
  @SuppressWarnings("try")
  public int run(
      List<String> args,
      Path folder,
      List<Path> shared,
      List<Path> hidden,
      List<URI> apps,
      OutputStream out) {
    List<String> command = new ArrayList<>(List.of("run", "--rm", "--init", "--shm-size", "1g"));
    command.addAll(List.of("--platform", platform, "--workdir", inside(folder)));
    shared.forEach(path -> command.addAll(List.of("--volume", path + ":" + inside(path))));
    hidden.forEach(path -> command.addAll(List.of("--tmpfs", inside(path))));
    command.addAll(List.of("--env", AppServers.START_VARIABLE + "=off"));
    command.addAll(List.of("--env", "FIGMA_TOKEN", "--env", "FIGMA_API_URL"));
    Set<Integer> forwarded = sharesLoopback() ? Set.of() : localPorts(apps);
    if (sharesLoopback()) {
      command.addAll(List.of("--network", "host", "--user", owner(folder)));
    } else {
      String ports = forwarded.stream().map(String::valueOf).collect(Collectors.joining(" "));
      command.addAll(List.of("--env", FORWARD_VARIABLE + "=" + ports));
    }
    command.add(image);
    command.addAll(args);
    int exit;
    try (Relay _ = new Relay(forwarded)) {
      exit = docker.run(command, out);
    } catch (IOException e) {
      throw Fault.infrastructure(
          "The container cannot reach an app that listens on IPv6 alone ("
              + e.getMessage()
              + "). Have the app listen on 127.0.0.1.",
          e);
    }
    if (exit < 0 || exit > HIGHEST_VERDICT) {
      throw Fault.infrastructure(
          "The container of "
              + image
              + " ended with status "
              + exit
              + "; see Docker's message above. This is not a fault of the UI.");
    }
    return exit;
  }

  /** An engine in a virtual machine has a loopback of its own, and maps owners of files itself. */
  private boolean sharesLoopback() {
    return System.getProperty("os.name").equals("Linux") && !engine.contains("Docker Desktop");
  }

  private String owner(Path folder) {
    try {
      // A rootless engine maps its root to the user, and any other uid to a stranger.
      return engine.contains("rootless")
          ? "0:0"
          : Files.getAttribute(folder, "unix:uid") + ":" + Files.getAttribute(folder, "unix:gid");
    } catch (IOException e) {
      throw Fault.unexpected(e);
    }
  }

  private Set<Integer> localPorts(List<URI> apps) {
    Set<Integer> ports = new TreeSet<>();
    for (URI app : apps) {
      Matcher local = LOOPBACK.matcher(app.getAuthority());
      if (local.matches()) {
        int usual = app.getScheme().equals("https") ? 443 : 80;
        ports.add(local.group(1) == null ? usual : Integer.parseInt(local.group(1)));
      }
    }
    String more = docker.environment().getOrDefault(FORWARD_VARIABLE, "");
    for (String port : more.split("[,\\s]+", -1)) {
      if (port.matches("[1-9]\\d{0,4}") && Integer.parseInt(port) <= MAX_PORT) {
        ports.add(Integer.parseInt(port));
      } else if (!port.isEmpty()) {
        throw Fault.input(
            FORWARD_VARIABLE + " holds \"" + port + "\". List ports, as in: 8080,9000");
      }
    }
    return ports;
  }

  /** The same path where that is possible, so that printed paths hold outside too. */
  private static String inside(Path path) {
    return File.separatorChar == '/' ? path.toString() : path.toUri().getPath().replace(":", "");
  }
}
