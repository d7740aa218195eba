package dev.specgate.testbed.benchmark;

import dev.specgate.engine.Fault;
import dev.specgate.engine.config.Project;
import dev.specgate.engine.lock.LockStore;
import dev.specgate.engine.store.Jackson;
import dev.specgate.testbed.sites.Exec;
import dev.specgate.testbed.sites.Folders;
import dev.specgate.testbed.sites.Site;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectMapper;
import tools.jackson.databind.node.ObjectNode;

/** A git repository that the shipped command runs in. It is kept, to be looked into afterwards. */
public record Workspace(Path root) {
  public static final ObjectMapper JSON = Jackson.MAPPER;
  public static final Map<String, Size> VIEWPORTS =
      Collections.unmodifiableMap(
          new TreeMap<>(Map.of("desktop", new Size(1280, 800), "mobile", new Size(375, 812))));

  /** A viewport, in CSS pixels. */
  public record Size(int width, int height) {}

  /** An empty repository under {@code testbed/target/benchmark}. */
  public static Workspace create(String name) throws IOException {
    Workspace workspace = new Workspace(Folders.emptied(home().resolve(name)));
    workspace.git("init", "-q", "-b", "main");
    return workspace;
  }

  public static Path home() {
    return checkout().resolve("testbed/target/benchmark");
  }

  public static Path checkout() {
    return Path.of(System.getProperty("specgate.root", "")).toAbsolutePath();
  }

  /** The browser that specgate, its peers and the pixel comparison all use. */
  public static Path browser() {
    Stream<Path> onPath =
        Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
            .map(folder -> Path.of(folder, "chromium-headless-shell"));
    return Stream.concat(Stream.ofNullable(System.getenv("SPECGATE_BROWSER")).map(Path::of), onPath)
        .filter(Files::isExecutable)
        .findFirst()
        .orElseThrow(() ->
            Fault.input(
                "No chromium-headless-shell on PATH. Install it, or set SPECGATE_BROWSER."));
  }

  /**
   * A config, still to be saved, with each screen at both viewports.
   *
   * @param paths screen name to its path under the served folder
   */
  public static ObjectNode config(Map<String, String> paths) {
    ObjectNode config = JSON.createObjectNode().put("$schema", 1);
    config.putObject("app").put("static", Site.SERVED);
    config.set("viewports", JSON.valueToTree(VIEWPORTS));
    ObjectNode screens = config.putObject("screens");
    paths.forEach((name, path) -> {
      ObjectNode screen = screens.putObject(name);
      screen.putObject("app").put("url", path);
      screen.putArray("sources").add(Site.SERVED + path);
    });
    return config;
  }

  public void save(JsonNode config) throws IOException {
    Folders.write(root.resolve(Project.CONFIG), config.toPrettyString());
  }

  public Path locks() {
    return root.resolve(LockStore.PATH);
  }

  public static List<String> command(String... arguments) {
    return Stream.concat(Stream.of(checkout().resolve("specgate").toString()), Stream.of(arguments))
        .toList();
  }

  public Exec specgate(String... arguments) throws IOException {
    return Exec.in(
        root, command(arguments), Map.of("SPECGATE_BROWSER", browser().toString()), process -> {});
  }

  public String git(String... arguments) throws IOException {
    Stream<String> git =
        Stream.of(
            "git",
            "-c",
            "user.name=benchmark",
            "-c",
            "user.email=benchmark@example.invalid",
            "-c",
            "commit.gpgsign=false");
    return Exec.in(root, Stream.concat(git, Stream.of(arguments)).toList()).orFail().out();
  }

  public void commit(String message) throws IOException {
    git("add", "-A");
    git("commit", "-q", "--allow-empty", "-m", message);
  }

  /** Undoes what is not committed. */
  public void reset() throws IOException {
    git("reset", "-q", "--hard");
    git("clean", "-qfd");
  }
}
