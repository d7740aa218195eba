package dev.specgate.probe.css;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.specgate.engine.config.App;
import dev.specgate.engine.port.Cascade;
import dev.specgate.probe.browser.DevTools;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URLDecoder;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;

/**
 * Finds the project's file behind a URL or a source map's entry. It confirms, and never guesses.
 */
public final class SourceFiles {
  private static final int MAX_FILES = 200_000;
  private static final long MAX_BYTES = 32 << 20;
  private static final Pattern SPACE = Pattern.compile("\\s+");

  private final Path root;
  private final Map<Path, List<String>> lines = new ConcurrentHashMap<>();
  private final Map<String, Optional<SourceMap>> maps = new ConcurrentHashMap<>();
  private final Map<List<Object>, Optional<Path>> sources = new ConcurrentHashMap<>();
  private @Nullable Map<String, List<Path>> byName;

  public SourceFiles(Path root) {
    this.root = root;
  }

  /** The file that was served at a URL: in the static folder, or else one that holds the text. */
  Optional<Path> served(App app, String url, Supplier<String> text) {
    String path = decode(url.replaceFirst("^\\w+://[^/]*/*", "").replaceFirst("[?#].*", ""));
    List<String> names =
        List.of(
            path,
            path + ".html",
            path + (path.isEmpty() || path.endsWith("/") ? "" : "/") + "index.html");
    String folder = app.folder();
    if (folder != null) {
      return names.stream()
          .flatMap(name -> existing(root.resolve(folder), name).stream())
          .findFirst();
    }
    String wanted = squeezed(text.get());
    return best(
        names.stream()
            .flatMap(name -> named(name).stream())
            .filter(file -> squeezed(String.join("", linesOf(file))).contains(wanted)),
        path);
  }

  /** As {@link #served}, when the answer is all of that file and nothing else. */
  public Optional<Path> verbatim(App app, String url, Supplier<String> download) {
    String text = app.folder() == null ? download.get() : "";
    return served(app, url, () -> text)
        .filter(file ->
            app.folder() != null
                || squeezed(String.join("", linesOf(file))).equals(squeezed(text)));
  }

  /** The file that a source map or a dev server names. {@code content} may be empty. */
  Optional<Path> source(String name, String content, @Nullable Path sheet, String mapUrl) {
    return sources.computeIfAbsent(
        Arrays.asList(name, sheet, mapUrl),
        _ -> {
          String path =
              decode(
                  name.replaceFirst("\\?.*", "")
                      .replaceFirst("^(file://|\\w[\\w-]*://[^/]*/(\\[project]/)?)", ""));
          Stream<Path> bases =
              Stream.of(sheet == null ? root : requireNonNullElse(sheet.getParent(), root), root);
          Predicate<Path> fits =
              file ->
                  content.isEmpty()
                      || linesOf(file).size() == content.lines().count()
                      || squeezed(String.join("", linesOf(file))).equals(squeezed(content));
          String tail = path.replaceFirst("^(\\.{0,2}/)+", "");
          return bases
              .flatMap(base -> existing(base, path).stream())
              .findFirst()
              .or(() ->
                  best(
                      named(tail).stream()
                          .filter(file ->
                              file.endsWith(tail)
                                  || Path.of("/" + tail).endsWith(root.relativize(file)))
                          .filter(fits),
                      tail))
              .filter(file -> !root.relativize(file).toString().contains("node_modules"));
        });
  }

  Optional<SourceMap> map(String url, UnaryOperator<String> download) {
    return maps.computeIfAbsent(
        url,
        _ -> {
          try {
            String data = url.substring(url.indexOf(',') + 1);
            String text =
                !url.startsWith("data:")
                    ? download.apply(url)
                    : url.contains(";base64,")
                        ? new String(Base64.getMimeDecoder().decode(data), UTF_8)
                        : decode(data);
            return Optional.of(new SourceMap(DevTools.JSON.readTree(text)));
          } catch (JacksonException | IllegalArgumentException _) {
            return Optional.empty();
          }
        });
  }

