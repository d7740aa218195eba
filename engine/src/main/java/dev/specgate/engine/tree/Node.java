package dev.specgate.engine.tree;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An element, a pseudo-element or a run of text. Text is a child of its element, has the box of its
 * glyphs and inherits its typography. Nodes are equal only to themselves.
 */
public final class Node {
  /** What stands in the place of masked text. */
  public static final String MASKED = "•••";

  private final Identity identity;
  private final Box box;
  private final Map<Property, String> style;
  private final @Nullable String text;
  private final List<Node> children = new ArrayList<>(0);
  private final @Nullable Node parent;

  /**
   * Makes a node and appends it to {@code parent}.
   *
   * @param style only the values that differ from the initial or the inherited one
   */
  public Node(
      @Nullable Node parent,
      Identity identity,
      Box box,
      Map<Property, String> style,
      @Nullable String text) {
    this.parent = parent;
    this.identity = identity;
    this.box = box;
    this.style = style;
    this.text = text;
    if (parent != null) {
      parent.children.add(this);
    }
  }

  public Identity identity() {
    return identity;
  }

  public String tag() {
    return identity.tag();
  }

  public Box box() {
    return box;
  }

  public Map<Property, String> style() {
    return style;
  }

  public @Nullable String text() {
    return text;
  }

  public @Nullable Node parent() {
    return parent;
  }

  public List<Node> children() {
    return Collections.unmodifiableList(children);
  }

  public boolean isText() {
    return text != null;
  }

  public boolean isPseudo() {
    return tag().startsWith("::");
  }

  /** Whether it takes room but paints nothing. Its children may still show. */
  public boolean isHidden() {
    return style.containsKey(Property.VISIBILITY)
        || style.containsKey(Property.IGNORED)
        || "0".equals(style.get(Property.OPACITY));
  }

  /** Whether its image or background is an SVG file that keeps moving. */
  public boolean showsMovingImage() {
    return (value(Property.IMAGE) + value(Property.BACKGROUND_IMAGE)).contains("animated ");
  }

  /** The node, then its parent, and so on up to the root. */
  public Stream<Node> upwards() {
    return Stream.iterate(this, Objects::nonNull, Node::parent);
  }

  /** The node itself, or for text the element that holds it. */
  public Node element() {
    return isText() && parent != null ? parent : this;
  }

  /** Its own value, else the inherited one, else the initial one. */
  public String value(Property property) {
    for (Node at = this; at != null; at = property.inherited() ? at.parent : null) {
      String value = at.style.get(property);
      if (value != null) {
        return value;
      }
    }
    return property.initial();
  }

  /** This node and all below it, in document order. */
  public List<Node> flatten() {
    List<Node> nodes = new ArrayList<>();
    Deque<Node> pending = new ArrayDeque<>(List.of(this));
    while (!pending.isEmpty()) {
      Node node = pending.pop();
      nodes.add(node);
      for (int i = node.children.size() - 1; i >= 0; i--) {
        pending.push(node.children.get(i));
      }
    }
    return nodes;
  }

  @Override
  public String toString() {
    return isText() ? '"' + text + '"' : Names.label(this);
  }
}
