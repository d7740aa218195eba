package dev.specgate.engine.blame;

import static java.util.Objects.requireNonNullElse;

import dev.specgate.engine.cause.Cause;
import dev.specgate.engine.port.Cascade;
import dev.specgate.engine.tree.Node;
import dev.specgate.engine.tree.Property;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Looks among the edits for a cause whose winning declaration was not edited, or leads to no file:
 * a variable, a rule that no longer applies, the source of a bundle, a style in a script.
 *
 * @param traced whether the winning declaration stands in a file of the repository
 */
record SourceSearch(Cause cause, Cascade cascade, Edits edits, boolean traced) {
  private static final Pattern VARIABLE = Pattern.compile("(?:\\$|@|--)[A-Za-z_][\\w-]*");
  private static final int VARIABLE_HOPS = 4;
  private static final int LONGEST_LINE = 500;

  /** The edited definition of a variable that the value is made from. */
  Optional<Lead> variable() {
    Set<String> names = new LinkedHashSet<>();
    List<Cascade.Place> places =
        cascade.chain().stream().flatMap(declaration -> declaration.places().stream()).toList();
    places.forEach(place -> names.addAll(variables(Lines.at(place))));
    cascade.chain().forEach(declaration -> names.addAll(variables(declaration.value())));
    List<String> lines =
        names.isEmpty()
            ? List.of()
            : places.stream()
                .map(Cascade.Place::file)
                .distinct()
                .flatMap(file -> Lines.of(file).stream())
                .map(String::strip)
                .toList();
    for (int hop = 0; hop < VARIABLE_HOPS && !names.isEmpty(); hop++) {
      Optional<Lead> edit =
          choose(
              edits.styles().stream()
                  .filter(one -> names.contains(one.statement().name()) && isInScope(one)));
      if (edit.isPresent()) {
        return edit;
      }
      // Sass and Less resolve their variables before the browser sees them.
      Set<String> known = Set.copyOf(names);
      lines.stream()
          .filter(line ->
              !line.startsWith("--")
                  && known.contains(line.substring(0, Math.max(0, line.indexOf(':'))).strip()))
          .forEach(line -> names.addAll(variables(line)));
    }
    return Optional.empty();
  }

  /**
   * A custom property that the browser has traced to an untouched line was not set by this edit.
   */
  private boolean isInScope(StyleEdit edit) {
    Statement statement = edit.statement();
    return !statement.name().startsWith("--")
        || statement.headers().isEmpty()
        || (!edit.came() && !edit.replaced())
        || (edit.came()
            && cascade.chain().stream()
                .filter(declaration -> declaration.property().equals(statement.name()))
                .anyMatch(declaration ->
                    !traced || declaration.places().isEmpty() || stands(declaration, edit)));
  }

  /** A statement that came or went in a rule for this element. */
  Optional<Lead> statement() {
    return choose(
        edits.styles().stream()
            .filter(edit ->
                edit.statement().includes()
                    || Setters.sets(edit.statement().name(), cause.property()))
            .filter(this::canMatter)
            .filter(this::applies));
  }

  private boolean canMatter(StyleEdit edit) {
    if (edit.statement().includes() || cause.property().equals("presence")) {
      return true;
    }
    return edit.came()
        ? cascade.chain().stream()
            .limit(1)
            .anyMatch(winner -> !winner.selector().isEmpty() && (!traced || stands(winner, edit)))
        : !edit.replaced();
  }

  private static boolean stands(Cascade.Declaration declaration, StyleEdit edit) {
    return declaration
        .places()
        .contains(new Cascade.Place(edit.place().file(), edit.statement().line()));
  }

  private boolean applies(StyleEdit edit) {
    List<Cascade.Rule> near =
        cascade.rules().stream().filter(rule -> rule.file().equals(edit.place().file())).toList();
    List<Statement.Header> headers = edit.statement().headers();
    if (!headers.isEmpty()
        && near.stream().anyMatch(rule -> rule.selector().equals(headers.getLast().text()))) {
      return true;
    }
    Selectors selectors = Selectors.of(edit);
    String winning = cascade.chain().isEmpty() ? "" : cascade.chain().getFirst().selector();
    boolean inherited = Property.named(cause.property()).filter(Property::inherited).isPresent();
    Node node = requireNonNullElse(edit.came() ? cause.gotNode() : cause.wantNode(), cause.node());
    return (selectors.isSpecific()
            || !near.isEmpty()
            || (!traced && StyleEdit.isStylesheet(edit.place().file())))
        && Stream.iterate(node.element(), Objects::nonNull, at -> inherited ? at.parent() : null)
            .anyMatch(element -> selectors.match(element, winning));
  }

