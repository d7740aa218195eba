package dev.specgate.engine.blame;

import dev.specgate.engine.port.Cascade;
import dev.specgate.engine.port.History;
import dev.specgate.engine.tree.Identity;
import dev.specgate.engine.tree.Node;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The lines of a change, searched for the one behind a cause. */
final class Edits {
  private static final Pattern SPACE = Pattern.compile("\\s+");
  private static final Pattern NOT_THE_APP =
      Pattern.compile(
          ".*([/\\\\]\\.specgate[/\\\\].*|\\.(md|map|lock|snap)|[.-]lock\\.\\w+|\\.(test|spec)\\.\\w+)");
  private static final int MARKS = 3;

  private final List<History.Edit> edits;
  private final Map<Path, List<History.Edit>> byFile;
  private @Nullable List<StyleEdit> styles;
  private @Nullable List<ValueEdit> values;

  Edits(List<History.Edit> all) {
    this.edits =
        all.stream()
            .filter(edit -> !NOT_THE_APP.matcher(edit.file().toString()).matches())
            .toList();
    this.byFile =
        edits.stream()
            .collect(Collectors.groupingBy(History.Edit::file, TreeMap::new, Collectors.toList()));
  }

  boolean isEmpty() {
    return edits.isEmpty();
  }

  List<StyleEdit> styles() {
    if (styles == null) {
      styles =
          byFile.keySet().stream().flatMap(file -> StyleEdit.in(file, in(file)).stream()).toList();
    }
    return styles;
  }

  List<ValueEdit> values() {
    if (values == null) {
      values = edits.stream().flatMap(ValueEdit::in).toList();
    }
    return values;
  }

  boolean wrote(Cascade.Place place) {
    return in(place.file()).stream()
        .anyMatch(edit -> !edit.removed() && edit.line() == place.line());
  }

  /** Whether a rewritten line held this declaration before too, as a minified stylesheet's does. */
  boolean kept(Cascade.Place place, Cascade.Declaration declaration) {
    String text = squeezed(declaration.property() + ":" + declaration.value());
    return in(place.file()).stream()
        .filter(edit -> edit.removed() && Math.abs(edit.line() - place.line()) <= 1)
        .map(edit -> squeezed(edit.text()) + ";")
        .anyMatch(old -> old.contains(text + ";") || old.contains(text + "}"));
  }

  /** The line outside the stylesheets that gained a match, or lost one, and is about the node. */
  Optional<Cascade.Place> markup(Pattern pattern, boolean came, Node node) {
    List<History.Edit> hits =
        edits.stream()
            .filter(
                edit -> pattern.matcher(edit.text()).find() && !StyleEdit.isStylesheet(edit.file()))
            .toList();
    Map<Cascade.Place, Long> gains = new HashMap<>();
    for (History.Edit hit : hits) {
      long count = pattern.matcher(hit.text()).results().count();
      gains.merge(placeOf(hit), hit.removed() == came ? -count : count, Long::sum);
    }
    return about(
            node,
            hits.stream()
                .filter(hit -> hit.removed() != came && gains.getOrDefault(placeOf(hit), 0L) > 0)
                .toList())
        .map(Edits::placeOf);
  }

  /** The line that says the most of what the node is. Empty when that leaves several. */
  static Optional<History.Edit> about(Node node, List<History.Edit> lines) {
    List<Pattern> marks =
        Stream.concat(Stream.of("<" + node.tag()), marks(node)).map(Edits::word).toList();
    List<History.Edit> best =
        most(
            lines.stream().distinct().toList(),
            line -> marks.stream().filter(mark -> mark.matcher(line.text()).find()).count());
    return best.stream().map(Edits::placeOf).distinct().count() == 1
        ? Optional.of(best.getFirst())
        : Optional.empty();
  }

  /** The names and first words by which markup may know a node. */
  static Stream<String> marks(Node node) {
    Identity who = node.identity();
    return Stream.of(
            Stream.of(who.key(), who.id(), who.testId(), who.name()).filter(Objects::nonNull),
            who.classList().stream(),
            node.flatten().stream()
                .map(Node::text)
                .filter(text -> text != null && text.length() > 2)
                .limit(MARKS))
        .flatMap(Function.identity());
  }

  static <T> List<T> most(List<T> candidates, ToLongFunction<T> score) {
    long top = candidates.stream().mapToLong(score).max().orElse(0);
    return candidates.stream().filter(one -> score.applyAsLong(one) == top).toList();
  }

  /** Finds {@code text} where it is not part of a longer name. */
  static Pattern word(String text) {
    return Pattern.compile(
        (text.startsWith("<") ? "" : "(?<![\\w-])") + Pattern.quote(text) + "(?![\\w-])");
  }

  static Cascade.Place placeOf(History.Edit edit) {
    return new Cascade.Place(edit.file(), edit.line());
  }

  Set<Path> files() {
    return byFile.keySet();
  }

  List<History.Edit> in(Path file) {
    return byFile.getOrDefault(file, List.of());
  }

  private static String squeezed(String text) {
    return SPACE.matcher(text).replaceAll("");
  }
}
