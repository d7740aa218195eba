package dev.specgate.engine.design.mark;

import dev.specgate.engine.tree.Node;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Walks up a tree. */
public final class Lineage {
  private Lineage() {}

  /** The node, then its ancestors. */
  public static List<Node> of(Node node) {
    List<Node> line = new ArrayList<>();
    for (Node at = node; at != null; at = at.parent()) {
      line.add(at);
    }
    return line;
  }

  /** The node, then its ancestors below {@code top}. */
  public static List<Node> below(Node top, Node node) {
    return of(node).stream().takeWhile(at -> at != top).toList();
  }

  /** Both must be of one tree. */
  public static Node common(Node a, Node b) {
    Set<Node> above = new HashSet<>(of(a));
    return of(b).stream().filter(above::contains).findFirst().orElseThrow();
  }
}
