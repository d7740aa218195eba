package dev.specgate.testbed.benchmark.edits;

import dev.specgate.testbed.sites.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/**
 * One replacement in one file.
 *
 * @param summary what is edited, in a few words
 * @param rightPlaces the parts of the unedited files that a finding may name as its source
 */
record Edit(Kind kind, String summary, Span span, String replacement, List<Span> rightPlaces) {
  /** What an edit does, and how many of 100 edits do it. */
  enum Kind {
    DELETE_DECLARATION(25),
    CHANGE_DECLARATION(30),
    DELETE_CLASS(10),
    CHANGE_CLASS(8),
    DELETE_ATTRIBUTE(6),
    CHANGE_ATTRIBUTE(6),
    DELETE_ELEMENT(8),
    CHANGE_TAG(3),
    CHANGE_TEXT(4);

    final int share;

    Kind(int share) {
      this.share = share;
    }

    String label() {
      return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
  }

  /** Whole lines of a file, counted from 1. */
  record Lines(String file, int first, int last) {
    @Override
    public String toString() {
      return file + ":" + first + (last > first ? "-" + last : "");
    }
  }

  String applyTo(String text) {
    return text.substring(0, span.start()) + replacement + text.substring(span.end());
  }

  /** Edits the file in a copy of the site. */
  void applyIn(Path site) throws IOException {
    Path file = site.resolve(span.file());
    Folders.write(file, applyTo(Files.readString(file)));
  }

  /** Where the right places are once the edit is made. */
  List<Lines> rightLines(Sources sources) {
    return rightPlaces.stream().map(place -> linesAfterEdit(place, sources)).distinct().toList();
  }

  /** The edited line before and after, as in a diff. Long lines are cut down to the edit. */
  String diff(Sources sources) {
    String before = sources.text(span.file());
    int from = Math.max(before.lastIndexOf('\n', span.start() - 1) + 1, span.start() - 80);
    String removed = "- " + excerpt(before, from);
    boolean wholeLines = replacement.isEmpty() && before.charAt(span.end() - 1) == '\n';
    return "%s:%d\n%s%s"
        .formatted(
            span.file(),
            lineAt(before, span.start()),
            removed,
            wholeLines ? "" : "\n+ " + excerpt(applyTo(before), from));
  }

  private Lines linesAfterEdit(Span place, Sources sources) {
    String text = sources.text(place.file());
    int start = place.start();
    int end = place.end();
    if (place.file().equals(span.file())) {
      text = applyTo(text);
      int growth = replacement.length() - (span.end() - span.start());
      start = start >= span.end() ? start + growth : Math.min(start, span.start());
      end = end >= span.end() ? end + growth : end;
    }
    return new Lines(place.file(), lineAt(text, start), lineAt(text, Math.max(start, end - 1)));
  }

  private static int lineAt(String text, int offset) {
    return 1 + (int) text.chars().limit(offset).filter(c -> c == '\n').count();
  }

  private static String excerpt(String text, int from) {
    String rest = text.substring(from, Math.min(text.length(), from + 240));
    return rest.lines().findFirst().orElse("").strip();
  }
}
