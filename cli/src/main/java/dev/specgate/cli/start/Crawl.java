package dev.specgate.cli.start;

import dev.specgate.engine.Fault;
import dev.specgate.engine.config.App;
import dev.specgate.engine.config.Capture;
import dev.specgate.engine.config.Target;
import dev.specgate.engine.config.Viewport;
import dev.specgate.engine.run.Visits;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Opens a site's pages in the browser, so that links made by scripts count and all kept pages work.
 */
public final class Crawl {
  private static final Viewport WINDOW = new Viewport(1280, 800, null, null, null, null, Map.of());

  /** Pages whose paths differ only in their last part are mostly one template. */
  private static final int MAX_SIBLINGS = 6;

  private static final Pattern DESTRUCTIVE =
      Pattern.compile(
          "(?i)\\b(log[-_]?(out|off)|sign[-_]?out|delete|remove|destroy|unsubscribe)\\b");
  private static final Pattern DOWNLOAD =
      Pattern.compile("(?i)\\.(?!html?$|php$|aspx?$|jsp$)[a-z][a-z0-9]{1,4}$");
  private static final Pattern RECORD_ID =
      Pattern.compile("(?<=/)(\\d+|[0-9a-f-]{16,}|[\\w-]*\\d{4,}[\\w-]*)(?=/|$)");

  /**
   * What a crawl came to.
   *
   * @param failures path to the reason that it could not be captured
   * @param more whether the limit left pages out
   */
  public record Found(List<Route> routes, Map<String, String> failures, boolean more) {}

  private record Visit(String path, List<String> links, @Nullable Fault fault) {}

  private final Server server;
  private final Visits visits;
  private final Set<String> shapes = new HashSet<>();
  private final Map<String, Integer> siblings = new HashMap<>();
  private final Deque<String> waiting = new ArrayDeque<>();

  public Crawl(Server server, Visits visits) {
    this.server = server;
    this.visits = visits;
  }

  /** Throws when the first page fails. Starts from it and {@code known}. */
  public Found run(List<String> known, boolean followLinks, int limit) {
    shapes.add(shape(server.start()));
    waiting.add(server.start());
    known.forEach(this::offer);
    Map<String, Route> routes = new LinkedHashMap<>();
    Map<String, String> failures = new LinkedHashMap<>();
    for (int opened = 0; !waiting.isEmpty() && routes.size() < limit && opened < 3 * limit; ) {
      List<Target> batch = new ArrayList<>();
      while (!waiting.isEmpty() && batch.size() < (opened == 0 ? 1 : limit - routes.size())) {
        batch.add(target(waiting.pop()));
      }
      for (Visit visit :
          visits.each(batch, this::open, (t, e) -> new Visit(t.screen(), List.of(), e))) {
        Fault fault = visit.fault;
        if (fault != null && opened == 0) {
          throw fault;
        } else if (fault != null) {
          failures.put(visit.path, fault.getMessage());
        } else {
          // Pages behind a login all end up on the same one.
          String landed = server.ownPath(visit.links.getFirst()).orElse(visit.path);
          boolean moved = opened > 0 && !shape(landed).equals(shape(visit.path));
          shapes.add(shape(landed));
          routes.putIfAbsent(shape(landed), Route.of(moved ? tidy(landed) : visit.path));
          if (followLinks) {
            visit.links.forEach(link -> server.ownPath(link).ifPresent(this::offer));
          }
        }
      }
      opened += batch.size();
    }
    return new Found(List.copyOf(routes.values()), failures, !waiting.isEmpty());
  }

  private Visit open(Target target) {
    return visits.visit(target, page -> new Visit(target.screen(), page.links(), null));
  }

  private Target target(String path) {
    App app = new App(server.origin() + path, null, null, null, null);
    return new Target(path, "desktop", null, app, WINDOW, Capture.NONE, List.of());
  }

  private void offer(String link) {
    String path = tidy(link);
    String shape = shape(path);
    String parent = shape.substring(0, Math.max(0, shape.lastIndexOf('/')));
    if (!DESTRUCTIVE.matcher(path).find()
        && !DOWNLOAD.matcher(path).find()
        && shapes.add(shape)
        && (isTop(parent) || siblings.merge(parent, 1, Integer::sum) <= MAX_SIBLINGS)) {
      waiting.add(path);
    }
  }

  private boolean isTop(String folder) {
    return server.folders().contains(folder.replaceFirst("/?#!?$", "") + "/");
  }

  /** Without its query, and without a fragment unless that is a route. */
  private static String tidy(String path) {
    return path.replaceFirst("#(?!!?/).*", "").replaceAll("\\?[^#]*", "");
  }

  /** Equal for two addresses of one page, or of two records that share a template. */
  private static String shape(String path) {
    String bare = tidy(path).replaceFirst("/(index\\.html?)?(#!?/)?$", "");
    return RECORD_ID.matcher(bare).replaceAll("*");
  }
}
