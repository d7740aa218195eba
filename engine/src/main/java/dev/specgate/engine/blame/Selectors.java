package dev.specgate.engine.blame;

import static java.util.Objects.requireNonNullElse;

import dev.specgate.engine.tree.Identity;
import dev.specgate.engine.tree.Node;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Whether a rule in a source file is meant for an element. The browser cannot say so of a rule that
 * is gone, nor of one that a bundler has moved. Tags, classes and ids decide; the rest is let pass.
 *
 * @param hashed whether a build adds to the class names, as it does in a CSS module
 */
record Selectors(List<String> selectors, boolean hashed) {
  private static final int MAX_SELECTORS = 64;
  private static final Pattern CONDITION =
      Pattern.compile("@(media|supports|container|layer|scope|include|if|else)\\b.*");
  private static final Pattern ARGUMENTS = Pattern.compile("\\([^()]*\\)|\\[[^]]*]");
  private static final Pattern PSEUDO_ELEMENT =
      Pattern.compile("::?(before|after|marker|placeholder|first-letter|backdrop)\\b");
  private static final Pattern STATE =
      Pattern.compile(":(hover|focus|active|visited|checked|disabled|invalid)");
  private static final Pattern NAME = Pattern.compile("([.#]|::?)?([\\w-]+)");

  static Selectors of(StyleEdit edit) {
    List<String> resolved = List.of();
    for (String header : edit.statement().context()) {
      if (!CONDITION.matcher(header).matches()) {
        resolved = nest(resolved, header);
      }
    }
    return new Selectors(resolved, edit.place().file().toString().contains(".module."));
  }

  private static List<String> nest(List<String> outer, String header) {
    String plain = header.replaceAll(":global\\(([^()]*)\\)", "$1").replace(":root", "html");
    plain = ARGUMENTS.matcher(ARGUMENTS.matcher(plain).replaceAll("")).replaceAll("");
    Stream<String> own = Stream.of(plain.split(",")).map(String::strip);
    return (outer.isEmpty()
            ? own
            : own.flatMap(inner ->
                outer.stream()
                    .map(parent ->
                        inner.contains("&") ? inner.replace("&", parent) : parent + " " + inner)))
        .limit(MAX_SELECTORS)
        .toList();
  }

  /** Whether a class or an id is named, which makes it unlikely to be another page's rule. */
  boolean isSpecific() {
    return selectors.stream()
        .anyMatch(selector -> selector.contains(".") || selector.contains("#"));
  }

  /**
   * {@code winning} is the selector that the browser chose, which tells what state the page is in.
   */
  boolean match(Node element, String winning) {
    return selectors.stream()
        .filter(selector -> !selector.contains("@"))
        .filter(selector ->
            STATE.matcher(selector).results().allMatch(state -> winning.contains(state.group())))
        .anyMatch(selector -> match(selector, element));
  }

  private boolean match(String selector, Node element) {
    Matcher pseudo = PSEUDO_ELEMENT.matcher(selector);
    if (!(pseudo.find() ? "::" + pseudo.group(1) : "")
        .equals(element.isPseudo() ? element.tag() : "")) {
      return false;
    }
    String[] compounds = selector.replaceAll("[^\\s>+~]+\\s*[+~]", "").strip().split("[\\s>]+", -1);
    Node at = element.isPseudo() ? element.parent() : element;
    for (int i = compounds.length - 1; i >= 0; i--) {
      while (at != null && i < compounds.length - 1 && !matchCompound(compounds[i], at)) {
        at = at.parent();
      }
      if (at == null || !matchCompound(compounds[i], at)) {
        return false;
      }
      at = at.parent();
    }
    return true;
  }

  private boolean matchCompound(String compound, Node element) {
    Identity who = element.identity();
    return NAME.matcher(compound)
        .results()
        .allMatch(name ->
            switch (requireNonNullElse(name.group(1), "")) {
              case "" -> name.group(2).equalsIgnoreCase(who.tag());
              case "#" -> name.group(2).equals(who.id());
              case "." -> who.classList().stream().anyMatch(own -> isClass(own, name.group(2)));
              default -> true;
            });
  }

  private boolean isClass(String own, String written) {
    return own.equals(written) || (hashed && ("_" + own + "_").contains("_" + written + "_"));
  }
}
