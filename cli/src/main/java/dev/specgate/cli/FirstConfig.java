package dev.specgate.cli;

import static java.util.Objects.requireNonNullElse;

import dev.specgate.cli.start.ConfigText;
import dev.specgate.cli.start.Crawl;
import dev.specgate.cli.start.Presets;
import dev.specgate.cli.start.Route;
import dev.specgate.cli.start.RouteFiles;
import dev.specgate.cli.start.Server;
import dev.specgate.cli.start.Sitemap;
import dev.specgate.cli.start.Storybook;
import dev.specgate.cli.start.Toolchain;
import dev.specgate.engine.Fault;
import dev.specgate.engine.config.App;
import dev.specgate.engine.config.Viewport;
import java.io.File;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of {@code init} that describe the app, and the config that follows from them. */
final class FirstConfig {
  private static final int PAGES = 20;
  private static final int STORIES = 500;

  enum Discovery {
    AUTO,
    LINKS,
    SITEMAP,
    STORYBOOK,
    NONE
  }

  @Option(
      names = "--url",
      paramLabel = "URL",
      description = "The app's first page, or a Storybook.")
  @Nullable String url;

  @Option(
      names = "--static",
      paramLabel = "DIR",
      description = "A folder of pages to serve instead.")
  @Nullable String served;

  @Option(
      names = "--command",
      paramLabel = "LINE",
      description = "What starts the app. Default: its script in package.json.")
  @Nullable String command;

  @Option(
      names = {"--route", "--routes"},
      split = ",",
      paramLabel = "PATH",
      description = "The screens' paths, in place of discovery.")
  List<String> routes = new ArrayList<>();

  @Option(
      names = "--discover",
      paramLabel = "HOW",
      description = "storybook, sitemap, links or none. Default: the first that finds any.")
  Discovery discovery = Discovery.AUTO;

  @Option(names = "--limit", paramLabel = "N", description = "Default: 20 pages or 500 stories.")
  @Nullable Integer limit;

  @Option(
      names = {"--viewport", "--viewports"},
      split = ",",
      paramLabel = "SIZE",
      description = "mobile, tablet, desktop, wide or NAME=WxH. Default: mobile,desktop.")
  List<String> viewports = new ArrayList<>();

  private boolean storybook;

  boolean namesApp() {
    return url != null || served != null;
  }

  String write(Wiring wiring) {
    Map<String, Viewport> sizes = Presets.of(viewports);
    if (limit != null && limit < 1) {
      throw Fault.input("--limit must be at least 1.");
    }
    App app = app(wiring.folder());
    URI address = app.address();
    Toolchain tools = new Toolchain(wiring.folder());
    RouteFiles files = new RouteFiles(wiring.folder(), served, tools);
    List<Route> found =
        routes.isEmpty()
            ? discover(wiring, app)
            : routes.stream().map(route -> Route.of(fromRoot(address, route))).distinct().toList();
    found = found.stream().map(route -> storybook ? route : route.from(files.of(route))).toList();
    App root =
        served != null
            ? app
            : new App(
                address.getScheme() + "://" + address.getRawAuthority(),
                command != null ? command : tools.command(address, storybook).orElse(null),
                null,
                null,
                null);
    List<String> usual = storybook ? List.of("desktop") : List.of("mobile", "desktop");
    return ConfigText.of(
        root, sizes.isEmpty() ? Presets.of(usual) : sizes, Route.distinctlyNamed(found));
  }

  private App app(Path root) {
    if (served != null && command != null) {
      throw Fault.input("--static and --command both serve the app. Give one of them.");
    }
    if (served != null) {
      Path folder = root.resolve(served).normalize();
      if (!Files.isDirectory(folder)) {
        throw Fault.input(
            "--static " + served + " is no folder. Build the site, or correct the path.");
      }
      served =
          folder.equals(root)
              ? "."
              : root.relativize(folder).toString().replace(File.separatorChar, '/');
      return new App(url, null, served, null, null);
    }
    String written = requireNonNullElse(url, "").strip();
    String full = written.matches("[\\w.-]+:\\d+(/.*)?") ? "http://" + written : written;
    if (!full.matches("(?i)https?://[^/?#]+.*")) {
      throw Fault.input(
          (written.isEmpty()
                  ? "init needs the app's address."
                  : "\"" + written + "\" is no web address.")
              + " Start the app, then run: specgate init --url http://localhost:5173");
    }
    if (full.matches("[^/]*//[^/?#]*@.*")) {
      throw Fault.input(
          "The URL holds a user name or password, and the config is committed. Leave them out.");
    }
    return new App(full, command, null, null, null);
  }

  private static String fromRoot(URI address, String route) {
    String path = route.strip();
    String origin = address.getScheme() + "://" + address.getRawAuthority();
    if (path.matches("(?i)(https?:)?//.*") && !(path + "/").startsWith(origin + "/")) {
      throw Fault.input(
          "The route " + path + " is on another server than --url. Give a path such as /cart.");
    }
    path = path.startsWith(origin) ? path.substring(origin.length()) : path;
    return path.startsWith("/")
        ? path
        : requireNonNullElse(address.getRawPath(), "").replaceFirst("(/[^/]*\\.\\w+|/)?$", "/")
            + path;
  }

  private List<Route> discover(Wiring wiring, App app) {
    if (discovery == Discovery.NONE) {
      return List.of(
          Route.of(app.address().toString().replaceFirst("(?i)^(https?://[^/?#]*)?/?", "/")));
    }
    wiring.beginProject();
    Server server = new Server(wiring.apps().serve(app));
    List<Route> stories = tries(Discovery.STORYBOOK) ? Storybook.stories(server) : List.of();
    storybook = !stories.isEmpty();
    if (storybook) {
      int kept = Math.min(stories.size(), requireNonNullElse(limit, STORIES));
      warnIfCut(wiring, kept < stories.size());
      return stories.subList(0, kept);
    }
    List<String> listed = tries(Discovery.SITEMAP) ? Sitemap.paths(server) : List.of();
    if (listed.isEmpty() && !tries(Discovery.LINKS)) {
      throw Fault.input(
          "%s has no %s. Check that it is running, or leave out --discover."
              .formatted(
                  server.origin(), discovery == Discovery.SITEMAP ? "sitemap" : "Storybook index"));
    }
    Crawl.Found found = crawl(wiring, server, listed);
    found.failures().forEach((path, why) -> Output.warn(wiring, "Left out " + path + ": " + why));
    warnIfCut(wiring, found.more());
    return found.routes();
  }

  private Crawl.Found crawl(Wiring wiring, Server server, List<String> listed) {
    try {
      return new Crawl(server, wiring.visits())
          .run(listed, listed.isEmpty(), requireNonNullElse(limit, PAGES));
    } catch (Fault fault) {
      // The usual remedy names a key of the config, which does not exist yet.
      throw server.listens()
          ? fault
          : Fault.input(
              "Nothing answers at "
                  + server.origin()
                  + ". Start the app first, or give its --command.");
    }
  }

  private boolean tries(Discovery way) {
    return discovery == Discovery.AUTO || discovery == way;
  }

  private static void warnIfCut(Wiring wiring, boolean cut) {
    if (cut) {
      Output.warn(wiring, "There are more screens than the limit. Raise it with --limit.");
    }
  }
}
