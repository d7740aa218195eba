package dev.specgate.engine.cause;

import static java.util.Objects.requireNonNull;

import dev.specgate.engine.result.Delta;
import dev.specgate.engine.result.Severity;
import dev.specgate.engine.tolerance.Css;
import dev.specgate.engine.tree.Box;
import dev.specgate.engine.tree.Node;
import dev.specgate.engine.tree.Property;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One changed value on one element, before blame has merged it with others of the same rule.
 *
 * @param wantNode null for an element that came
 * @param gotNode null for an element that went
 * @param followers the other elements that changed because of it
 * @param spot for a cause that only the picture showed, where it did
 */
public record Cause(
    @Nullable Node wantNode,
    @Nullable Node gotNode,
    String property,
    String want,
    String got,
    @Nullable Delta delta,
    Severity severity,
    Set<Node> followers,
    @Nullable String note,
    @Nullable Spot spot) {

  /**
   * The changed pixels on the old page and on the new one.
   *
   * @param inPart whether the property is that of a part which has no node, such as a sprite's
   *     shape
   */
  public record Spot(Box want, Box got, boolean inPart) {}

  /** A cause that was measured. */
  public Cause(
      @Nullable Node wantNode,
      @Nullable Node gotNode,
      String property,
      String want,
      String got,
      @Nullable Delta delta,
      Severity severity,
      Set<Node> followers,
      @Nullable String note) {
    this(wantNode, gotNode, property, want, got, delta, severity, followers, note, null);
  }

  /** A length in pixels that differs, and that moved nothing else. */
  public static Cause length(
      Node wantNode, Node gotNode, Property property, double want, double got, Severity severity) {
    return new Cause(
        wantNode,
        gotNode,
        property.css(),
        Css.px(want),
        Css.px(got),
        Delta.px(got - want),
        severity,
        Set.of(),
        null);
  }

  /** The element as it is, or as it was when it went. */
  public Node node() {
    return gotNode == null ? requireNonNull(wantNode) : gotNode;
  }

  /** Whether its property is one that the rules of its element could set. */
  public boolean hasCascade() {
    return !Set.of("text", "paint", "script-error").contains(property)
        && (spot == null || !spot.inPart);
  }
}
