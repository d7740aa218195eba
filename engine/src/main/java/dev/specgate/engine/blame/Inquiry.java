package dev.specgate.engine.blame;

import dev.specgate.engine.cause.Cause;
import dev.specgate.engine.port.Cascade;
import dev.specgate.engine.port.History;
import dev.specgate.engine.tree.Identity;
import dev.specgate.engine.tree.Node;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the line behind one cause. A line that the change touched beats the one that won. */
final class Inquiry {
  private static final Pattern VARIABLE = Pattern.compile("(?:\\$|@|--)[A-Za-z_][\\w-]*");
  private static final int VARIABLE_HOPS = 4;

  private final Cause cause;
  private final Cascade cascade;
  private final Edits edits;
  private final History history;

  Inquiry(Cause cause, Cascade cascade, Edits edits, History history) {
    this.cause = cause;
    this.cascade = cascade;
    this.edits = edits;
    this.history = history;
  }

  Culprit culprit() {
    Cascade.Declaration winner = cascade.chain().isEmpty() ? null : cascade.chain().get(0);
    String rule =
        winner == null || winner.selector().isEmpty() ? null : winner.selector().replace("\\", "");
    Optional<Culprit> edited =
        editedDeclaration(true, rule)
            .or(() -> swappedClass().map(place -> at(place, rule)))
            .or(() -> editedDeclaration(false, rule))
            .or(() -> editedElsewhere().map(place -> at(place, rule)));
    if (edited.isPresent() || winner == null) {
      return edited.orElse(Culprit.UNKNOWN);
    }
    if (rule == null) {
      return Culprit.INLINE;
    }
    Cascade.Place place = winner.places().isEmpty() ? null : winner.places().get(0);
    // An untouched line did not cause drift, if the change is known at all.
    boolean innocent = place != null && !edits.isEmpty() && history.tracks(place.file());
    if (innocent || (edits.isEmpty() && isUtility(rule))) {
      return new Culprit(
          changedClasses().isEmpty() ? null : "classes " + changedClasses(), null, rule);
    }
    return new Culprit(winner.id(), place, rule);
  }

  private boolean isUtility(String rule) {
    return changedClasses().stream().anyMatch(name -> rule.equals("." + name))
        && cause.wantNode() != null
        && !renamed();
  }

  /** Hashed class names change with their stylesheet, all of them at once. */
  private boolean renamed() {
    Node want = cause.wantNode();
    return want != null
        && Collections.disjoint(want.identity().classList(), cause.node().identity().classList());
  }

  private Optional<Culprit> editedDeclaration(boolean surely, @Nullable String rule) {
    for (Cascade.Declaration declaration : cascade.chain()) {
      for (Cascade.Place place : declaration.places()) {
        if (edits.wrote(place) && !(surely && edits.kept(place, declaration))) {
          // Where a source map leads many declarations to one variable, that line is the one edit.
          boolean variable = Lines.at(place).strip().matches("[$@][\\w-]+\\s*:.*");
          return Optional.of(
              variable ? at(place, rule) : new Culprit(declaration.id(), place, rule));
        }
      }
    }
    return Optional.empty();
  }

  private Optional<Cascade.Place> swappedClass() {
    List<String> now = cause.node().identity().classList();
    String selector =
        cascade.chain().isEmpty() ? "" : cascade.chain().get(0).selector().replace("\\", "");
    return changedClasses().stream()
        .sorted(
            Comparator.comparing((String name) -> !Edits.word(name).matcher(selector).find())
                .thenComparing(name -> !now.contains(name)))
        .flatMap(
            name ->
                (now.contains(name)
                        ? edits.added(Edits.word(name), true)
                        : edits.removed(Edits.word(name)))
                    .stream())
        .findFirst();
  }

  private List<String> changedClasses() {
    if (cause.wantNode() == null || cause.gotNode() == null) {
      return List.of();
    }
    List<String> want = cause.wantNode().identity().classList();
    List<String> got = cause.gotNode().identity().classList();
    return Stream.concat(
            got.stream().filter(name -> !want.contains(name)),
            want.stream().filter(name -> !got.contains(name)))
        .toList();
  }

  private Optional<Cascade.Place> editedElsewhere() {
    if (edits.isEmpty()) {
      return Optional.empty();
    }
    return switch (cause.property()) {
      case "text" ->
          edits.added(Pattern.compile(Pattern.quote(cause.got().replace("…", ""))), true);
      case "presence" -> inRules("display|content|visibility|list-style").or(this::markup);
      default -> preprocessorVariable().or(() -> inRules(stem())).or(this::inlineStyle);
    };
  }

