package dev.specgate.cli.docker;

import static java.util.Objects.requireNonNullElse;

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

/** A run of the image that sees this machine's files, and its apps under their usual URLs. */
public final class Container {
  /** GitHub's standard runners. Other processors draw text a little differently. */
  private static final String CI_PLATFORM = "linux/amd64";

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
            .orElseThrow(
                () ->
                    Fault.infrastructure(
                        "Docker is not running. Start it, or leave out --docker."));
    platform = environment.getOrDefault("SPECGATE_DOCKER_PLATFORM", CI_PLATFORM);
    image = Image.find(docker, platform);
  }

  /**
   * Runs specgate with {@code args} in {@code folder}, and returns its exit code.
   *
   * @param shared the folders that it may read and write
   * @param apps the pages that this machine serves
   */
  public int run(
      List<String> args, Path folder, List<Path> shared, List<URI> apps, OutputStream out) {
    List<String> command = new ArrayList<>(List.of("run", "--rm", "--init", "--shm-size", "1g"));
    command.addAll(List.of("--platform", platform, "--workdir", inside(folder)));
    shared.forEach(path -> command.addAll(List.of("--volume", path + ":" + inside(path))));
    command.addAll(List.of("--env", AppServers.START_VARIABLE + "=off"));
    command.addAll(List.of("--env", "FIGMA_TOKEN", "--env", "FIGMA_API_URL"));
    if (sharesLoopback()) {
      command.addAll(List.of("--network", "host", "--user", owner(folder)));
    } else {
      command.addAll(List.of("--env", "SPECGATE_FORWARD_PORTS=" + localPorts(apps)));
    }
    command.add(image);
    command.addAll(args);
    int exit = docker.run(command, out);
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

  private String localPorts(List<URI> apps) {
    Set<String> ports = new TreeSet<>();
    for (URI app : apps) {
      Matcher local = LOOPBACK.matcher(app.getAuthority());
      if (local.matches()) {
        ports.add(
            requireNonNullElse(local.group(1), app.getScheme().equals("https") ? "443" : "80"));
      }
    }
    Pattern.compile("\\d+")
        .matcher(docker.environment().getOrDefault("SPECGATE_FORWARD_PORTS", ""))
        .results()
        .forEach(port -> ports.add(port.group()));
    return String.join(" ", ports);
  }

  /** The same path where that is possible, so that printed paths hold outside too. */
  private static String inside(Path path) {
    return File.separatorChar == '/' ? path.toString() : path.toUri().getPath().replace(":", "");
  }
}
