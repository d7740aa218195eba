package dev.specgate.testbed.benchmark.edits;

import java.util.Collections;
import java.util.List;
import java.util.Map;

/**
 * Which rules apply in one view, as the browser tells it.
 *
 * @param stylesheets the files that the page links to
 * @param elements for each rule that applies, by its {@link #key}, the numbers of the rendered
 *     elements that it matches
 */
record RuleMatches(List<String> stylesheets, Map<String, List<Integer>> elements) {
  static String key(Declaration declaration) {
    return declaration.ruleSpan().file() + "@" + declaration.ruleSpan().start();
  }

  boolean isLinked(Declaration declaration) {
    return stylesheets.contains(declaration.span().file());
  }

  boolean applies(Declaration declaration) {
    return elements.containsKey(key(declaration));
  }

  boolean shareAnElement(Declaration one, Declaration other) {
    return !Collections.disjoint(
        elements.getOrDefault(key(one), List.of()), elements.getOrDefault(key(other), List.of()));
  }
}
