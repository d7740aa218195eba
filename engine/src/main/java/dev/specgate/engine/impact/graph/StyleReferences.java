package dev.specgate.engine.impact.graph;

import dev.specgate.engine.impact.graph.Reference.Kind;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The files that CSS, Sass, Less or Stylus names. */
final class StyleReferences {
  private static final String QUOTED = "\"[^\"\\n]*+\"|'[^'\\n]*+'";
  private static final String URL = "url\\(\\s*+(?:" + QUOTED + "|[^)\\n]*+)";
  private static final Pattern TOKEN =
      Pattern.compile(
          "/\\*.*?\\*/|//[^\\n]*+|"
              + QUOTED
              + "|"
              + URL
              + "|@(?:import|use|forward|require|reference|config|plugin)\\b\\s*+(?:\\([^)]*+\\))?"
              + "|from\\b|load-css\\(",
          Pattern.DOTALL | Pattern.CASE_INSENSITIVE);
  private static final Pattern UNQUOTED =
      Pattern.compile("[\\w./~@-]++(?=[ \\t]*+(?:[\\r\\n;]|$))");
  private static final Pattern INTERPOLATION = Pattern.compile("[#@]\\{[^}]*+}");
  private static final Pattern LIST_GAP = Pattern.compile("[\\s,]*+");

  private StyleReferences() {}

  static void collect(String css, List<Reference> found) {
    Matcher token = TOKEN.matcher(css);
    int importAt = -1;
    for (int i = 0; i < css.length(); i++) {
      if ("/\"'@uUfl".indexOf(css.charAt(i)) < 0
          || !mayStart(css, i)
          || !token.region(i, css.length()).lookingAt()) {
        continue;
      }
      char first = css.charAt(i);
      boolean imported = importAt >= 0 && LIST_GAP.matcher(css).region(importAt, i).matches();
      if (first == '@' || first == 'f' || first == 'l') {
        importAt = token.end();
        Matcher unquoted = UNQUOTED.matcher(css).region(importAt, css.length());
        if (first == '@' && unquoted.lookingAt()) {
          found.add(new Reference(Kind.STYLE, unquoted.group()));
        }
      } else {
        if (first != '/') {
          add(token.group(), imported, found);
        }
        importAt = imported ? token.end() : -1;
      }
      i = token.end() - 1;
    }
  }

  /** Spares the pattern most letters of a large stylesheet. */
  private static boolean mayStart(String css, int at) {
    return !Character.isLetter(css.charAt(at))
        || css.regionMatches(true, at, "url(", 0, 4)
        || css.startsWith("from ", at)
        || css.startsWith("load-css", at);
  }

  private static void add(String token, boolean imported, List<Reference> found) {
    boolean url = Character.isLetter(token.charAt(0));
    String value = (url ? token.substring(4) : token).strip();
    if (value.length() > 1 && (value.charAt(0) == '"' || value.charAt(0) == '\'')) {
      value = value.substring(1, value.length() - 1);
    }
    if (value.startsWith("data:")) {
      return;
    }
    String target = INTERPOLATION.matcher(value).replaceAll("**");
    if (target.contains("*")) {
      found.add(new Reference(imported ? Kind.GLOB : Kind.MENTION, target));
    } else if (imported || url) {
      found.add(new Reference(imported ? Kind.STYLE : Kind.URL, target));
    } else if (Reference.loadable(target)) {
      found.add(new Reference(Kind.MENTION, target));
    }
  }
}
