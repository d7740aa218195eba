package dev.specgate.testbed.shipping;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.specgate.engine.config.Project;
import dev.specgate.testbed.harness.PageServer;
import dev.specgate.testbed.harness.Reply;
import dev.specgate.testbed.harness.Run;
import dev.specgate.testbed.harness.Scratch;
import dev.specgate.testbed.harness.Sources;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The unpacked archive, the image's entrypoint and {@code --docker}. */
class PackageTest {
  private static Machine machine;

  @BeforeAll
  static void setUp(@TempDir Path folder) {
    machine = Machine.in(folder);
  }

  @Test
  void hasOneVersionNumber() throws IOException {
    String version =
        specgate(machine.root(), Map.of(), "--version")
            .expect(0)
            .out()
            .strip()
            .replace("specgate ", "");

    assertThat(Files.readString(Sources.path("pom.xml"))).contains("<revision>" + version + "<");
    assertThat(Files.readString(Sources.path("jenkins-plugin/pom.xml")))
        .contains("<revision>" + version + "<");
    String cited =
        machine.shell(
            "cd \"$1\"; grep -rhoE 'github-action@v[0-9.]+|specgate-[0-9]+\\.[0-9]+\\.[0-9]+' README.md docs examples || true",
            Sources.path("").toString());
    assertThat(cited.lines()).isNotEmpty().allMatch(text -> text.endsWith(version));
  }

  @Test
  void completesCommandsAndOptions() {
    String script =
        """
        eval "$("$0" completion)"
        COMP_WORDS=(specgate acc) COMP_LINE='specgate acc' COMP_CWORD=1; _complete_specgate; echo $COMPREPLY
        COMP_WORDS=(specgate accept --new) COMP_LINE='specgate accept --new' COMP_CWORD=2; _complete_specgate; echo $COMPREPLY
        """;

    assertThat(
            machine
                .run(machine.root(), Map.of(), "bash", "-c", script, machine.specgate())
                .out()
                .lines())
        .containsExactly("accept", "--new-environment");
  }

  @Test
  void passesOverAJavaThatIsTooOld() {
    machine.shell(
        """
        mkdir -p -m 755 old old/bin
        echo '#!/bin/sh
        [ "$1" = -fullversion ] || exit 9
        echo openjdk full version \\"24.0.2+12\\" >&2' >old/bin/java
        chmod 755 old/bin/java
        """);
    String old = machine.root() + "/old";
    String rest = ":" + System.getenv("PATH");

    specgate(
            machine.root(),
            Map.of("JAVA_HOME", old, "PATH", machine.root() + "/image/bin" + rest),
            "--version")
        .expect(0);
    assertThat(
            specgate(
                    machine.root(),
                    Map.of("JAVA_HOME", old, "PATH", old + "/bin" + rest),
                    "--version")
                .expect(2)
                .err())
        .contains("Java 25 or later");
  }

  @Test
  void namesEachBuildToolThatIsTooOld() {
    String script =
        """
        mkdir -p tools/bin
        tool() { printf '#!/bin/sh\\necho "%s"' "$2" >tools/bin/$1 && chmod 755 tools/bin/$1; }
        tool javac "javac $2"; tool mvn "Apache Maven $3 (0a1b)"; tool node "v$4"
        JAVA_HOME=$PWD/tools PATH=$PWD/tools/bin:$PATH "$1" java maven node 2>&1 || echo "exit $?"
        """;
    String require = Sources.path("release/require").toString();

    assertThat(machine.shell(script, require, "21.0.8", "3.9.16", "24.1.0"))
        .contains(
            "JDK 25 or later is needed; found 21.0.8",
            "Maven 3.10 or later is needed; found 3.9.16",
            "Node.js 26 or later is needed; found 24.1.0",
            "exit 2");
    assertThat(machine.shell(script, require, "25", "3.10.0", "26.0.0")).isEmpty();
    assertThat(machine.shell(script, require, "26-ea", "4.0.0-rc-5", "27.0.0")).isEmpty();
  }

