package dev.specgate.cli.start;

import static java.util.Objects.requireNonNullElse;

import dev.specgate.engine.impact.graph.Slashed;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A page's own file, where a server or router maps paths to files. Imports bring in the rest. */
public final class RouteFiles {
  private static final String SCRIPT = "\\.([jt]sx?|vue|svelte|astro|mdx?)";
  private static final String GROUP = "\\([\\w-]+\\)";
  private static final String PARAMETER = "\\[[\\w=-]+]";

  /**
   * One convention.
   *
   * @param page the names that stand for their folder's path
   * @param named whether {@code cart.tsx} stands for {@code /cart} as well
   */
  private record Router(String folder, String page, boolean named) {}

  private static final List<Router> ROUTERS =
      List.of(
          new Router("app", "page" + SCRIPT, false),
          new Router("routes", "\\+page(\\.server)?" + SCRIPT, false),
          new Router("pages", "index" + SCRIPT, true));

  private final Path root;
  private final @Nullable String served;
  private final boolean routed;

  /** {@code served} is the folder of {@code app.static}. */
  public RouteFiles(Path root, @Nullable String served, Toolchain tools) {
    this.root = root;
    this.served = served;
    this.routed = Stream.of("next", "nuxt", "astro", "@sveltejs/kit").anyMatch(tools::uses);
  }

  public List<String> of(Route route) {
    String path = Route.decoded(route.url().replaceFirst("[?#].*", "")).replaceFirst("/$", "");
    if (route.url().contains("#") || path.contains("..")) {
      return List.of();
    }
    if (served != null) {
      return inFolder(served, path);
    }
    List<String> parts = Stream.of(path.split("/", 0)).filter(part -> !part.isEmpty()).toList();
    return routed
        ? Stream.of("", "src/", "app/")
            .flatMap(top -> ROUTERS.stream().flatMap(r -> find(r, top + r.folder, parts).stream()))
            .toList()
        : List.of();
  }

  /** Build output is not committed, so no change would ever name it. */
  private List<String> inFolder(String folder, String path) {
    return Stream.of(path, path + "/index.html", path + ".html")
        .map(file -> Slashed.join(folder, file))
        .filter(file -> new File(root.toFile(), file).isFile())
        .filter(file -> !file.matches("(dist|build|out|_site)/.*"))
        .limit(1)
        .toList();
  }

  private List<String> find(Router router, String folder, List<String> parts) {
    List<String> exact = find(router, folder, parts, true);
    return exact.isEmpty() ? find(router, folder, parts, false) : exact;
  }

  /** Routers prefer a path that is spelled out to one with a parameter such as {@code [id]}. */
  private List<String> find(Router router, String folder, List<String> parts, boolean exact) {
    Stream<String> grouped =
        in(folder, GROUP).flatMap(group -> find(router, group, parts, exact).stream());
    if (parts.isEmpty()) {
      return Stream.concat(in(folder, router.page), grouped).toList();
    }
    String name = "(" + Pattern.quote(parts.getFirst()) + (exact ? ")" : "|" + PARAMETER + ")");
    List<String> rest = parts.subList(1, parts.size());
    return Stream.of(
            router.named && rest.isEmpty() ? in(folder, name + SCRIPT) : Stream.<String>empty(),
            in(folder, name).flatMap(below -> find(router, below, rest, exact).stream()),
            grouped)
        .flatMap(files -> files)
        .toList();
  }

  private Stream<String> in(String folder, String names) {
    return Stream.of(requireNonNullElse(new File(root.toFile(), folder).list(), new String[0]))
        .filter(name -> name.matches(names))
        .sorted()
        .map(name -> folder + "/" + name);
  }
}
