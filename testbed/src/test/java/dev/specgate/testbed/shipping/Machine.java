package dev.specgate.testbed.shipping;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.specgate.testbed.harness.Io;
import dev.specgate.testbed.harness.Run;
import dev.specgate.testbed.harness.Running;
import dev.specgate.testbed.harness.Scratch;
import dev.specgate.testbed.harness.Sources;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/**
 * A Linux machine with the packaged program, the Action, and a stand-in for Docker. Under root, it
 * runs everything as a uid that has no passwd entry and no home.
 */
record Machine(Path root) {
  static final boolean PRIVILEGED = System.getProperty("user.name").equals("root");
  private static final String STRANGER = "54321";

  static Machine in(Path folder) {
    assumeTrue(System.getProperty("os.name").equals("Linux"), "The Action is for Linux");
    assumeTrue(Files.exists(Sources.path("cli/target/specgate.jar")), "Nothing is packaged");
    Machine machine = new Machine(Io.get(folder::toRealPath));
    String browser = System.getenv("SPECGATE_BROWSER");
    machine.shell(
        """
        unpacked=$PWD/$(printf 'Mes outils/caf\\303\\251')
        mkdir -p bin image/bin action/github-action
        "$1/release/unpacked" linux-x64 "$unpacked"
        ln -s "$unpacked/bin/specgate" "$2/bin/java" image/bin
        cp "$1/docker/entrypoint" "$1/docker/host-shell" image/bin
        cp -R "$1/github-action/steps" action/github-action
        cp "$1/testbed/src/test/resources/action/docker" bin
        printf %s "$3" >image/variables
        touch calls engine published
        chmod -R a+rX .
        chmod a+w calls
        """,
        Sources.path("").toString(),
        System.getProperty("java.home"),
        browser == null ? "" : "SPECGATE_BROWSER=" + browser);
    return machine;
  }

  /** The program, unpacked in a path with a space and an accent. */
  String specgate() {
    return root.resolve("image/bin/specgate").toString();
  }

  /** A new repository with one screen, {@code page/mobile}, of the given app. */
  Scratch project(String app) {
    return Scratch.in(root.resolve("project " + UUID.randomUUID()))
        .config(
            """
            { "app": %s, "screens": { "page": { "viewports": { "mobile": { "width": 375, "height": 812 } } } } }
            """
                .formatted(app));
  }

  /** The numeric {@code uid:gid} of whoever runs things. */
  String user() {
    return run(root, Map.of(), "sh", "-c", "echo $(id -u):$(id -g)").out().strip();
  }

  /** Gives a folder, with all that is in it, to {@link #user}. */
  void handOver(Path folder) {
    shell("chown -R $1 \"$2\"", user(), folder.toString());
  }

  /** Puts a program on the machine's PATH, and not on the container's. */
  void install(String name, String script) {
    shell("printf '#!/bin/sh\\n%s' \"$2\" >bin/$1 && chmod 755 bin/$1", name, script);
  }

  void set(String file, String text) {
    Io.get(() -> Files.writeString(root.resolve(file), text));
  }

  String lastDockerCall(String verb) {
    return Io.get(() -> Files.readAllLines(root.resolve("calls"))).stream()
        .filter(call -> call.startsWith(verb + " "))
        .reduce((earlier, later) -> later)
        .orElseThrow();
  }

  /** With no locale, no terminal and its input closed. */
  Run run(Path folder, Map<String, String> variables, String... command) {
    List<String> line = new ArrayList<>();
    if (PRIVILEGED) {
      line.addAll(List.of("setpriv", "--reuid", STRANGER, "--regid", STRANGER, "--clear-groups"));
    }
    line.add("env");
    line.addAll(List.of(command));
    Map<String, String> environment = new HashMap<>();
    environment.put("PATH", root.resolve("bin") + ":" + System.getenv("PATH"));
    environment.put("JAVA_HOME", System.getProperty("java.home"));
    environment.putAll(variables);
    return Running.start(line, folder, environment).await();
  }

  /** As the user who runs the tests. */
  String shell(String script, String... args) {
    List<String> line = new ArrayList<>(List.of("sh", "-ec", script, "sh"));
    line.addAll(List.of(args));
    return Running.start(line, root, Map.of()).await().expect(0).out();
  }
}
