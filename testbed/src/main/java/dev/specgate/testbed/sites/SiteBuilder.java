package dev.specgate.testbed.sites;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;

/**
 * Gathers pages, stylesheets and scripts into one folder, with the fonts and pictures that they
 * use. A reference to anything that is not a file on disk is dropped, so no outside host is left.
 */
record SiteBuilder(Path folder) {
  private static final Pattern CSS_URL =
      Pattern.compile("url\\(\\s*(?:\"([^\"]*)\"|'([^']*)'|([^)\"']*))\\s*\\)");
  private static final Pattern IMPORT_OR_SOURCE_MAP =
      Pattern.compile("(?m)^@import .*$|/\\*# sourceMappingURL=.*?\\*/");

  /** Adds a stylesheet, and returns its name in the site. */
  String stylesheet(Path source) throws IOException {
    return stylesheet(source, Files.readString(source));
  }

  /** Adds a stylesheet that was built, whose URLs are relative to {@code source}. */
  String stylesheet(Path source, String css) throws IOException {
    String name = source.getFileName().toString();
    String alone = IMPORT_OR_SOURCE_MAP.matcher(css.replace("\r\n", "\n")).replaceAll("");
    Folders.write(folder.resolve(name), withLocalUrls(source, alone));
    return name;
  }

  /** Adds a script, and returns its name in the site. */
  String script(Path source) throws IOException {
    String name = source.getFileName().toString();
    Folders.copy(source, folder.resolve(name));
    return name;
  }

  void page(String name, Path source, List<String> links) throws IOException {
    page(name, source, Jsoup.parse(source), links);
  }

  /**
   * Adds a page whose URLs are relative to {@code source}.
   *
   * @param links the names of the stylesheets and scripts that take the place of the page's own
   */
  void page(String name, Path source, Document page, List<String> links) throws IOException {
    page.select("script, noscript, link, base, iframe, video, audio, object, embed").remove();
    page.select("[srcset]").removeAttr("srcset");
    for (Element element : page.select("[src]")) {
      copyAsset(source, element.attr("src"))
          .ifPresentOrElse(url -> element.attr("src", url), element::remove);
    }
    for (Element element : page.select("[style*=url]")) {
      element.attr("style", withLocalUrls(source, element.attr("style")));
    }
    for (Element style : page.select("style")) {
      style.dataNodes().forEach(css -> css.setWholeData(withLocalUrls(source, css.getWholeData())));
    }
    for (String link : links) {
      if (link.endsWith(".css")) {
        page.head().append("<link rel=\"stylesheet\" href=\"" + link + "\">\n");
      } else {
        page.head().append("<script src=\"" + link + "\"></script>\n");
      }
    }
    page.outputSettings().prettyPrint(false);
    Folders.write(folder.resolve(name + ".html"), page.outerHtml().replace("\r\n", "\n"));
  }

  private String withLocalUrls(Path source, String css) {
    return CSS_URL
        .matcher(css)
        .replaceAll(match -> {
          String url = match.group().replaceAll("^url\\(\\s*[\"']?|[\"']?\\s*\\)$", "");
          if (url.startsWith("data:") || url.startsWith("#")) {
            return Matcher.quoteReplacement(match.group());
          }
          return copyAsset(source, url).map(copy -> "url(" + copy + ")").orElse("none");
        });
  }

  /** The URL of the copy, if {@code url} names a file. */
  private Optional<String> copyAsset(Path source, String url) {
    String path = url.replaceAll("[?#].*", "");
    Path file = requireNonNull(source.getParent()).resolve(path).normalize();
    if (path.startsWith("/") || !Files.isRegularFile(file)) {
      return Optional.empty();
    }
    String copy = "assets/" + file.getFileName();
    try {
      Folders.copy(file, folder.resolve(copy));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return Optional.of(copy);
  }
}
