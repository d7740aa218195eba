package dev.specgate.cli.start;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A screen to be.
 *
 * @param url from the server's root
 * @param waitFor a selector that shows when the page is ready, where loading alone does not
 */
public record Route(String name, String url, List<String> sources, @Nullable String waitFor) {
  private static final int MAX_NAME = 60;

  /** A page, named after its path. */
  public static Route of(String url) {
    String path =
        url.replaceFirst("\\?[^#]*", "").replaceFirst("(/index)?\\.(html?|php|aspx?)$", "");
    return new Route(nameFrom(decoded(path)), url, List.of(), null);
  }

  public Route from(List<String> files) {
    return new Route(name, url, files, waitFor);
  }

  static String nameFrom(String text) {
    String name = text.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{M}\\p{N}]+", "-");
    name = name.substring(0, Math.min(name.length(), MAX_NAME)).replaceAll("^-|-$", "");
    return name.isEmpty() ? "home" : name;
  }

  /** The same routes, with a number after each name that an earlier one has. */
  public static List<Route> distinctlyNamed(List<Route> routes) {
    Set<String> taken = new HashSet<>();
    List<Route> named = new ArrayList<>();
    for (Route route : routes) {
      String name = route.name;
      for (int count = 2; !taken.add(name); count++) {
        name = route.name + "-" + count;
      }
      named.add(new Route(name, route.url, route.sources, route.waitFor));
    }
    return named;
  }

  static String decoded(String path) {
    try {
      return URLDecoder.decode(path.replace("+", "%2B"), UTF_8);
    } catch (IllegalArgumentException notEncoded) {
      return path;
    }
  }
}
