package dev.specgate.engine.impact.graph;

import java.util.Arrays;

/**
 * Splits JavaScript, TypeScript or JSX into words, strings and signs, leaving out comments and
 * regular expressions. Text between JSX tags is not told from code, so a quote, slash or backtick
 * that never closes counts as a plain sign and hides nothing after it.
 */
final class ScriptTokens {
  static final char WORD = 'w';
  static final char STRING = 's';

  /** A template literal's text up to its first substitution. */
  static final char TEMPLATE = 't';

  private static final int MAX_NESTING = 50;

  private final String text;
  private int[] spans = new int[768];
  private int size;

  ScriptTokens(String text) {
    this.text = text;
    scan(0, 0);
  }

  int size() {
    return size;
  }

  /** {@link #WORD}, {@link #STRING}, {@link #TEMPLATE} or the sign itself; 0 out of range. */
  char kind(int token) {
    return token < 0 || token >= size ? 0 : (char) spans[token * 3];
  }

  int start(int token) {
    return spans[token * 3 + 1];
  }

  int length(int token) {
    return spans[token * 3 + 2] - start(token);
  }

  /** A string's is without its quotes. */
  String text(int token) {
    return text.substring(start(token), start(token) + length(token));
  }

  boolean is(int token, String word) {
    return kind(token) == WORD
        && length(token) == word.length()
        && text.startsWith(word, start(token));
  }

  /** Scans to the end, or in a substitution to just past its closing brace. */
  private int scan(int from, int nesting) {
    int braces = 0;
    int i = from;
    while (i < text.length()) {
      char c = text.charAt(i);
      int next = -1;
      if (c <= ' ' || c == '\uFEFF') {
        next = i + 1;
      } else if (isWordPart(c)) {
        next = i + 1;
        while (next < text.length() && isWordPart(text.charAt(next))) {
          next++;
        }
        add(WORD, i, next);
      } else if (c == '"' || c == '\'') {
        next = string(i);
      } else if (c == '`' && nesting < MAX_NESTING) {
        next = template(i, nesting);
      } else if (c == '/') {
        next = slash(i);
      } else if (c == '{') {
        braces++;
      } else if (c == '}' && braces-- == 0 && nesting > 0) {
        return i + 1;
      }
      if (next < 0) {
        next = i + 1;
        add(c, i, next);
      }
      i = next;
    }
    return i;
  }

  private int string(int open) {
    boolean apostrophe =
        kind(size - 1) == WORD
            && start(size - 1) + length(size - 1) == open
            && text.charAt(open) == '\''
            && !afterKeyword()
            && !is(size - 1, "from")
            && !is(size - 1, "import");
    for (int i = open + 1; !apostrophe && i < text.length() && text.charAt(i) != '\n'; i++) {
      if (text.charAt(i) == text.charAt(open)) {
        add(STRING, open + 1, i);
        return i + 1;
      }
      i += text.charAt(i) == '\\' ? 1 : 0;
    }
    return -1;
  }

  private int template(int open, int nesting) {
    if (text.indexOf('`', open + 1) < 0) {
      return -1;
    }
    boolean plain = true;
    int i = open + 1;
    while (i < text.length() && text.charAt(i) != '`') {
      if (text.charAt(i) == '$' && text.startsWith("${", i)) {
        if (plain) {
          add(TEMPLATE, open + 1, i);
        }
        plain = false;
        i = scan(i + 2, nesting + 1);
      } else {
        i += text.charAt(i) == '\\' ? 2 : 1;
      }
    }
    if (plain) {
      add(STRING, open + 1, Math.min(i, text.length()));
    }
    return i + 1;
  }

  private int slash(int at) {
    if (text.startsWith("//", at)) {
      int end = text.indexOf('\n', at);
      return text.startsWith("://", at - 1) ? at + 2 : end < 0 ? text.length() : end;
    }
    if (text.startsWith("/*", at)) {
      // Between JSX tags, "image/*" opens no comment.
      boolean prose = at > 0 && (isWordPart(text.charAt(at - 1)) || text.charAt(at - 1) == '*');
      int end = prose ? -1 : text.indexOf("*/", at + 2);
      return end < 0 ? -1 : end + 2;
    }
    boolean operand = size == 0 || "(,=:[!&|?{;+".indexOf(kind(size - 1)) >= 0 || afterKeyword();
    if (!operand && !(kind(size - 1) == '>' && kind(size - 2) == '=')) {
      return -1;
    }
    boolean inClass = false;
    for (int i = at + 1; i < text.length() && text.charAt(i) != '\n'; i++) {
      char c = text.charAt(i);
      if (c == '/' && !inClass) {
        add(')', at, i + 1);
        return i + 1;
      }
      inClass = c == '[' || (inClass && c != ']');
      i += c == '\\' ? 1 : 0;
    }
    return -1;
  }

  private boolean afterKeyword() {
    int last = size - 1;
    return is(last, "return") || is(last, "case") || is(last, "typeof") || is(last, "in");
  }

  private static boolean isWordPart(char c) {
    return (c >= 'a' && c <= 'z')
        || (c >= 'A' && c <= 'Z')
        || (c >= '0' && c <= '9')
        || c == '_'
        || c == '$'
        || c > 127;
  }

  private void add(char kind, int start, int end) {
    if (size * 3 == spans.length) {
      spans = Arrays.copyOf(spans, spans.length * 2);
    }
    spans[size * 3] = kind;
    spans[size * 3 + 1] = start;
    spans[size * 3 + 2] = end;
    size++;
  }
}
