package dev.specgate.engine.impact.graph;

import static dev.specgate.engine.impact.graph.ScriptTokens.STRING;
import static dev.specgate.engine.impact.graph.ScriptTokens.TEMPLATE;
import static dev.specgate.engine.impact.graph.ScriptTokens.WORD;

import dev.specgate.engine.impact.graph.Reference.Kind;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Pattern;

/** The files that a script names. */
final class ScriptReferences {
  private static final int MAX_PATH = 300;
  private static final Pattern SUBSTITUTION = Pattern.compile("\\$\\{[^}]*+}");

  private final String text;
  private final ScriptTokens tokens;
  private final List<Reference> found;
  private final BitSet taken = new BitSet();

  ScriptReferences(String text, List<Reference> found) {
    this.text = text;
    this.tokens = new ScriptTokens(text);
    this.found = found;
  }

  void collect() {
    for (int i = 0; i < tokens.size(); i++) {
      char kind = tokens.kind(i);
      if (kind == WORD) {
        word(i);
      } else if ((kind == STRING || kind == TEMPLATE) && !taken.get(i)) {
        mention(i);
      }
    }
  }

  private void word(int at) {
    if (tokens.kind(at - 1) == '.' && tokens.kind(at - 2) != '.') {
      member(at);
    } else if (tokens.is(at, "import") || tokens.is(at, "require")) {
      if (tokens.kind(at + 1) == '(') {
        call(at, tokens.is(at - 1, "typeof") ? Kind.TYPE : Kind.MODULE);
      } else if (tokens.is(at, "import")) {
        declaration(at);
      }
    } else if (tokens.is(at, "export")) {
      declaration(at);
    } else if (tokens.is(at, "URL") && tokens.is(at + 4, "import")) {
      take(Kind.URL, at + 2);
    } else if (tokens.is(at, "templateUrl")
        || tokens.is(at, "styleUrl")
        || tokens.is(at, "styleUrls")) {
      takeAll(Kind.URL, at + 2);
    }
  }

  private void member(int at) {
    boolean ofMeta = tokens.is(at - 2, "meta") || tokens.is(at - 2, "Astro");
    boolean ofRequire = tokens.is(at - 2, "require");
    if (ofMeta && (tokens.is(at, "glob") || tokens.is(at, "globEager"))) {
      int open = at + 1;
      while (open < at + 60
          && !(tokens.kind(open) == '(' && (open == at + 1 || tokens.kind(open - 1) == '>'))) {
        open++;
      }
      takeAll(Kind.GLOB, open + 1);
    } else if ((ofRequire && tokens.is(at, "context"))
        || (ofMeta && tokens.is(at, "webpackContext"))) {
      if (tokens.kind(at + 2) == STRING) {
        found.add(new Reference(Kind.GLOB, tokens.text(at + 2) + "/**"));
      }
    } else if ((ofMeta || ofRequire) && tokens.is(at, "resolve")) {
      take(Kind.TYPE, at + 2);
    }
  }

  private void declaration(int keyword) {
    if (tokens.is(keyword, "import") && tokens.kind(keyword + 1) == STRING) {
      take(Kind.MODULE, keyword + 1);
      return;
    }
    boolean type =
        tokens.is(keyword + 1, "type")
            && !tokens.is(keyword + 2, "from")
            && tokens.kind(keyword + 2) != ',';
    for (int i = keyword + 1; "ws{},*".indexOf(tokens.kind(i)) >= 0; i++) {
      if (tokens.is(i, "from") && tokens.kind(i + 1) == STRING) {
        take(type ? Kind.TYPE : Kind.MODULE, i + 1);
        return;
      }
      if (tokens.is(i, "import") || tokens.is(i, "export")) {
        return;
      }
    }
  }

  private void call(int callee, Kind kind) {
    int argument = callee + 2;
    char first = tokens.kind(argument);
    if (first == STRING && tokens.kind(argument + 1) != '+') {
      take(kind, argument);
    } else if (first == STRING || first == TEMPLATE) {
      taken.set(argument);
      String pattern = first == STRING ? tokens.text(argument) + "**" : pattern(argument);
      boolean anchored = pattern.indexOf('/') > 0 && pattern.indexOf('/') < pattern.indexOf('*');
      found.add(new Reference(anchored ? Kind.GLOB : Kind.COMPUTED, pattern));
    } else if (first == WORD && isCall(callee)) {
      found.add(
          new Reference(Kind.COMPUTED, tokens.text(callee) + "(" + tokens.text(argument) + ")"));
    }
  }

  /** Tells a call from a method of that name, and from prose such as "Bulk import (CSV)". */
  private boolean isCall(int callee) {
    char after = tokens.kind(callee + 3);
    boolean definition =
        tokens.is(callee - 1, "function")
            || after == ':'
            || (after == ')' && tokens.kind(callee + 4) == '{');
    return !definition && tokens.start(callee + 1) == tokens.start(callee) + tokens.length(callee);
  }

  private void mention(int token) {
    int length = tokens.length(token);
    if (length < 3 || length > MAX_PATH) {
      return;
    }
    String value = tokens.kind(token) == STRING ? tokens.text(token) : pattern(token);
    if (tokens.kind(token) == STRING && value.contains("*")) {
      // A glob in some tool's settings, not an address with a computed part.
      return;
    }
    if (Reference.page(value) && isLink(token)) {
      return;
    }
    if (value.endsWith("/") && tokens.kind(token + 1) == '+') {
      found.add(new Reference(Kind.MENTION, value + "**"));
    } else if (value.endsWith("/**") || Reference.loadable(value)) {
      found.add(new Reference(Kind.MENTION, value));
    } else if (value.contains("@use") || value.contains("@import") || value.contains("url(")) {
      // Styles kept in a script, such as Sass that a bundler puts before every stylesheet.
      List<Reference> styles = new ArrayList<>();
      StyleReferences.collect(value.replace("\\", ""), styles);
      for (Reference style : styles) {
        found.add(style.kind() == Kind.URL ? new Reference(Kind.MENTION, style.target()) : style);
      }
    }
  }

  /** A page that is only linked to, as in a menu's entries, does not show in this one. */
  private boolean isLink(int token) {
    return ":=".indexOf(tokens.kind(token - 1)) >= 0
        && (tokens.is(token - 2, "href") || tokens.is(token - 2, "location"));
  }

  /** A template literal with a wildcard for each substitution. */
  private String pattern(int template) {
    int start = tokens.start(template);
    String literal = text.substring(start, Math.max(start, text.indexOf('`', start)));
    String glob = SUBSTITUTION.matcher(literal).replaceAll("**");
    return glob.contains("${") ? glob.substring(0, glob.indexOf("${")) + "**" : glob;
  }

  private void takeAll(Kind kind, int first) {
    take(kind, first);
    for (int i = first + 1; tokens.kind(first) == '[' && "s,".indexOf(tokens.kind(i)) >= 0; i++) {
      take(kind, i);
    }
  }

  private void take(Kind kind, int token) {
    if (tokens.kind(token) == STRING && !tokens.text(token).startsWith("!")) {
      taken.set(token);
      found.add(new Reference(kind, tokens.text(token)));
    } else if (tokens.kind(token) == STRING && kind == Kind.MODULE) {
      found.add(new Reference(kind, tokens.text(token)));
    }
  }
}
