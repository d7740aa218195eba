package dev.specgate.probe.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpServer;
import dev.specgate.engine.Fault;
import dev.specgate.engine.config.App;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class AppCommandTest {
  @TempDir Path root;
  int port;

  /** The app under test: it notes each start, and answers every request with a 404. */
  static final class Server {
    public static void main(String[] args) throws IOException {
      Files.writeString(
          Path.of("starts"),
          ProcessHandle.current().pid() + "\n",
          StandardOpenOption.CREATE,
          StandardOpenOption.APPEND);
      listen(Integer.parseInt(args[0]));
    }

    static HttpServer listen(int port) throws IOException {
      HttpServer server =
          HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), port), 0);
      server.start();
      return server;
    }
  }

  @BeforeEach
  void freePort() throws IOException {
    try (ServerSocket socket = new ServerSocket(0, 0, InetAddress.getLoopbackAddress())) {
      port = socket.getLocalPort();
    }
  }

  @Test
  void startsOnceForAllScreensAndStopsWithItsChildren() throws IOException {
    try (AppServers apps = new AppServers(root, Map.of())) {
      IntStream.range(0, 8).parallel().forEach(i -> apps.serve(app(server() + "; true", i, 60)));
      assertThat(Files.readAllLines(root.resolve("starts"))).hasSize(1);
      assertThat(answers()).isTrue();
    }
    assertThat(answers()).isFalse();
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void stopsAServerThatOutlivedItsParent() {
    try (AppServers apps = new AppServers(root, Map.of())) {
      apps.serve(app("(setsid " + server() + " &)", 0, 60));
      assertThat(answers()).isTrue();
    }
    assertThat(answers()).isFalse();
  }

  @Test
  void leavesARunningServerAlone() throws IOException {
    HttpServer running = Server.listen(port);
    try (AppServers apps = new AppServers(root, Map.of())) {
      apps.serve(app("touch started", 0, 60));
    }
    assertThat(answers()).isTrue();
    assertThat(root.resolve("started")).doesNotExist();
    running.stop(0);
  }

  @Test
  void showsTheLastOutputOfACommandThatDies() {
    try (AppServers apps = new AppServers(root, Map.of())) {
      App app = app("printf '\\033[31mno such %s\\033[0m' module >&2; exit 7", 0, 60);
      assertThatThrownBy(() -> apps.serve(app))
          .isInstanceOf(Fault.class)
          .hasMessageContainingAll("exited with code 7", "| no such module");
    }
  }

  @Test
  void givesUpOnACommandThatNeverAnswers() {
    try (AppServers apps = new AppServers(root, Map.of())) {
      assertThatThrownBy(() -> apps.serve(app("echo compiling; sleep 60", 0, 1)))
          .hasMessageContainingAll("within 1 s", "app.startTimeout", "| compiling");
    }
  }

  @Test
  void runsNothingWhenStartIsOff() {
    try (AppServers apps = new AppServers(root, Map.of(AppServers.START_VARIABLE, "off"))) {
      assertThatThrownBy(() -> apps.serve(app("touch started", 0, 1)))
          .hasMessageContaining("SPECGATE_APP_START is off");
    }
    assertThat(root.resolve("started")).doesNotExist();
  }

  @Test
  void keepsTokensFromTheApp() {
    Map<String, String> environment =
        Map.of(
            "GITHUB_TOKEN", "secret-one",
            "FIGMA_TOKEN", "secret-two",
            "ACTIONS_RUNTIME_TOKEN", "secret-three",
            "INPUT_GITHUB-TOKEN", "secret-four",
            "REMOTE", "https://x:secret-one@git.example",
            "GITHUB_ENV", "/runner/secret",
            "VITE_MAP_TOKEN", "public");
    try (AppServers apps = new AppServers(root, environment)) {
      assertThatThrownBy(() -> apps.serve(app("env > seen; exit 1", 0, 60)))
          .isInstanceOf(Fault.class);
    }
    assertThat(root.resolve("seen"))
        .content()
        .contains("VITE_MAP_TOKEN=public")
        .doesNotContain("secret");
  }

  private App app(String command, int page, int seconds) {
    return new App("http://localhost:" + port + "/" + page, command, null, seconds, null);
  }

  private boolean answers() {
    return new Startup(URI.create("http://localhost:" + port), Duration.ofSeconds(5)).answers();
  }

  private String server() {
    return "'%s/bin/java' -XX:TieredStopAtLevel=1 -cp '%s' '%s' %d"
        .formatted(
            System.getProperty("java.home"),
            Path.of("target/test-classes").toAbsolutePath(),
            Server.class.getName(),
            port);
  }
}
