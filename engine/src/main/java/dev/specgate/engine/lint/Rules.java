package dev.specgate.engine.lint;

import dev.specgate.engine.Fault;
import dev.specgate.engine.config.LintSettings;
import dev.specgate.engine.config.LintSettings.Allowance;
import dev.specgate.engine.config.Project;
import dev.specgate.engine.tolerance.Profile;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Picks the rule for a value: an override, else its component's, else the product's. */
final class Rules {
  /** Where a rule comes from. */
  enum Basis {
    OVERRIDE,
    COMPONENT,
    PRODUCT
  }

  /** The values that a sample may have. */
  record Rule(Basis basis, List<String> values) {
    boolean allows(Sample sample) {
      if ((basis == Basis.PRODUCT && sample.blank()) || values.contains(sample.value())) {
        return true;
      }
      return values.stream()
          .anyMatch(value ->
              Profile.DRIFT.classify(sample.token().scale(), Distance.of(sample, value)).isEmpty());
    }

    List<String> nearest(Sample sample) {
      return values.stream()
          .sorted(Comparator.comparingDouble(value -> Distance.of(sample, value)))
          .limit(2)
          .toList();
    }
  }

  private final Map<Token, Rule> product = new EnumMap<>(Token.class);
  private final Map<Allowance, Rule> overrides = new HashMap<>();
  private final Map<String, Contract.Component> components = new HashMap<>();
  private final List<String> notices = new ArrayList<>();

  Rules(Contract contract, LintSettings settings) {
    contract
        .tokens()
        .forEach((token, values) -> product.put(token, new Rule(Basis.PRODUCT, values)));
    settings
        .scopes()
        .forEach((name, scope) -> {
          scope.overrides().forEach(override -> overrides.put(override, read(name, override)));
          int known = components.size();
          contract
              .components()
              .forEach((key, component) -> {
                boolean current =
                    component.scope() == null || component.scope().equals(Place.fingerprint(scope));
                if (current && (key.equals(name) || key.startsWith(name + "/"))) {
                  components.put(key, component);
                }
              });
          if (components.size() == known && scope.overrides().isEmpty()) {
            notices.add(
                "The contract has no rules for the scope \""
                    + name
                    + "\" as it is now configured. Check its selector, then run: specgate lint --learn");
          }
        });
  }

  List<String> notices() {
    return notices;
  }

  /** Null when the contract leaves this kind of value unchecked. */
  @Nullable Rule of(Sample sample, @Nullable Place place) {
    if (place == null) {
      return product.get(sample.token());
    }
    Allowance override = overrideOf(sample, place);
    if (override != null) {
      return overrides.get(override);
    }
    Contract.Component component = components.get(place.component());
    Map<String, List<String>> learned =
        component == null ? Map.of() : component.parts().getOrDefault(place.part(), Map.of());
    List<String> values = learned.getOrDefault(sample.name(), learned.get(sample.shorthand()));
    return values == null ? product.get(sample.token()) : new Rule(Basis.COMPONENT, values);
  }

  /** One for the variant wins over one for all, then one for the side over its shorthand. */
  private static @Nullable Allowance overrideOf(Sample sample, Place place) {
    return place.scope().overrides().stream()
        .filter(o -> o.part().equals(place.part()))
        .filter(o -> o.variant() == null || o.variant().equals(place.variant()))
        .filter(o -> o.property().equals(sample.name()) || o.property().equals(sample.shorthand()))
        .max(
            Comparator.comparing((Allowance o) -> o.variant() != null)
                .thenComparing(o -> o.property().equals(sample.name())))
        .orElse(null);
  }

  private static Rule read(String scope, Allowance override) {
    try {
      Token token = Token.of(override.property());
      return new Rule(
          Basis.OVERRIDE,
          override.values().stream().map(value -> Values.typed(token, value)).toList());
    } catch (Fault e) {
      throw Fault.input(
          Project.CONFIG + ", in \"lint.scopes." + scope + ".overrides\": " + e.getMessage());
    }
  }
}
