package dev.specgate.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.specgate.cli.agent.McpEntry;
import dev.specgate.cli.start.Pipeline;
import dev.specgate.cli.start.Toolchain;
import dev.specgate.engine.Fault;
import dev.specgate.engine.config.Config;
import dev.specgate.engine.config.Project;
import dev.specgate.engine.store.AtomicFile;
import dev.specgate.engine.store.UserJson;
import java.io.Console;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "init",
    description = "Writes a config for an app, and on request a CI file. It never overwrites.",
    sortOptions = false,
    footer = {
      "",
      "Examples:",
      "  specgate init --url http://localhost:5173",
      "  specgate init --url http://localhost:5173 --ci github"
    })
final class InitCommand implements Callable<Integer> {
  /** What {@code --json} prints. */
  record Written(List<String> files, List<String> screens) {}

  private final Wiring wiring;

  @Mixin FirstConfig first = new FirstConfig();

  @Option(
      names = "--ci",
      paramLabel = "HOST",
      description = "Also write the file for github or jenkins.")
  @Nullable Pipeline pipeline;

  @Option(names = "--mcp", description = "Also add specgate to .mcp.json, for coding agents.")
  boolean mcp;

  @Mixin Output output = new Output();

  InitCommand(Wiring wiring) {
    this.wiring = wiring;
  }

  @Override
  public Integer call() {
    Path root = wiring.folder();
    Path config = root.resolve(Project.CONFIG);
    Map<Path, String> files = new LinkedHashMap<>();
    // With a config in place, init can still add the files that it was not asked for before.
    boolean onlyExtras = Files.exists(config) && !first.namesApp() && (pipeline != null || mcp);
    if (!onlyExtras) {
      requireAbsent(config);
      ask();
    }
    if (pipeline != null) {
      addPipeline(pipeline, files);
    }
    files.keySet().forEach(this::requireAbsent);
    Path servers = root.resolve(McpEntry.FILE);
    Optional<String> entry = mcp ? McpEntry.addedTo(servers) : Optional.empty();
    List<String> screens = List.of();
    if (!onlyExtras) {
      String text = first.write(wiring);
      Config parsed = UserJson.parse(text.getBytes(UTF_8), Project.CONFIG, Config.class);
      screens = List.copyOf(Project.of(root, parsed).config().screens().keySet());
      files.put(config, text);
    }
    files.keySet().forEach(this::requireAbsent);
    files.forEach(AtomicFile::write);
    if (entry.isPresent()) {
      McpEntry.write(servers, entry.get());
      files.put(servers, entry.get());
    }
    Written written = new Written(files.keySet().stream().map(this::shown).toList(), screens);
    output.print(wiring, written, () -> text(written));
    return 0;
  }

  private void ask() {
    Console terminal = output.terminal().orElse(null);
    if (first.namesApp() || terminal == null) {
      return;
    }
    String url = terminal.readLine("Where does the app run? [http://localhost:5173] ");
    if (url != null) {
      first.url = url.isBlank() ? "http://localhost:5173" : url;
      String host =
          pipeline != null
              ? ""
              : terminal.readLine("CI file to write: github, jenkins or none? [none] ");
      for (Pipeline known : Pipeline.values()) {
        pipeline = known.name().equalsIgnoreCase(String.valueOf(host).strip()) ? known : pipeline;
      }
    }
  }

  private void addPipeline(Pipeline host, Map<Path, String> files) {
    Path root = wiring.folder();
    Path top = wiring.checkout().map(checkout -> checkout.root()).orElse(root);
    String branch = wiring.checkout().flatMap(checkout -> checkout.defaultBranch()).orElse("main");
    String folder = top.relativize(root).toString().replace(File.separatorChar, '/');
    files.put(top.resolve(host.path()), host.text(new Toolchain(root), folder, branch));
  }

  private void requireAbsent(Path file) {
    if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
      throw Fault.input(
          shown(file)
              + " already exists, and init never overwrites. Edit it, or move it away first.");
    }
  }

  private String shown(Path file) {
    return wiring.folder().relativize(file).toString();
  }

  private String text(Written written) {
    StringBuilder text = new StringBuilder();
    written.files().forEach(file -> text.append("Wrote ").append(file).append('\n'));
    if (mcp && !written.files().contains(McpEntry.FILE)) {
      text.append(McpEntry.FILE + " has a specgate entry already, which was left as it is.\n");
    }
    if (pipeline == Pipeline.GITHUB) {
      text.append("In the workflow, replace OWNER with the account that hosts the action.\n");
    }
    List<String> screens = written.screens();
    if (!screens.isEmpty()) {
      text.append(screens.size() == 1 ? "1 screen: " : screens.size() + " screens: ")
          .append(String.join(", ", screens.subList(0, Math.min(screens.size(), 25))))
          .append(screens.size() > 25 ? ", ..." : "")
          .append("\n\nNext:\n")
          .append(
              "  specgate accept --reason \"First look\"   locks what the pages look like now\n")
          .append("  specgate guard                          compares them after a change\n");
    }
    return text.toString();
  }
}
