package dev.specgate.testbed.benchmark.edits;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Draws edits of every kind to one view. It knows nothing of what specgate measures. */
final class RandomEditor {
  private static final int MAX_DRAWS = 1000;
  private static final List<Edit.Kind> KINDS_BY_SHARE =
      Stream.of(Edit.Kind.values())
          .flatMap(kind -> Collections.nCopies(kind.share, kind).stream())
          .toList();

  private final CssEditor css;
  private final HtmlEditor html;

  RandomEditor(Sources sources, View view, RuleMatches matches) {
    css = new CssEditor(sources, matches);
    html = new HtmlEditor(view.file(), sources.text(view.file()));
  }

  Edit draw(Dice dice) {
    Edit.Kind kind = dice.pick(KINDS_BY_SHARE);
    for (int draws = 0; draws < MAX_DRAWS; draws++) {
      Optional<Edit> edit = tryToDraw(kind, dice);
      if (edit.isPresent()) {
        return edit.get();
      }
    }
    throw new IllegalStateException("The page offers no way to " + kind.label());
  }

  private Optional<Edit> tryToDraw(Edit.Kind kind, Dice dice) {
    return switch (kind) {
      case DELETE_DECLARATION -> css.deleteDeclaration(dice);
      case CHANGE_DECLARATION -> css.changeDeclaration(dice);
      case DELETE_CLASS -> html.deleteClass(dice);
      case CHANGE_CLASS -> html.changeClass(dice);
      case DELETE_ATTRIBUTE -> html.deleteAttribute(dice);
      case CHANGE_ATTRIBUTE -> html.changeAttribute(dice);
      case DELETE_ELEMENT -> html.deleteElement(dice);
      case CHANGE_TAG -> html.changeTag(dice);
      case CHANGE_TEXT -> html.changeText(dice);
    };
  }
}
