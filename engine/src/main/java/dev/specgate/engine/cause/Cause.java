package dev.specgate.engine.cause;

import static java.util.Objects.requireNonNull;

import dev.specgate.engine.result.Delta;
import dev.specgate.engine.result.Severity;
import dev.specgate.engine.tree.Node;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One changed value on one element, before blame has merged it with others of the same rule.
 *
 * @param wantNode null for an element that came
 * @param gotNode null for an element that went
 * @param followers the other elements that changed because of it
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
    @Nullable String note) {

  /** The element as it is, or as it was when it went. */
  public Node node() {
    return gotNode == null ? requireNonNull(wantNode) : gotNode;
  }
}
