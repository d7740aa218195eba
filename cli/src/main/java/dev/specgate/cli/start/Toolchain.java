package dev.specgate.cli.start;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.specgate.engine.Fault;
import dev.specgate.engine.impact.graph.Slashed;
import dev.specgate.engine.store.UserJson;
import java.io.File;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a project's {@code package.json} and folders say about starting it and about its pages. */
public final class Toolchain {
  private static final Pattern DEV_SERVER =
      Pattern.compile(
          "(storybook dev|start-storybook|vite(?! (build|preview))|(next|astro|nuxt|nuxi|react-router) dev|ng serve)( [^&|;]*)?");
  private static final String PAGE = "\\.([jt]sx?|vue|svelte|astro|mdx?)";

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
      return new ObjectMapper().missingNode();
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
      String script = manifest.path("scripts").path(name).asText();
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
      case "yarn" -> "corepack enable && yarn install --frozen-lockfile";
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

  /** In the project, or in the workspace around it. */
  private boolean lockFile(String name) {
    for (Path at = root; at != null; at = at.getParent()) {
      if (Files.exists(at.resolve(name))) {
        return true;
      }
      if (Files.exists(at.resolve(".git"))) {
        break;
      }
    }
    return false;
  }

  /** The page's own file, where a router maps paths to files. Its imports bring in the rest. */
  public List<String> sourcesOf(Route route, @Nullable String served) {
    String path = Route.decoded(route.url().replaceFirst("[?#].*", "")).replaceFirst("/$", "");
    if (route.url().contains("#") || path.contains("..")) {
      return List.of();
    }
    if (served != null) {
      return Stream.of(path, path + "/index.html", path + ".html")
          .map(file -> Slashed.join(served, file))
          .filter(
              file ->
                  new File(root.toFile(), file).isFile()
                      && !file.matches("(dist|build|out|_site)/.*"))
          .limit(1)
          .toList();
    }
    boolean routesFiles =
        Stream.of("next", "nuxt", "astro", "@sveltejs/kit")
            .anyMatch(
                name ->
                    manifest.path("dependencies").has(name)
                        || manifest.path("devDependencies").has(name));
    List<String> found = new ArrayList<>();
    for (String top : routesFiles ? List.of("", "src/", "app/") : List.<String>of()) {
      found.addAll(files(top + "app" + path, "page" + PAGE));
      found.addAll(files(top + "routes" + path, "\\+page(\\.server)?" + PAGE));
      found.addAll(files(top + "pages" + path, "index" + PAGE));
      found.addAll(
          files(Slashed.folder(top + "pages" + path), Pattern.quote(Slashed.name(path)) + PAGE));
    }
    return found;
  }

  private List<String> files(String folder, String names) {
    return Stream.of(requireNonNullElse(new File(root.toFile(), folder).list(), new String[0]))
        .filter(name -> name.matches(names))
        .sorted()
        .map(name -> folder + "/" + name)
        .toList();
  }
}
