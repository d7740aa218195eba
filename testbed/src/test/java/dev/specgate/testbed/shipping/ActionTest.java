package dev.specgate.testbed.shipping;

import static org.assertj.core.api.Assertions.assertThat;

import dev.specgate.testbed.harness.PageServer;
import dev.specgate.testbed.harness.Reply;
import dev.specgate.testbed.harness.Run;
import dev.specgate.testbed.harness.Scratch;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The Action's scripts, the image's entrypoint and the packaged program, with a real browser. */
class ActionTest {
  private static final String PAGE = "<h1 style='margin: 16px'>Checkout</h1>";
  private static Machine machine;

  @BeforeAll
  static void setUp(@TempDir Path folder) {
    machine = Machine.in(folder);
  }

  @Test
  void reachesAnAppOnTheRunnersLoopbackAndLeavesItEveryFile() {
    try (PageServer app = new PageServer().on("/", Reply.html(PAGE))) {
      Scratch project = project("{ \"url\": \"%s\" }".formatted(app.url("/")));
      reaccept(project).run().expect(0);
      app.on("/", Reply.html(PAGE.replace("16px", "56px")));

      Job job = new Job(machine, project.root());
      assertThat(job.run().expect(1).out()).contains("margin", "56px");

      assertThat(job.output("outcome")).isEqualTo("drift");
      assertThat(job.output("failed-screens")).isEqualTo("1");
      assertThat(Path.of(job.output("folder"), "result.json")).exists();
      assertThat(machine.lastDockerCall("run"))
          .contains("--network host", "--user " + machine.user());
      assertThat(project.root()).isDirectoryNotContaining(file -> file.endsWith("?"));
      machine
          .run(project.root(), Map.of(), "rm", "-r", ".specgate", ".git", job.output("folder"))
          .expect(0);
    }
  }

  @Test
  void passesWithAWarningWhenTheLocksComeFromElsewhere() {
    Scratch project = project("{ \"static\": \".\" }").write("index.html", PAGE);
    project.specgate().run("accept", "--reason", "First").expect(0);
    project.replace(".specgate/lock/page.mobile.json", "\"chromium ", "\"chromium 0.");

    Job job = new Job(machine, project.root());

    assertThat(job.run().expect(0).text()).contains("::warning");
    assertThat(job.output("outcome")).isEqualTo("neutral");
  }

  @Test
  void runsTheAppWithTheRunnersToolsAndNoTokensAndStopsIt() throws IOException {
    int port = freePort();
    machine.install(
        "dev-server",
        "env >seen; echo $$ >pid; exec \"$JAVA_HOME/bin/java\" -Xshare:auto Server.java " + port);
    Scratch project =
        project(
                "{ \"url\": \"http://localhost:%d/\", \"command\": \"dev-server\" }"
                    .formatted(port))
            .write(
                "Server.java",
                """
                import java.net.*;
                class Server {
                  public static void main(String[] args) throws Exception {
                    var server = com.sun.net.httpserver.HttpServer.create(
                        new InetSocketAddress("127.0.0.1", Integer.parseInt(args[0])), 0);
                    server.createContext("/", exchange -> {
                      exchange.sendResponseHeaders(200, 0);
                      exchange.getResponseBody().write("<!doctype html><h1>Up</h1>".getBytes());
                      exchange.close();
                    });
                    server.start();
                    System.in.read();
                    System.exit(1);
                  }
                }
                """);

    reaccept(project)
        .with("GITHUB_TOKEN", "secret-one")
        .with("FIGMA_TOKEN", "secret-two")
        .with("INPUT_GITHUB_TOKEN", "secret-three")
        .with("API_HOST", "staging")
        .run()
        .expect(0);

    assertThat(project.read(".specgate/lock/page.mobile.json")).contains("Up");
    assertThat(project.read("seen")).contains("API_HOST=staging").doesNotContain("secret-");
    assertThat(machine.lastDockerCall("run")).doesNotContain("secret-");
    assertThat(
            machine.shell("cat /proc/$1/cmdline 2>/dev/null || true", project.read("pid").strip()))
        .isEmpty();
  }

