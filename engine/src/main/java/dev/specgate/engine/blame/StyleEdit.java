package dev.specgate.engine.blame;

import dev.specgate.engine.port.Cascade;
import dev.specgate.engine.port.History;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A statement that a stylesheet gained or lost. One whose selector or condition was edited is both.
 *
 * @param place its own line, or that of the edited selector or condition
 * @param id equal for the statements that one edit changed
 * @param replaced whether its block still, or already, has a statement of that name
 */
record StyleEdit(
    Statement statement, boolean came, boolean replaced, Cascade.Place place, String id) {
  private static final Pattern STYLESHEET = Pattern.compile(".*\\.(css|scss|sass|less|styl|pcss)");
  private static final Pattern WITH_STYLES = Pattern.compile(".*\\.(html?|vue|svelte|astro)");
  private static final Pattern STYLE_TAG = Pattern.compile("<style\\b[^>]*>|(</style>)");

  static boolean isStylesheet(Path file) {
    return STYLESHEET.matcher(file.toString()).matches();
  }

  /** {@code edits} are those of one file. */
  static List<StyleEdit> in(Path file, List<History.Edit> edits) {
    if (!isStylesheet(file) && !WITH_STYLES.matcher(file.toString()).matches()) {
      return List.of();
    }
    List<Statement> before = parse(file, Lines.undone(file, edits));
    List<Statement> after = parse(file, Lines.undone(file, List.of()));
    List<Statement> came = without(after, before);
    List<Statement> went = without(before, after);
    return Stream.concat(changes(file, came, went, true), changes(file, went, came, false))
        .toList();
  }

  private static List<Statement> parse(Path file, List<Statement.Line> lines) {
    if (isStylesheet(file)) {
      return Statement.parse(lines);
    }
    List<Statement.Line> styles = new ArrayList<>();
    boolean inside = false;
    for (Statement.Line line : lines) {
      int from = 0;
      for (Matcher tag = STYLE_TAG.matcher(line.text()); tag.find(); from = tag.end()) {
        if (inside) {
          styles.add(new Statement.Line(line.text().substring(from, tag.start()), line.number()));
        }
        inside = tag.group(1) == null;
      }
      if (inside) {
        styles.add(new Statement.Line(line.text().substring(from), line.number()));
      }
    }
    return Statement.parse(styles);
  }

  private static List<Statement> without(List<Statement> all, List<Statement> others) {
    Function<Statement, Object> key = one -> List.of(one.name(), one.value(), one.context());
    Set<Object> known = others.stream().map(key).collect(Collectors.toSet());
    return all.stream().filter(one -> !known.contains(key.apply(one))).toList();
  }

  private static Stream<StyleEdit> changes(
      Path file, List<Statement> own, List<Statement> others, boolean came) {
    Map<String, List<Statement>> byName =
        others.stream().collect(Collectors.groupingBy(Statement::name));
    return own.stream()
        .map(one -> {
          List<Statement> namesakes = byName.getOrDefault(one.name(), List.of());
          boolean replaced =
              namesakes.stream().anyMatch(other -> other.context().equals(one.context()));
          Optional<Statement.Header> header =
              namesakes.stream()
                  .filter(other -> !replaced && isRehoused(one, other))
                  .findFirst()
                  .flatMap(other -> came ? editedHeader(other, one) : editedHeader(one, other));
          Cascade.Place place =
              new Cascade.Place(file, header.map(Statement.Header::line).orElse(one.line()));
          String id = place + (header.isPresent() ? "" : one.context() + (came ? one.name() : ""));
          return new StyleEdit(one, came, replaced, place, id);
        });
  }

  /** Whether it is the same statement under another selector or condition. */
  private static boolean isRehoused(Statement one, Statement other) {
    return one.value().equals(other.value())
        && (one.line() == other.line() || innermost(one).equals(innermost(other)));
  }

  private static String innermost(Statement statement) {
    return statement.context().stream().reduce("", (outer, inner) -> inner);
  }

  private static Optional<Statement.Header> editedHeader(Statement before, Statement after) {
    return Stream.concat(
            after.headers().stream().filter(header -> !before.context().contains(header.text())),
            before.headers().stream().filter(header -> !after.context().contains(header.text())))
        .findFirst();
  }
}
