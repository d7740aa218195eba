package dev.specgate.engine.blame;

import dev.specgate.engine.port.Cascade;
import dev.specgate.engine.port.History;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The lines of a change, searched for the one behind a cause. */
final class Edits {
  private static final Pattern SPACE = Pattern.compile("\\s+");
  private static final Pattern STYLESHEET = Pattern.compile(".*\\.(css|scss|sass|less|styl|pcss)");
  private static final Pattern NOT_THE_APP =
      Pattern.compile(
          ".*([/\\\\]\\.specgate[/\\\\].*|\\.(md|map|lock|snap)|[.-]lock\\.\\w+|\\.(test|spec)\\.\\w+)");

  private final List<History.Edit> edits;
  private final Map<Path, List<History.Edit>> byFile;

  Edits(List<History.Edit> all) {
    this.edits =
        all.stream()
            .filter(edit -> !NOT_THE_APP.matcher(edit.file().toString()).matches())
            .toList();
    this.byFile = edits.stream().collect(Collectors.groupingBy(History.Edit::file));
  }

  boolean isEmpty() {
    return edits.isEmpty();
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

  /** An edit inside a rule, or where one was removed, that mentions {@code word}. */
  Optional<Cascade.Place> inside(Cascade.Rule rule, Pattern word) {
    return in(rule.start().file()).stream()
        .filter(
            edit ->
                edit.line() >= rule.start().line()
                    && edit.line() <= rule.lastLine()
                    && word.matcher(edit.text()).find())
        .findFirst()
        .map(Edits::placeOf);
  }

  /** The one place where a stylesheet lost, or gained, both a selector and a declaration. */
  Optional<Cascade.Place> rule(Pattern selector, Pattern declaration) {
    List<History.Edit> found = new ArrayList<>();
    boolean inRule = false;
    History.Edit previous = null;
    for (History.Edit edit : edits) {
      boolean adjacent =
          previous != null
              && previous.file().equals(edit.file())
              && edit.line() - previous.line() <= 1;
      inRule = selector.matcher(edit.text()).find() || (inRule && adjacent);
      if (inRule && declaration.matcher(edit.text()).find()) {
        found.add(edit);
      }
      previous = edit;
    }
    return only(found.stream());
  }

  /**
   * The one added line that matches and did not before; outside stylesheets when {@code markup}.
   */
  Optional<Cascade.Place> added(Pattern pattern, boolean markup) {
    return only(matching(pattern, markup, false));
  }

  Optional<Cascade.Place> removed(Pattern pattern) {
    return only(matching(pattern, true, true));
  }

  /** As {@link #added}, also where the line matched before it was edited. */
  Optional<Cascade.Place> rewritten(Pattern pattern) {
    return only(
        edits.stream().filter(edit -> !edit.removed() && pattern.matcher(edit.text()).find()));
  }

  /** Finds {@code text} where it is not part of a longer name. */
  static Pattern word(String text) {
    return Pattern.compile("(?<![\\w-])" + Pattern.quote(text) + "(?![\\w-])");
  }

  private Stream<History.Edit> matching(Pattern pattern, boolean markup, boolean removed) {
    List<History.Edit> hits =
        edits.stream()
            .filter(
                edit ->
                    !(markup && STYLESHEET.matcher(edit.file().toString()).matches())
                        && pattern.matcher(edit.text()).find())
            .toList();
    return hits.stream()
        .filter(edit -> edit.removed() == removed)
        .filter(
            edit ->
                hits.stream()
                    .noneMatch(
                        other ->
                            other.removed() != removed
                                && other.file().equals(edit.file())
                                && other.line() == edit.line()
                                && count(pattern, other) >= count(pattern, edit)))
        .limit(2);
  }

  private static long count(Pattern pattern, History.Edit edit) {
    return pattern.matcher(edit.text()).results().count();
  }

  private static Optional<Cascade.Place> only(Stream<History.Edit> candidates) {
    List<Cascade.Place> places = candidates.map(Edits::placeOf).distinct().limit(2).toList();
    return places.size() == 1 ? Optional.of(places.get(0)) : Optional.empty();
  }

  private static Cascade.Place placeOf(History.Edit edit) {
    return new Cascade.Place(edit.file(), edit.line());
  }

  private List<History.Edit> in(Path file) {
    return byFile.getOrDefault(file, List.of());
  }

  private static String squeezed(String text) {
    return SPACE.matcher(text).replaceAll("");
  }
}
