package dev.specgate.testbed.benchmark.edits;

/** The characters of a file from the offset {@code start} up to, but without, {@code end}. */
record Span(String file, int start, int end) {
  /** This span with its line break and indentation, if it has its lines to itself. */
  Span withItsLines(String text) {
    int lineStart = text.lastIndexOf('\n', start - 1) + 1;
    int lineBreak = text.indexOf('\n', end);
    boolean alone =
        lineBreak >= 0
            && text.substring(lineStart, start).isBlank()
            && text.substring(end, lineBreak).isBlank();
    return alone ? new Span(file, lineStart, lineBreak + 1) : this;
  }
}