  /**
   * The line that declares a property: the expected one if it does, else the one line of that file
   * that does. A dev server or a stale map can shift lines.
   */
  Optional<Cascade.Place> declaration(
      Cascade.Place expected, String name, String value, String selector) {
    List<String> text = linesOf(expected.file());
    String whole = squeezed(name + ":" + value.lines().findFirst().orElse(""));
    if (expected.line() <= text.size() && squeezed(text.get(expected.line() - 1)).contains(whole)) {
      return Optional.of(expected);
    }
    Pattern exact = Pattern.compile("(?<![\\w-])" + Pattern.quote(whole) + "(?![\\w%.-])");
    List<Integer> found =
        IntStream.range(0, text.size())
            .filter(i -> text.get(i).contains(name) && exact.matcher(squeezed(text.get(i))).find())
            .boxed()
            .toList();
    if (found.size() > 1) {
      found = found.stream().filter(i -> belongsTo(text, i, selector)).toList();
    }
    return found.size() == 1
        ? Optional.of(new Cascade.Place(expected.file(), found.getFirst() + 1))
        : Optional.empty();
  }

  /** Whether the line defines a Sass or Less variable. */
  boolean definesVariable(Cascade.Place place) {
    List<String> text = linesOf(place.file());
    return place.line() <= text.size()
        && text.get(place.line() - 1).matches("\\s*[$@][\\w-]+\\s*:.*");
  }

  /** CSS modules and scoped styles keep the author's names inside their own. */
  private static boolean belongsTo(List<String> text, int line, String selector) {
    int opening = line;
    while (opening > 0 && !text.get(opening).contains("{")) {
      opening--;
    }
    String written = text.get(opening).replaceFirst("\\{.*", "");
    List<String> words =
        Pattern.compile("[A-Za-z][\\w-]*")
            .matcher(written)
            .results()
            .map(MatchResult::group)
            .toList();
    return !words.isEmpty()
        && words.stream()
            .allMatch(word ->
                Pattern.compile("(?<![A-Za-z])" + Pattern.quote(word) + "(?![A-Za-z-])")
                    .matcher(selector)
                    .find());
  }

  /** One file. Among copies, the source rather than a build's; none when that is still unclear. */
  private Optional<Path> best(Stream<Path> candidates, String path) {
    List<Path> files = candidates.distinct().toList();
    for (Predicate<Path> better :
        List.<Predicate<Path>>of(
            file -> !root.relativize(file).toString().matches("(.*/)?(dist|build|out|target)/.*"),
            file -> file.endsWith(path))) {
      List<Path> fewer = files.stream().filter(better).toList();
      files = fewer.isEmpty() ? files : fewer;
    }
    return files.size() == 1 ? Optional.of(files.getFirst()) : Optional.empty();
  }

  private synchronized List<Path> named(String path) {
    if (byName == null) {
      byName = index();
    }
    return byName.getOrDefault(path.substring(path.lastIndexOf('/') + 1), List.of());
  }

  private Map<String, List<Path>> index() {
    Map<String, List<Path>> index = new HashMap<>();
    try {
      Files.walkFileTree(
          root,
          new SimpleFileVisitor<>() {
            private int seen;

            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
              String name = String.valueOf(folder.getFileName());
              return !folder.equals(root) && (name.startsWith(".") || name.equals("node_modules"))
                  ? FileVisitResult.SKIP_SUBTREE
                  : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
              index
                  .computeIfAbsent(file.getFileName().toString(), _ -> new ArrayList<>())
                  .add(file);
              return ++seen < MAX_FILES ? FileVisitResult.CONTINUE : FileVisitResult.TERMINATE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException e) {
              return FileVisitResult.CONTINUE;
            }
          });
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return index;
  }

  private List<String> linesOf(Path file) {
    return lines.computeIfAbsent(
        file,
        _ -> {
          try {
            return Files.size(file) > MAX_BYTES
                ? List.of()
                : new String(Files.readAllBytes(file), UTF_8).lines().toList();
          } catch (IOException _) {
            return List.of();
          }
        });
  }

  private static Optional<Path> existing(Path base, String path) {
    try {
      return Optional.of(base.resolve(path).normalize()).filter(Files::isRegularFile);
    } catch (InvalidPathException _) {
      return Optional.empty();
    }
  }

  private static String decode(String text) {
    return URLDecoder.decode(
        text.replace("+", "%2B").replaceAll("%(?!\\p{XDigit}{2})", "%25"), UTF_8);
  }

  private static String squeezed(String text) {
    return SPACE.matcher(text).replaceAll("");
  }
}
