package dev.specgate.testbed.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.specgate.engine.config.Project;
import dev.specgate.testbed.harness.PageServer;
import dev.specgate.testbed.harness.Reply;
import dev.specgate.testbed.harness.Run;
import dev.specgate.testbed.harness.Scratch;
import dev.specgate.testbed.harness.Specgate;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** Exit 2, a short message with the cause and the remedy, no stack trace, and no file changed. */
class BadInputTest {
  private static final String PAGE = "<h1>Checkout</h1>";
  private static final String LOCK = ".specgate/lock/%s.desktop.json";

  @TempDir Path folder;
  Scratch project;

  @BeforeEach
  void project() {
    project = Scratch.in(folder).page(PAGE);
  }

  @ParameterizedTest
  @ValueSource(strings = {"guard", "accept --reason R", "ci"})
  void aMalformedConfig(String command) {
    project.replace(Project.CONFIG, "\".\" },", "\".\" }");
    assertThat(refused(command)).contains(Project.CONFIG + ":3", "comma");
  }

  @ParameterizedTest
  @ValueSource(strings = {"guard", "accept --reason R", "ci"})
  void anUnknownKey(String command) {
    project.replace(Project.CONFIG, "width", "widht");
    assertThat(refused(command)).contains(Project.CONFIG + ":3", "Did you mean \"width\"?");
  }

  @ParameterizedTest
  @ValueSource(strings = {"guard pgae", "accept pgae --reason R"})
  void anUnknownScreen(String command) {
    assertThat(refused(command)).contains("\"pgae\"", "Did you mean \"page\"?");
  }

  @Test
  void noConfig() {
    project.path(Project.CONFIG).toFile().delete();
    assertThat(refused("guard")).contains(Project.CONFIG, "specgate init");
  }

  @Test
  void noLock() {
    assertThat(refused("guard")).contains("specgate accept");
  }

  @Test
  void noBrowser() {
    Specgate specgate =
        project
            .specgate()
            .with(Map.of("SPECGATE_BROWSER", "/no/such/chromium", "PLAYWRIGHT_SERVER_URL", ""));
    assertThat(refused(specgate, "accept --reason R"))
        .contains("/no/such/chromium", "SPECGATE_BROWSER");
  }

  @Test
  void damagedLocksAreRefusedAndAcceptReplacesAllButANewerOne() {
    screens(Map.of("torn", "/", "conflict", "/", "newer", "/", "windows", "/"));
    project.specgate().run("accept", "--reason", "First").expect(0);
    Map<String, String> accepted = project.digests();
    damage("torn", lock -> lock.substring(0, lock.length() / 2));
    damage("conflict", lock -> "<<<<<<< HEAD\n" + lock + "=======\n" + lock + ">>>>>>> main\n");
    damage("newer", lock -> lock.replace("\"format\": 2", "\"format\": 99"));
    damage("windows", lock -> "\uFEFF" + lock.replace("\n", "\r\n"));
    project.write(Project.CONFIG, "\uFEFF" + project.read(Project.CONFIG).replace("\n", "\r\n"));

    Map<String, String> screens = byScreen(refused("guard --json"));
    assertThat(screens.get("torn")).contains("cut off", "specgate accept");
    assertThat(screens.get("conflict")).contains("conflict markers", "specgate accept");
    assertThat(screens.get("newer")).contains("format 99", "Upgrade specgate");
    assertThat(screens.get("windows")).contains("\"outcome\":\"clean\"");

    Map<String, String> damaged = project.digests();
    project.specgate().run("accept", "--reason", "First").expect(2);
    assertThat(project.digests())
        .containsEntry(LOCK.formatted("torn"), accepted.get(LOCK.formatted("torn")))
        .containsEntry(LOCK.formatted("conflict"), accepted.get(LOCK.formatted("conflict")))
        .containsEntry(LOCK.formatted("newer"), damaged.get(LOCK.formatted("newer")))
        .containsEntry(LOCK.formatted("windows"), damaged.get(LOCK.formatted("windows")));
  }

  @Test
  void aDeadAppAndErrorPagesFailAloneInAcceptAndGuard() throws IOException {
    try (PageServer server = new PageServer()) {
      server.on("/", Reply.html(PAGE)).on("/broken", Reply.html(PAGE).status(500));
      String dead = deadUrl();
      screens(
          Map.of(
              "good",
              server.url("/"),
              "dead",
              dead,
              "broken",
              server.url("/broken"),
              "missing",
              "/missing"));
      Run accept = project.specgate().run("accept", "--reason", "First").expect(2);
      assertThat(accept.text()).contains(dead, "500", "404");
      assertThat(project.path(".specgate/lock").toFile().list())
          .containsExactlyInAnyOrder("good.desktop.json", "good.desktop.png");

      for (String screen : List.of("dead", "broken", "missing")) {
        project.write(LOCK.formatted(screen), project.read(LOCK.formatted("good")));
      }
      Map<String, String> screens = byScreen(refused("guard --json"));
      assertThat(screens.get("good")).contains("\"outcome\":\"clean\"");
      assertThat(screens.get("dead")).contains("\"outcome\":\"error\"", dead);
      assertThat(screens.get("broken")).contains("\"outcome\":\"error\"", "500");
      assertThat(screens.get("missing")).contains("\"outcome\":\"error\"", "404");
    }
  }

  private String refused(String command) {
    return refused(project.specgate(), command);
  }

  private String refused(Specgate specgate, String command) {
    Map<String, String> before = project.digests();
    Run run = specgate.run(command.split(" ")).expect(2);
    assertThat(run.text()).doesNotContain("\tat ", "Exception", "specgate itself failed");
    assertThat(project.digests()).isEqualTo(before);
    if (command.contains("--json")) {
      return run.out();
    }
    assertThat(run.text().lines()).hasSizeLessThan(12);
    return run.text();
  }

  private void screens(Map<String, String> urls) {
    StringJoiner screens = new StringJoiner(", ");
    urls.forEach((name, url) ->
        screens.add("\"%s\": { \"app\": { \"url\": \"%s\" } }".formatted(name, url)));
    project.replace(Project.CONFIG, "\"page\": {}", screens.toString());
  }

  private void damage(String screen, UnaryOperator<String> edit) {
    project.write(LOCK.formatted(screen), edit.apply(project.read(LOCK.formatted(screen))));
  }

  private static Map<String, String> byScreen(String json) {
    return new Run(2, json, "")
        .json()
        .get("screens")
        .valueStream()
        .collect(Collectors.toMap(screen -> screen.get("screen").asString(), JsonNode::toString));
  }

  private static String deadUrl() throws IOException {
    try (ServerSocket socket = new ServerSocket(0, 0, InetAddress.getLoopbackAddress())) {
      return "http://127.0.0.1:" + socket.getLocalPort() + "/";
    }
  }
}
