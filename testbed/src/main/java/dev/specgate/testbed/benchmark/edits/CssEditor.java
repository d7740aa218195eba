package dev.specgate.testbed.benchmark.edits;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Draws edits to the stylesheets of one view. */
final class CssEditor {
  /** The others come from rules that apply, since a framework's rules mostly match nothing. */
  private static final int PERCENT_FROM_ANY_RULE = 5;

  private final Sources sources;
  private final RuleMatches matches;
  private final List<Declaration> linked;
  private final List<Declaration> applying;

  CssEditor(Sources sources, RuleMatches matches) {
    this.sources = sources;
    this.matches = matches;
    linked = sources.declarations().stream().filter(matches::isLinked).toList();
    applying = linked.stream().filter(matches::applies).toList();
  }

  Optional<Edit> deleteDeclaration(Dice dice) {
    Declaration deleted = draw(dice);
    Stream<Span> successors =
        applying.stream()
            .filter(other -> other.competesWith(deleted) && matches.shareAnElement(other, deleted))
            .filter(other -> !other.ruleSpan().equals(deleted.ruleSpan()))
            .map(Declaration::span);
    return Optional.of(
        new Edit(
            Edit.Kind.DELETE_DECLARATION,
            summary(deleted),
            deleted.span().withItsLines(sources.text(deleted.span().file())),
            "",
            Stream.concat(Stream.of(deleted.ruleSpan()), successors).toList()));
  }

  Optional<Edit> changeDeclaration(Dice dice) {
    Declaration changed = draw(dice);
    List<String> others =
        linked.stream()
            .filter(other -> other.property().equals(changed.property()))
            .map(Declaration::value)
            .toList();
    return ValueChanger.change(changed.value(), others, dice)
        .map(value ->
            new Edit(
                Edit.Kind.CHANGE_DECLARATION,
                summary(changed),
                changed.valueSpan(),
                value,
                List.of(changed.span())));
  }

  private Declaration draw(Dice dice) {
    return dice.pick(dice.below(100) < PERCENT_FROM_ANY_RULE ? linked : applying);
  }

  private static String summary(Declaration declaration) {
    String selector = declaration.selector().replaceAll("\\s+", " ");
    return declaration.property()
        + " of "
        + (selector.length() > 120 ? selector.substring(0, 120) + "..." : selector);
  }
}
