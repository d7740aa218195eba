package dev.specgate.cli.start;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.text.StringEscapeUtils;

/** The paths in a site's sitemap. It names the public host, so only the paths are kept. */
public final class Sitemap {
  private static final int MAX_FILES = 10;
  private static final Pattern LOCATION =
      Pattern.compile("<loc>\\s*+(?:<!\\[CDATA\\[)?([^<\\]]++)|(?im)^sitemap:\\s*+(\\S++)");

  private Sitemap() {}

  /** The shallowest first. Empty when there is no sitemap. */
  public static List<String> paths(Server server) {
    Deque<String> files = new ArrayDeque<>(locations(server.read("/robots.txt").orElse("")));
    server.folders().forEach(folder -> files.add(folder + "sitemap.xml"));
    files.add("/sitemap-index.xml");
    Set<String> read = new HashSet<>();
    Set<String> paths = new LinkedHashSet<>();
    while (!files.isEmpty() && read.size() < MAX_FILES) {
      String file = files.pop();
      String xml = read.add(file) ? server.read(file).orElse("") : "";
      (xml.contains("<sitemapindex") ? files : paths).addAll(locations(xml));
    }
    return paths.stream()
        .sorted(Comparator.comparingInt(path -> path.split("/", 0).length))
        .toList();
  }

  private static List<String> locations(String text) {
    return LOCATION
        .matcher(text)
        .results()
        .map(found ->
            StringEscapeUtils.unescapeXml(requireNonNullElse(found.group(1), found.group(2))))
        .flatMap(url -> Server.pathOf(url).stream())
        .toList();
  }
}