  /** Sass and Less resolve their variables before the browser sees them. */
  private Optional<Cascade.Place> preprocessorVariable() {
    Set<String> names = new LinkedHashSet<>();
    List<Cascade.Place> places =
        cascade.chain().stream().flatMap(declaration -> declaration.places().stream()).toList();
    places.forEach(place -> names.addAll(variables(Lines.at(place))));
    cascade.chain().forEach(declaration -> names.addAll(variables(declaration.value())));
    for (int hop = 0; hop < VARIABLE_HOPS; hop++) {
      for (String name : List.copyOf(names)) {
        Pattern definition = Pattern.compile("^\\s*" + Pattern.quote(name) + "\\s*:");
        Optional<Cascade.Place> edit = edits.rewritten(definition);
        if (edit.isPresent()) {
          return edit;
        }
        places.stream()
            .map(Cascade.Place::file)
            .distinct()
            .forEach(
                file ->
                    Lines.of(file).stream()
                        .filter(definition.asPredicate())
                        .forEach(line -> names.addAll(variables(line))));
      }
    }
    return Optional.empty();
  }

  private static List<String> variables(String line) {
    String value = line.length() > 500 ? "" : line.substring(line.indexOf(':') + 1);
    return VARIABLE.matcher(value).results().map(MatchResult::group).toList();
  }

  /**
   * A declaration that was deleted wins nothing, so it is looked for where it would have applied.
   */
  private Optional<Cascade.Place> inRules(String properties) {
    Pattern declaration = Pattern.compile("(?<![\\w-])(" + properties + ")[\\w-]*\\s*:");
    Identity who = cause.node().element().identity();
    String names =
        Stream.concat(
                who.classList().stream().map(name -> "." + name),
                Stream.ofNullable(who.id()).map(id -> "#" + id))
            .map(Pattern::quote)
            .collect(Collectors.joining("|"));
    return cascade.rules().stream()
        .flatMap(rule -> edits.inside(rule, declaration).stream())
        .findFirst()
        .or(
            () ->
                names.isEmpty()
                    ? Optional.empty()
                    : edits.rule(
                        Pattern.compile("(" + names + ")(?![\\w-])[^;]*[{,]"), declaration));
  }

  /** The property and the shorthands that can set it. */
  private String stem() {
    String property = cause.property();
    String family = property.replaceAll("(?<=.)-.*", "");
    return switch (family) {
      case "margin", "padding", "background", "outline", "overflow" -> family;
      case "border" ->
          property.endsWith("radius") ? "border[\\w-]*-radius" : "border(?![\\w-]*radius)";
      default ->
          Pattern.quote(property)
              + "|"
              + Pattern.quote(family)
              + "(?=\\s*:)"
              + (property.endsWith("gap") ? "|gap" : "");
    };
  }

  private Optional<Cascade.Place> inlineStyle() {
    return cascade.chain().stream()
        .filter(declaration -> declaration.places().isEmpty())
        .flatMap(
            declaration ->
                edits
                    .added(
                        Pattern.compile(
                            "(?i)"
                                + declaration.property().replace("-", "-?")
                                + "['\"]?\\s*:\\s*['\"]?("
                                + Pattern.quote(declaration.value())
                                + "|"
                                + Pattern.quote(cause.got().replace("px", ""))
                                + ")"),
                        false)
                    .stream())
        .findFirst();
  }

  private Optional<Cascade.Place> markup() {
    Node node = cause.node();
    Identity who = node.identity();
    Stream<String> marks =
        Stream.of(
                Stream.of(who.key(), who.id(), who.testId()),
                who.classList().stream(),
                node.flatten().stream()
                    .map(Node::text)
                    .filter(text -> text != null && text.length() > 2)
                    .limit(3))
            .flatMap(Function.identity())
            .filter(Objects::nonNull);
    return marks
        .flatMap(
            mark ->
                (cause.gotNode() == null
                        ? edits.removed(Edits.word(mark))
                        : edits.added(Edits.word(mark), true))
                    .stream())
        .findFirst();
  }

  private static Culprit at(Cascade.Place place, @Nullable String rule) {
    return new Culprit(place.file() + ":" + place.line(), place, rule);
  }
}
