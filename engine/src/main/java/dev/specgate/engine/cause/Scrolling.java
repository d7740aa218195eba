package dev.specgate.engine.cause;

import dev.specgate.engine.tree.Box;
import dev.specgate.engine.tree.Node;
import dev.specgate.engine.tree.Property;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** What a visitor can scroll in one tree, and what stays in view when they do. */
final class Scrolling {
  /**
   * Any of these makes an element the frame of its fixed descendants, which then scroll with it.
   */
  static final Set<Property> HOLDING_FIXED =
      EnumSet.of(
          Property.TRANSFORM,
          Property.TRANSLATE,
          Property.ROTATE,
          Property.SCALE,
          Property.FILTER,
          Property.BACKDROP_FILTER,
          Property.CONTAIN);

  private final Ink ink;
  private final Box viewport;
  private final Map<Node, Optional<Node>> pinnedAround = new HashMap<>();

  Scrolling(Ink ink, Box viewport) {
    this.ink = ink;
    this.viewport = viewport;
  }

  static Property overflow(Axis axis) {
    return axis == Axis.X ? Property.OVERFLOW_X : Property.OVERFLOW_Y;
  }

  /** The sides from which a box is held on an axis. */
  static List<Property> insets(Axis axis) {
    return axis == Axis.X
        ? List.of(Property.LEFT, Property.RIGHT)
        : List.of(Property.TOP, Property.BOTTOM);
  }

  /** The node that scrolls under this one's overflow: for a body, that is mostly its document. */
  static Node scrolledBy(Node node) {
    Node parent = node.parent();
    return parent != null && node.tag().equals("body") && !Ink.clips(parent) ? parent : node;
  }

  boolean scrolls(Node node) {
    return scrolls(node, Axis.X) || scrolls(node, Axis.Y);
  }

  /** Whether it holds more than it shows, and lets a visitor scroll to the rest. */
  boolean scrolls(Node node, Axis axis) {
    if (isDocument(node)) {
      Node decides =
          node.children().stream()
              .filter(child -> scrolledBy(child) == node)
              .findFirst()
              .orElse(node);
      return axis.size(node.box()) > axis.size(window(node)) + 1
          && !decides.value(overflow(axis)).matches("hidden|clip");
    }
    String overflow = node.value(overflow(axis));
    if (!(overflow.equals("auto") || overflow.equals("scroll")) || scrolledBy(node) != node) {
      return false;
    }
    Box content = ink.extentBelow(node);
    // What hangs out on the side where lines start, such as a bullet, cannot be scrolled to.
    boolean onlyEnd = axis == Axis.X && node.value(Property.DIRECTION).equals("ltr");
    return content != null
        && (axis.end(content) > axis.end(node.box()) + 1
            || (!onlyEnd && axis.start(content) < axis.start(node.box()) - 1));
  }

  /** The part of the page through which a node's content is seen. */
  Box window(Node node) {
    Node frame = node.parent();
    return !isDocument(node) ? node.box() : frame == null ? viewport : frame.box();
  }

  /** Whether it is fixed or sticky, and scrolling really moves the page past it on this axis. */
  boolean isPinned(Node node, Axis axis) {
    Node parent = node.parent();
    return parent != null
        && switch (node.value(Property.POSITION)) {
          case "fixed" ->
              scrolls(scrollerOf(node), axis)
                  && parent
                      .upwards()
                      .allMatch(up -> Collections.disjoint(HOLDING_FIXED, up.style().keySet()));
          case "sticky" ->
              insets(axis).stream().anyMatch(node.style()::containsKey)
                  && scrolls(scrollerOf(node), axis)
                  && axis.size(track(node)) > axis.size(node.box()) + 1;
          default -> false;
        };
  }

  /** The node itself or its nearest ancestor that is pinned. */
  Optional<Node> pinnedAround(Node node) {
    Optional<Node> known = pinnedAround.get(node);
    if (known == null) {
      Node parent = node.parent();
      known =
          isPinned(node, Axis.Y) || isPinned(node, Axis.X)
              ? Optional.of(node)
              : parent == null ? Optional.empty() : pinnedAround(parent);
      pinnedAround.put(node, known);
    }
    return known;
  }

  /** Whether scrolling down brings {@code other} to where {@code node} is pinned. */
  boolean passesOver(Node node, Node other) {
    Node pinned = pinnedAround(node).orElse(null);
    return pinned != null
        && pinnedAround(other).filter(own -> own == pinned || isFixed(own)).isEmpty()
        && !Ink.above(other, pinned)
        && Axis.X.overlap(node.box(), other.box()) > 0
        && other.box().bottom() > node.box().bottom()
        && other.box().overlaps(track(pinned))
        && Ink.above(scrollerOf(pinned), other);
  }

  /**
   * Whether scrolling can make it matter which of the two is on top. Besides what is pinned, that
   * goes for a bar at the edge of a scrolling box, which often casts a shadow once the box scrolls.
   */
  boolean meets(Node node, Node other) {
    return passesOver(node, other)
        || (Math.abs(node.box().bottom() - other.box().y()) < 1
            && Axis.X.overlap(node.box(), other.box()) > 0
            && scrolls(other, Axis.Y));
  }

  private static boolean isFixed(Node node) {
    return node.value(Property.POSITION).equals("fixed");
  }

  /** The box along which a pinned node travels. A table's header stays for the whole table. */
  private Box track(Node pinned) {
    Node holder =
        isFixed(pinned)
            ? scrollerOf(pinned)
            : pinned
                .upwards()
                .skip(1)
                .filter(up ->
                    !up.value(Property.DISPLAY).matches("contents|inline|table-(row|.*group)"))
                .findFirst()
                .orElse(pinned);
    Box content = scrolls(holder) ? ink.extentBelow(holder) : null;
    return content == null ? holder.box() : holder.box().union(content);
  }

  /** A sticky box follows the nearest box that could scroll, even if that one never does. */
  private static Node scrollerOf(Node pinned) {
    return pinned
        .upwards()
        .skip(1)
        .filter(up ->
            isDocument(up)
                || (!isFixed(pinned)
                    && scrolledBy(up) == up
                    && up.value(Property.OVERFLOW_Y).matches("auto|scroll|hidden")))
        .findFirst()
        .orElse(pinned);
  }

  private static boolean isDocument(Node node) {
    return node.parent() == null || node.tag().equals("html");
  }
}
