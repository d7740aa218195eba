package dev.specgate.reporter.html;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** The rules that depend on the run, which may not stand inline. */
final class Styles {
  /** Enough for colours, lengths and shadows, and too little to end a declaration or fetch. */
  private static final Pattern INERT = Pattern.compile("(?:rgba\\([\\d., ]+\\)|[\\w#.,% -])++");

  private final Map<String, String> classes = new LinkedHashMap<>();

  /** A class that sets the property; none for a value that is not plainly one. */
  String set(String property, String value) {
    return INERT.matcher(value).matches()
        ? classes.computeIfAbsent(property + ":" + value, _ -> "v" + classes.size())
        : "";
  }

  String css(List<Filters.Group> filters) {
    StringBuilder css = new StringBuilder();
    classes.forEach((declaration, name) -> css.append("." + name + "{" + declaration + "}\n"));
    for (Filters.Group group : filters) {
      for (Filters.Choice choice : group.choices()) {
        css.append(
            "body:has(#"
                + choice.id()
                + ":checked) .finding:not(."
                + choice.id()
                + "){display:none}\n");
      }
    }
    return css.toString();
  }
}