  @Test
  void sharesClassesFromAnArchiveThatMayBeMissingOrDamaged() {
    String script =
        """
        "$1/release/unpacked" linux-x64 shared
        printf 'java/lang/Object\\ndev/specgate/cli/Main\\n' >shared/specgate.classes
        export JAVA_HOME="$2"
        shared/bin/specgate --version >first 2>&1 & shared/bin/specgate --version >second 2>&1
        wait $!
        cat first second
        SPECGATE_JAVA_OPTS=-Xlog:class+load shared/bin/specgate --version | grep -o 'cli.Main source: .*'
        for archive in shared/*.jsa*; do
          rm -f "$archive" && echo damaged >"$archive"
          shared/bin/specgate --version 2>&1
        done
        """;
    String version = specgate(machine.root(), Map.of(), "--version").expect(0).out();

    assertThat(machine.shell(script, Sources.path("").toString(), System.getProperty("java.home")))
        .isEqualTo(version + version + "cli.Main source: shared objects file\n" + version);
  }

  @Test
  void entrypointRunsOtherProgramsAsTheyAre() {
    String entrypoint = machine.root() + "/image/bin/entrypoint";

    assertThat(
            machine
                .run(machine.root(), Map.of(), entrypoint, "sh", "-c", "echo $0; exit 5", "a b")
                .expect(5)
                .out())
        .isEqualTo("a b\n");
  }

  @Test
  void readsARepositoryThatAnotherUserOwns() throws IOException {
    assumeTrue(Machine.PRIVILEGED, "Only root can act as two users");
    Scratch project =
        machine
            .project("{ \"static\": \".\" }")
            .replace(Project.CONFIG, "\"page\": {", "\"page\": { \"sources\": [\"index.html\"],")
            .write("index.html", "<p>One");
    project.commit("First");
    Path home = Files.createDirectory(machine.root().resolve("home"));
    machine.handOver(home);
    Map<String, String> variables = Map.of("HOME", home.toString());

    assertThat(
            specgate(project.root(), variables, "impact", "--base", "HEAD", "--json")
                .expect(0)
                .json()
                .path("screens"))
        .isEmpty();
    project.write("index.html", "<p>Two");
    assertThat(specgate(project.root(), variables, "impact", "--base", "HEAD").expect(0).out())
        .contains("index.html");
    assertThat(home).isEmptyDirectory();
  }

  @Test
  void dockerOptionMeasuresInTheImageOnCisArchitecture() {
    try (PageServer app = new PageServer().on("/", Reply.html("<h1>One</h1>"))) {
      Scratch project = machine.project("{ \"url\": \"%s\" }".formatted(app.url("/")));
      machine.handOver(project.root());
      Map<String, String> image = Map.of("SPECGATE_IMAGE", "pinned");

      specgate(project.root(), image, "accept", "--docker", "--reason", "First look").expect(0);
      assertThat(project.read(".specgate/lock/page.mobile.json")).contains("First look");
      assertThat(machine.lastDockerCall("run"))
          .contains("--platform linux/amd64", "--network host", "--user " + machine.user())
          .endsWith("pinned accept --reason First look");

      app.on("/", Reply.html("<h1 style='color: red'>One</h1>"));
      project.write(".specgate/local/.gitignore", "*");
      assertThat(
              specgate(project.root(), image, "guard", "--json", "--docker").expect(1).findings())
          .hasSize(1);
      assertThat(machine.lastDockerCall("run"))
          .contains("--tmpfs " + project.path(".specgate/local"));
    }
  }

  @Test
  void dockerOptionForwardsPortsWhenTheEngineIsInAVirtualMachine() {
    machine.set("engine", "Docker Desktop");
    try (PageServer app = new PageServer();
        PageServer api = new PageServer()) {
      String appPort = "" + URI.create(app.url("/")).getPort();
      String apiPort = "" + URI.create(api.url("/")).getPort();
      Scratch project = machine.project("{ \"url\": \"http://localhost:%s/\" }".formatted(appPort));
      project.commit("First");
      Path worktree = machine.root().resolve("worktree");
      project.git("worktree", "add", "-q", worktree.toString());
      Run run =
          specgate(
              worktree,
              Map.of("SPECGATE_IMAGE", "missing", "SPECGATE_FORWARD_PORTS", apiPort + ", "),
              "guard",
              "--docker");

      assertThat(machine.lastDockerCall("run"))
          .contains(
              "SPECGATE_FORWARD_PORTS=", appPort, apiPort, "--volume " + project.path(".git") + ":")
          .doesNotContain("--network");
      assertThat(run.expect(2).err()).contains("status 125");
    } finally {
      machine.set("engine", "");
    }
  }

  private static Run specgate(Path folder, Map<String, String> variables, String... args) {
    return machine.run(
        folder,
        variables,
        Stream.concat(Stream.of(machine.specgate()), Stream.of(args)).toArray(String[]::new));
  }
}
