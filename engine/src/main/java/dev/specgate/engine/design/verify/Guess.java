package dev.specgate.engine.design.verify;

import dev.specgate.engine.cause.Cause;
import dev.specgate.engine.result.Delta;
import dev.specgate.engine.result.Severity;
import dev.specgate.engine.tree.Node;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A cause that lacks only its severity. */
record Guess(
    Node layer,
    Node element,
    String property,
    String want,
    String got,
    @Nullable Delta delta,
    int score) {
  boolean confident() {
    return score >= 2;
  }

  Cause cause(Severity severity, Set<Node> moved) {
    Set<Node> followers = new HashSet<>(moved);
    followers.remove(element);
    return new Cause(layer, element, property, want, got, delta, severity, followers, null);
  }
}
