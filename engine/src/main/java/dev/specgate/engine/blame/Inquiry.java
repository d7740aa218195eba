package dev.specgate.engine.blame;

import dev.specgate.engine.cause.Cause;
import dev.specgate.engine.port.Cascade;
import dev.specgate.engine.port.History;
import dev.specgate.engine.result.Finding;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the line behind one cause. A line that the change touched beats the one that won. */
record Inquiry(
    Cause cause, Cascade cascade, Edits edits, History history, Finding.Kind kind, Path lock) {
  private static final Pattern FONT_UNIT = Pattern.compile("\\dr?(ch|ex|lh|cap|ic)\\b");
  private static final int OPENING_LINES = 20;

  Culprit culprit() {
    Cascade.Declaration winner = cascade.chain().isEmpty() ? null : cascade.chain().getFirst();
    String rule = winner == null || winner.selector().isEmpty() ? null : selectorOf(winner);
    Optional<Lead> written = isNewMarkup() ? markup() : Optional.empty();
    if (written.isPresent()) {
      return new Culprit(Culprit.Basis.SEARCH, written.get().id(), written.get().place(), null);
    }
    Optional<Lead> named = editedDeclaration(true).or(this::addedClass);
    Optional<Lead> lead = edits.isEmpty() ? Optional.empty() : named.or(this::search);
    if (lead.isPresent()) {
      Culprit.Basis basis = named.isPresent() ? Culprit.Basis.EDIT : Culprit.Basis.SEARCH;
      return new Culprit(basis, lead.get().id(), lead.get().place(), rule);
    }
    if (winner == null) {
      return new Culprit(Culprit.Basis.BROWSER, null, null, null);
    }
    if (rule == null) {
      return new Culprit(Culprit.Basis.ATTRIBUTE, null, null, "style attribute");
    }
    Culprit.Basis basis = followsFont() ? Culprit.Basis.FONT : Culprit.Basis.RULE;
    Optional<String> added =
        classes()
            .filter(change -> !change.isRenaming())
            .flatMap(change -> change.addedFor(rule).stream())
            .findFirst();
    if (added.isPresent()) {
      return new Culprit(basis, "class " + added.get(), null, rule);
    }
    // Where the change is known, neither an untouched line nor a build's output caused drift. A
    // page can differ from its design or contract on a line that nobody has touched.
    if (kind == Finding.Kind.GUARD && !edits.isEmpty() && (isTraced() || history.tracks(lock))) {
      return new Culprit(basis, isTraced() ? null : winner.id(), null, rule);
    }
    return new Culprit(basis, winner.id(), winner.places().stream().findFirst().orElse(null), rule);
  }

  /** From the surest evidence to the weakest. */
  private Optional<Lead> search() {
    if (cause.property().equals("text")) {
      return edits
          .markup(Pattern.compile(Pattern.quote(cause.got().replace("…", ""))), true, cause.node())
          .map(place -> new Lead(place, null));
    }

    SourceSearch search = new SourceSearch(cause, cascade, edits, isTraced());
    if (cause.property().equals("presence")) {
      return search.statement().or(this::markup);
    }
    Optional<Lead> lostClass = lostClass();
    boolean rehashed =
        lostClass.isEmpty()
            && ClassChange.of(cause)
                .filter(own -> !own.added().isEmpty() && !own.removed().isEmpty())
                .isPresent();
    return search
        .variable()
        .or(search::statement)
        .or(() -> search.value(rehashed))
        .or(() -> lostClass)
        .or(() -> cause.property().equals("image") ? search.address() : Optional.empty())
        .or(() -> followsFont() ? Optional.empty() : editedDeclaration(false));
  }

  /** A new element brings its styles along. They made it appear only if one that hid it went. */
  private boolean isNewMarkup() {
    return cause.property().equals("presence")
        && cause.gotNode() != null
        && !cause.node().isPseudo()
        && edits.styles().stream()
            .noneMatch(edit -> !edit.came() && edit.statement().value().startsWith("none"));
  }

  private boolean followsFont() {
    return cascade.chain().stream()
        .anyMatch(declaration -> FONT_UNIT.matcher(declaration.value()).find());
  }

  private boolean isTraced() {
    return cascade.chain().stream()
        .limit(1)
        .flatMap(winner -> winner.places().stream())
        .anyMatch(place -> history.tracks(place.file()));
  }

  private Optional<Lead> editedDeclaration(boolean surely) {
    for (Cascade.Declaration declaration : cascade.chain()) {
      for (Cascade.Place place : declaration.places()) {
        if (edits.wrote(place) && !(surely && edits.kept(place, declaration))) {
          // Where a source map leads many declarations to one variable, that line is the one edit.
          boolean variable = Lines.at(place).strip().matches("[$@][\\w-]+\\s*:.*");
          return Optional.of(variable ? Lead.line(place) : new Lead(place, declaration.id()));
        }
      }
    }
    return Optional.empty();
  }

  /** A new class, on the element or above it, through which a winning declaration applies. */
  private Optional<Lead> addedClass() {
    return classes()
        .flatMap(change ->
            cascade.chain().stream()
                .flatMap(declaration -> change.addedFor(selectorOf(declaration)).stream())
                .flatMap(name ->
                    change.lineOf(name, edits).stream()
                        .map(place ->
                            change.added().size() > 1
                                ? new Lead(place, place + name)
                                : Lead.line(place))))
        .findFirst();
  }

  /** A class that went leaves no trace in the cascade. */
  private Optional<Lead> lostClass() {
    return classes()
        .filter(
            change -> change.added().isEmpty() || ClassChange.of(cause).equals(Optional.of(change)))
        .limit(1)
        .flatMap(change ->
            change.removed().stream().flatMap(name -> change.lineOf(name, edits).stream()))
        .findFirst()
        .map(Lead::line);
  }

  private Stream<ClassChange> classes() {
    return ClassChange.of(cause).stream().flatMap(ClassChange::upwards);
  }

  private Optional<Lead> markup() {
    return Edits.marks(cause.node())
        .flatMap(
            mark -> edits.markup(Edits.word(mark), cause.gotNode() != null, cause.node()).stream())
        .findFirst()
        .map(place -> cause.gotNode() == null ? place : openingTag(place))
        .map(Lead::line);
  }

  /** An element that is known only by its words starts on a new line at or above them. */
  private Cascade.Place openingTag(Cascade.Place words) {
    Pattern tag = Edits.word("<" + cause.node().tag());
    return Stream.iterate(words, edits::wrote, at -> new Cascade.Place(at.file(), at.line() - 1))
        .limit(OPENING_LINES)
        .filter(at -> tag.matcher(Lines.at(at)).find())
        .findFirst()
        .orElse(words);
  }

  private static String selectorOf(Cascade.Declaration declaration) {
    return declaration.selector().replace("\\", "");
  }
}