  /** The one edit, or the one that holds the value. */
  private Optional<Lead> choose(Stream<StyleEdit> candidates) {
    Literals literals = Literals.of(cause);
    List<StyleEdit> best =
        Edits.most(
            candidates.toList(),
            edit -> {
              Set<String> value = Literals.in(edit.statement().value());
              return ((edit.came() ? literals.isNewIn(value) : literals.isOldIn(value)) ? 4L : 0)
                  + (edit.statement().includes() ? 0 : 2)
                  + (edit.came() ? 1 : 0);
            });
    return best.stream().map(StyleEdit::place).distinct().count() == 1
        ? Optional.of(new Lead(best.getFirst().place(), best.getFirst().id()))
        : Optional.empty();
  }

  /**
   * A line, in any language, on which the old value gave way to the new one. A style that was only
   * deleted counts when the element's generated class is {@code rehashed}.
   */
  Optional<Lead> value(boolean rehashed) {
    Literals literals = Literals.of(cause);
    if (traced
        && cascade.chain().stream()
            .flatMap(declaration -> declaration.places().stream())
            .anyMatch(place -> literals.isNewIn(Literals.in(Lines.at(place))))) {
      return Optional.empty();
    }
    List<ValueEdit> old =
        edits.values().stream()
            .filter(one -> one.edit().removed() && literals.isOldIn(one.literals()))
            .toList();
    List<ValueEdit> fresh =
        edits.values().stream()
            .filter(one -> !one.edit().removed() && literals.isNewIn(one.literals()))
            .toList();
    Set<String> replaced = old.stream().map(ValueEdit::id).collect(Collectors.toSet());
    Predicate<ValueEdit> swapped = one -> replaced.contains(one.id());
    Predicate<ValueEdit> named = one -> Setters.sets(one.name(), cause.property());
    Predicate<ValueEdit> scripted = named.and(one -> !StyleEdit.isStylesheet(one.edit().file()));
    boolean declared = !cascade.chain().isEmpty();
    return Stream.of(
            fresh.stream().filter(swapped.and(scripted)),
            fresh.stream()
                .filter(
                    swapped.and(
                        one -> declared && (named.test(one) || !Setters.isProperty(one.name())))),
            fresh.stream().filter(scripted.and(one -> declared && !traced)),
            edits.values().stream()
                .filter(
                    scripted.and(
                        one -> declared && !traced && introduces(one, cascade.chain().getFirst()))),
            old.stream().filter(scripted.and(one -> rehashed)))
        .map(Stream::toList)
        .filter(candidates -> !candidates.isEmpty())
        .findFirst()
        .flatMap(this::about);
  }

  /** A style element's line is judged by its selector, since it may be another page's. */
  private boolean isStatement(ValueEdit edit) {
    return edits.styles().stream().anyMatch(style -> style.place().equals(edit.place()));
  }

  /** The line that gave a picture another address, if it also says which picture. */
  Optional<Lead> address() {
    List<ValueEdit> addresses =
        edits.values().stream().filter(one -> one.name().matches("src|src-?set")).toList();
    Set<String> old =
        addresses.stream()
            .filter(one -> one.edit().removed())
            .map(one -> one.id() + one.value())
            .collect(Collectors.toSet());
    List<Pattern> marks = Edits.marks(cause.node()).map(Edits::word).toList();
    return about(
        addresses.stream()
            .filter(one -> !one.edit().removed() && !old.contains(one.id() + one.value()))
            .filter(one -> marks.stream().anyMatch(mark -> mark.matcher(one.edit().text()).find()))
            .toList());
  }

  /** A colour's name or a relative unit is known only as the winner spells it. */
  private boolean introduces(ValueEdit edit, Cascade.Declaration winner) {
    Predicate<ValueEdit> spells =
        one ->
            one.name().equals(winner.property())
                && one.value()
                    .replaceAll("['\"`,]", "")
                    .strip()
                    .equals(winner.value().replaceAll("['\",]", ""));
    return !edit.edit().removed()
        && spells.test(edit)
        && !isStatement(edit)
        && edits.values().stream()
            .filter(spells)
            .noneMatch(one -> one.edit().removed() && one.id().equals(edit.id()));
  }

  private Optional<Lead> about(List<ValueEdit> candidates) {
    return Edits.about(cause.node(), candidates.stream().map(ValueEdit::edit).toList())
        .flatMap(line -> candidates.stream().filter(one -> one.edit().equals(line)).findFirst())
        .map(one -> new Lead(one.place(), one.id()));
  }

  private static List<String> variables(String line) {
    String value = line.length() > LONGEST_LINE ? "" : line.substring(line.indexOf(':') + 1);
    return VARIABLE.matcher(value).results().map(MatchResult::group).toList();
  }
}
