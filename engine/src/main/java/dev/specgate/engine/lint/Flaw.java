package dev.specgate.engine.lint;

import dev.specgate.engine.config.Viewport;
import dev.specgate.engine.result.Severity;
import dev.specgate.engine.tolerance.Profile;
import dev.specgate.engine.tolerance.Scale;
import dev.specgate.engine.tree.Node;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Content that its layout lets down.
 *
 * @param excess how many pixels are out of place
 */
public record Flaw(Kind kind, Node node, double excess, Culprit culprit, String note) {
  /** Each with the property that its findings name. */
  enum Kind {
    OVERFLOW("horizontal-overflow"),
    OFF_SCREEN("off-screen"),
    CLIPPED("clipped-text");

    private final String property;

    Kind(String property) {
      this.property = property;
    }

    String property() {
      return property;
    }
  }

  /** Whether a finding's property is that of a layout check. */
  public static boolean names(String property) {
    return Stream.of(Kind.values()).anyMatch(kind -> kind.property.equals(property));
  }

  /** {@code wasOnScreen} tells an element that was pushed out from one that waits outside. */
  static List<Flaw> in(Survey survey, Viewport view, Predicate<Node> wasOnScreen) {
    List<Flaw> edges = Edges.of(survey, view, wasOnScreen);
    Set<Node> outside =
        edges.stream().flatMap(flaw -> flaw.node.flatten().stream()).collect(Collectors.toSet());
    return Stream.concat(edges.stream(), Clipping.of(survey, outside).stream()).toList();
  }

  Severity severity() {
    return kind == Kind.OVERFLOW
        ? Severity.HIGH
        : Profile.DESIGN.classify(Scale.LENGTH, excess).orElse(Severity.MEDIUM);
  }
}
