package dev.specgate.engine.config;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.specgate.engine.Fault;
import dev.specgate.engine.result.Severity;
import dev.specgate.engine.store.Spelling;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * How {@code lint} learns and gates.
 *
 * @param minOccurrences how many distinct elements make a value part of the contract
 * @param ignore selectors of elements that are neither learned from nor linted, with all below them
 */
public record LintSettings(
    FailOn failOn,
    Severity minSeverity,
    Integer minOccurrences,
    List<String> ignore,
    Map<String, Scope> scopes) {
  public static final LintSettings NONE =
      new LintSettings(FailOn.ALL, Severity.MEDIUM, 2, List.of(), Map.of());

  /** Whether a fault that the lock already has fails the gate. */
  public enum FailOn {
    @JsonProperty("all")
    ALL,
    @JsonProperty("new")
    NEW
  }

  /**
   * A component with rules of its own.
   *
   * @param variants name to a selector that the component's root also matches
   * @param parts name to a selector of elements inside it
   */
  public record Scope(
      String selector,
      Map<String, String> variants,
      Map<String, String> parts,
      @Nullable Integer minOccurrences,
      List<Allowance> overrides) {
    /** The part that is the component's own element. */
    public static final String ROOT = "root";

    public Scope {
      if (requireNonNullElse(selector, "").isBlank()) {
        throw Fault.input(
            "\"selector\" is missing. Give one that matches the component, such as \".card\".");
      }
      variants = requireNonNullElse(variants, Map.of());
      parts = requireNonNullElse(parts, Map.of());
      overrides = requireNonNullElse(overrides, List.of());
      requirePositive(minOccurrences);
      if (parts.containsKey(ROOT)) {
        throw Fault.input("\"root\" is the component's own element. Give the part another name.");
      }
      for (Allowance override : overrides) {
        requireKnown("variant", override.variant(), variants.keySet());
        requireKnown("part", override.part().equals(ROOT) ? null : override.part(), parts.keySet());
      }
    }

    private static void requireKnown(String noun, @Nullable String name, Set<String> known) {
      if (name != null && !known.contains(name)) {
        throw Fault.input(
            "An override names the unknown "
                + noun
                + " \""
                + name
                + "\". "
                + Spelling.suggest(name, known));
      }
    }
  }

  /** The only values that a property may have; with no variant, in all of them. */
  public record Allowance(
      @Nullable String variant, String part, String property, List<String> values) {
    public Allowance {
      part = requireNonNullElse(part, Scope.ROOT);
      if (property == null || requireNonNullElse(values, List.of()).isEmpty()) {
        throw Fault.input("An override needs a \"property\" and at least one of \"values\".");
      }
    }
  }

  public LintSettings {
    failOn = requireNonNullElse(failOn, FailOn.ALL);
    minSeverity = requireNonNullElse(minSeverity, Severity.MEDIUM);
    minOccurrences = requireNonNullElse(minOccurrences, 2);
    ignore = requireNonNullElse(ignore, List.of());
    scopes = requireNonNullElse(scopes, Map.of());
    requirePositive(minOccurrences);
  }

  /** These settings, with a command line's gate where it gives one. */
  public LintSettings gated(@Nullable FailOn on, @Nullable Severity least) {
    return new LintSettings(
        requireNonNullElse(on, failOn),
        requireNonNullElse(least, minSeverity),
        minOccurrences,
        ignore,
        scopes);
  }

  private static void requirePositive(@Nullable Integer minOccurrences) {
    if (minOccurrences != null && minOccurrences < 1) {
      throw Fault.input("\"minOccurrences\" must be 1 or more.");
    }
  }
}
