package dev.specgate.cli.start;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.specgate.engine.Fault;
import dev.specgate.engine.store.Jackson;
import dev.specgate.engine.store.UserJson;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** What a project's {@code package.json} and lock file say about installing and starting it. */
public final class Toolchain {
  private static final Pattern DEV_SERVER =
      Pattern.compile(
          "(storybook dev|start-storybook|vite(?! (build|preview))|(next|astro|nuxt|nuxi|react-router) dev|ng serve)( [^&|;]*)?");
  private static final Pattern VARIABLES = Pattern.compile("^(cross-env )?(\\w+=\\S* )+");

  private final Path root;
  private final JsonNode manifest;

  public Toolchain(Path root) {
    this.root = root;
    this.manifest = read(root.resolve("package.json"));
  }

  private static JsonNode read(Path file) {
    try {
      return UserJson.read(file, JsonNode.class);
    } catch (Fault none) {
      return Jackson.MAPPER.missingNode();
    }
  }

  boolean isNode() {
    return manifest.isObject();
  }

  /**
   * The script that serves a local address, pinned to its port. Only for tools whose flags we know.
   */
  public Optional<String> command(URI address, boolean storybook) {
    if (address.getPort() < 0
        || !String.valueOf(address.getHost()).matches("localhost|127\\.0\\.0\\.1")) {
      return Optional.empty();
    }
    for (String name : List.of("storybook", "dev", "start", "serve")) {
      String written = manifest.path("scripts").path(name).asString("");
      String script = VARIABLES.matcher(written).replaceFirst("");
      if (DEV_SERVER.matcher(script).matches() && script.contains("storybook") == storybook) {
        String flags =
            (storybook ? " --ci" : "")
                + (script.matches(".*\\b" + address.getPort() + "\\b.*")
                    ? ""
                    : " --port " + address.getPort())
                + (script.startsWith("vite")
                        && !address.getHost().equals("localhost")
                        && !script.contains("--host")
                    ? " --host " + address.getHost()
                    : "");
        String manager = manager();
        return Optional.of(
            manager
                + " run "
                + name
                + (manager.equals("npm") && !flags.isEmpty() ? " --" : "")
                + flags);
      }
    }
    return Optional.empty();
  }

  /** The command that installs the project's packages on a CI machine with Node. */
  String install() {
    return switch (manager()) {
      case "pnpm" -> "npm install -g pnpm && pnpm install --frozen-lockfile";
      // npm's "yarn" is Yarn 1. Later ones come through Corepack, which Node does not ship.
      case "yarn" ->
          isModernYarn()
              ? "npm install -g corepack && yarn install --immutable"
              : "npm install -g yarn && yarn install --frozen-lockfile";
      case "bun" -> "npm install -g bun && bun install --frozen-lockfile";
      default -> lockFile("package-lock.json") ? "npm ci" : "npm install";
    };
  }

  private String manager() {
    if (lockFile("pnpm-lock.yaml")) {
      return "pnpm";
    }
    return lockFile("yarn.lock")
        ? "yarn"
        : lockFile("bun.lock") || lockFile("bun.lockb") ? "bun" : "npm";
  }

  /** Yarn 2 and later open their lock file with this key. */
  private boolean isModernYarn() {
    Path lock = find("yarn.lock").orElseThrow();
    try (Stream<String> lines = Files.lines(lock, ISO_8859_1)) {
      return lines.anyMatch(line -> line.startsWith("__metadata:"));
    } catch (IOException | UncheckedIOException e) {
      throw Fault.input(lock + " cannot be read: " + e.getMessage());
    }
  }

  private boolean lockFile(String name) {
    return find(name).isPresent();
  }

  /** In the project, or in the workspace around it. */
  private Optional<Path> find(String name) {
    for (Path at = root; at != null; at = at.getParent()) {
      if (Files.exists(at.resolve(name))) {
        return Optional.of(at.resolve(name));
      }
      if (Files.exists(at.resolve(".git"))) {
        break;
      }
    }
    return Optional.empty();
  }

  boolean uses(String dependency) {
    return manifest.path("dependencies").has(dependency)
        || manifest.path("devDependencies").has(dependency);
  }
}
