package dev.specgate.engine.blame;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A declaration or an at-rule with no block, in CSS, Sass or Less.
 *
 * @param name a property, a variable, or an at-keyword such as {@code @include}
 * @param headers the selectors and conditions of the blocks around it, the outermost first
 */
record Statement(String name, String value, List<Header> headers, int line) {
  /** What stands before a block. */
  record Header(String text, int line) {}

  /** A line of a file, with the number by which it is known. */
  record Line(String text, int number) {}

  private static final Pattern PARTS =
      Pattern.compile("(?s)([$@]?[\\w-]+)(?:\\s*:|(?<=\\w)\\s)(.*)");
  private static final Pattern SPACE = Pattern.compile("\\s+");

  List<String> context() {
    return headers.stream().map(Header::text).toList();
  }

  /** Whether it brings in declarations that stand elsewhere. */
  boolean includes() {
    return name.matches("@(include|apply|extend)|composes");
  }

  /** Reads as much as it can of any text, and never fails. */
  static List<Statement> parse(List<Line> lines) {
    List<Statement> statements = new ArrayList<>();
    List<Header> open = List.of();
    StringBuilder text = new StringBuilder();
    int start = 0;
    boolean comment = false;
    for (Line line : lines) {
      String source = line.text + " ";
      for (int i = 0; i < source.length(); i++) {
        char next = source.charAt(i);
        if (comment || source.startsWith("/*", i)) {
          comment = !source.startsWith("*/", i);
          i += comment ? 0 : 1;
        } else if (source.startsWith("//", i)
            && (i == 0 || " \t;{".indexOf(source.charAt(i - 1)) >= 0)) {
          break;
        } else if (next == '{') {
          open = Stream.concat(open.stream(), Stream.of(new Header(tidy(text), start))).toList();
          text.setLength(0);
        } else if (next == ';' || next == '}') {
          Matcher parts = PARTS.matcher(text);
          if (parts.matches()) {
            statements.add(new Statement(parts.group(1), tidy(parts.group(2)), open, start));
          }
          open =
              next == '}' && !open.isEmpty() ? List.copyOf(open.subList(0, open.size() - 1)) : open;
          text.setLength(0);
        } else if (!text.isEmpty() || !Character.isWhitespace(next)) {
          start = text.isEmpty() ? line.number : start;
          int end = endOfLiteral(source, i);
          text.append(source, i, end + 1);
          i = end;
        }
      }
    }
    return statements;
  }

  /** Strings, addresses and interpolations may hold the characters that end a statement. */
  private static int endOfLiteral(String source, int at) {
    char first = source.charAt(at);
    int end = at;
    if (first == '"' || first == '\'') {
      end = source.indexOf(first, at + 1);
    } else if (source.startsWith("url(", at)) {
      end = source.indexOf(')', at);
    } else if (source.startsWith("#{", at) || source.startsWith("@{", at)) {
      end = source.indexOf('}', at);
    }
    return Math.max(at, end);
  }

  private static String tidy(CharSequence text) {
    return SPACE.matcher(text).replaceAll(" ").strip();
  }
}