  @Test
  void showsTheOutputOfAnAppThatFailsToStart() throws IOException {
    Scratch project =
        project(
            "{ \"url\": \"http://localhost:%d/\", \"command\": \"echo no $((6*7)) user; exit 7\" }"
                .formatted(freePort()));

    assertThat(reaccept(project).run().expect(2).text()).contains("no 42 user", "code 7");
  }

  @Test
  void callsAnAppThatIsDownAnInfrastructureError() throws IOException {
    int port = freePort();
    Job job =
        new Job(machine, project("{ \"url\": \"http://localhost:%d/\" }".formatted(port)).root());

    assertThat(job.run().expect(2).text()).contains("localhost:" + port, "app.command");
    assertThat(Files.readString(Path.of(job.output("folder"), "result.json")))
        .contains("\"infrastructure\"");
  }

  @Test
  void reportsTheStatusOfAServerThatRefusesTheHost() {
    try (PageServer app = new PageServer().on("/", Reply.html(PAGE))) {
      Scratch project = project("{ \"url\": \"%s\" }".formatted(app.url("/")));
      project.specgate().run("accept", "--reason", "First").expect(0);
      app.on("/", Reply.html("<p>This host is not allowed").status(403));

      Run run = project.specgate().run("guard", "--json").expect(2);

      assertThat(run.findings()).isEmpty();
      assertThat(run.json().at("/screens/0/error/message").asString()).contains("403");
    }
  }

  @Test
  void takesTheReleasedImageElseBuildsOne() {
    machine.set("published", "ghcr.io/acme/specgate:v1.2.3\n");

    assertThat(image("https://github.com", "v1.2.3")).isEqualTo("ghcr.io/acme/specgate:v1.2.3");
    assertThat(image("https://github.com", "main")).isEqualTo("built");
    assertThat(image("https://git.example.invalid", "v1.2.3")).isEqualTo("built");
  }

  @Test
  void namesArtifactsByProjectAndShard() {
    Scratch project = project("{}").write("apps/web.v2/index.html", PAGE);
    Job job = new Job(machine, project.root()).with("SPECGATE_COMMAND", "audit");

    job.with("SPECGATE_DIRECTORY", "./apps/web.v2/")
        .with("SPECGATE_SHARD", "2/4")
        .prepare()
        .expect(0);

    assertThat(job.output("artifact")).isEqualTo("specgate-result-apps-web-v2.shard-2");
    assertThat(job.output("sources")).isEqualTo("specgate-result-apps-web-v2.shard-*");
  }

  @Test
  void explainsBadInputsAndAContainerThatCannotStart() {
    Path workspace = project("{}").root();

    assertThat(
            new Job(machine, workspace).with("SPECGATE_COMMAND", "gaurd").prepare().expect(2).out())
        .contains("'command' must be");
    assertThat(
            new Job(machine, workspace).with("SPECGATE_DIRECTORY", "web").prepare().expect(2).out())
        .contains("'directory' names no folder");
    assertThat(new Job(machine, workspace).with("SPECGATE_IMAGE", "missing").run().expect(2).out())
        .contains("status 125", "not a fault of the UI");
  }

  private static String image(String server, String ref) {
    Job job =
        new Job(machine, project("{}").root())
            .with("SPECGATE_COMMAND", "audit")
            .with("GITHUB_SERVER_URL", server)
            .with("SPECGATE_ACTION_REPOSITORY", "Acme/specgate")
            .with("SPECGATE_ACTION_REF", ref);
    job.prepare().expect(0);
    return job.output("image");
  }

  private static Job reaccept(Scratch project) {
    return new Job(machine, project.root())
        .with("SPECGATE_COMMAND", "reaccept")
        .with("SPECGATE_REASON", "First");
  }

  private static Scratch project(String app) {
    return machine.project(app);
  }

  private static int freePort() throws IOException {
    try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      return socket.getLocalPort();
    }
  }
}
