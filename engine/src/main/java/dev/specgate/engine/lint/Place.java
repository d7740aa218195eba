package dev.specgate.engine.lint;

import static java.util.Objects.requireNonNullElse;

import dev.specgate.engine.config.LintSettings;
import dev.specgate.engine.config.LintSettings.Scope;
import dev.specgate.engine.store.Digest;
import dev.specgate.engine.tree.Node;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Where an element stands in a component.
 *
 * @param instance the component's root element
 */
record Place(
    String name, Scope scope, @Nullable String variant, String part, Node element, Node instance) {
  /** Its key in the contract: {@code button/primary}. */
  String component() {
    return variant == null ? name : name + "/" + variant;
  }

  String label() {
    return part.equals(Scope.ROOT) ? component() : component() + " " + part;
  }

  /** Changes with the selectors, since rules learned under others describe other elements. */
  static String fingerprint(Scope scope) {
    return Digest.of(
        scope.selector() + new TreeMap<>(scope.variants()) + new TreeMap<>(scope.parts()));
  }

  /** An outer margin belongs to whatever places the component. */
  boolean governs(Sample sample) {
    return !(part.equals(Scope.ROOT) && sample.shorthand().equals("margin"));
  }

  int threshold(LintSettings settings) {
    return requireNonNullElse(scope.minOccurrences(), Math.max(2, settings.minOccurrences()));
  }
}
