package dev.specgate.engine.cause;

import dev.specgate.engine.tolerance.Colour;
import dev.specgate.engine.tolerance.Css;
import dev.specgate.engine.tolerance.Profile;
import dev.specgate.engine.tolerance.Scale;
import dev.specgate.engine.tree.Box;
import dev.specgate.engine.tree.Node;
import dev.specgate.engine.tree.Property;
import dev.specgate.engine.tree.Side;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What each node of a tree puts on the screen by itself. A node with no ink cannot drift. */
public final class Ink {
  /** Each search for what lies behind a node reads the whole tree. */
  private static final int MAX_OVERLAP_SEARCHES = 300;

  private static final Set<Property> FILLING =
      EnumSet.of(
          Property.BACKGROUND_IMAGE,
          Property.BOX_SHADOW,
          Property.BACKDROP_FILTER,
          Property.BORDER_IMAGE,
          Property.OUTLINE_COLOR,
          Property.COLUMN_RULE,
          Property.IMAGE,
          Property.STATE,
          Property.APPEARANCE,
          Property.FILL,
          Property.STROKE);

  private final Node root;
  private final Profile profile;
  private final Map<Node, Optional<Box>> inks = new HashMap<>();
  private final Map<Node, Optional<Box>> extents = new HashMap<>();
  private @Nullable List<Node> surfaces;
  private int searches;

  public Ink(Node root, Profile profile) {
    this.root = root;
    this.profile = profile;
  }

  /** The part of its box that shows where the node is, or null when nothing does. */
  public @Nullable Box of(Node node) {
    Optional<Box> known = inks.get(node);
    if (known == null) {
      known = Optional.ofNullable(find(node));
      inks.put(node, known);
    }
    return known.orElse(null);
  }

  /** Whether it or anything below it has ink. */
  public boolean anyIn(Node node) {
    return of(node) != null || node.children().stream().anyMatch(this::anyIn);
  }

  /** Whether content reaches past its box, so that clipping would show. */
  boolean overflows(Node node) {
    Box extent = extentBelow(node);
    return extent != null && !node.box().grown(0.5).contains(extent);
  }

  /** The plain colour behind a node, or null where a picture or another element may be. */
  public @Nullable Colour backdrop(Node node, boolean withOwnBackground) {
    Colour above = Colour.TRANSPARENT;
    Node base = root;
    for (Node at = withOwnBackground ? node : node.parent();
        at != null && above.alpha() < 1;
        at = at.parent()) {
      Colour colour = background(at);
      boolean canvas = at == root || at.tag().equals("body");
      if (at.style().containsKey(Property.BACKGROUND_IMAGE)
          || at.style().containsKey(Property.FILTER)
          || (colour.alpha() > 0 && !canvas && !at.box().grown(0.5).contains(node.box()))) {
        return null;
      }
      above = above.over(colour);
      base = at;
    }
    boolean dark = root.value(Property.COLOR_SCHEME).equals("dark");
    return overlapsStranger(node, base)
        ? null
        : above.over(dark ? new Colour(0.07, 0.07, 0.07, 1) : Colour.WHITE);
  }

  static Colour background(Node node) {
    return colour(node, Property.BACKGROUND_COLOR);
  }

  static Colour colour(Node node, Property property) {
    String value = node.style().get(property);
    return value == null ? Colour.TRANSPARENT : Colour.parse(value).orElse(Colour.BLACK);
  }

  public static boolean clips(Node node) {
    return node.style().containsKey(Property.OVERFLOW_X)
        || node.style().containsKey(Property.OVERFLOW_Y);
  }

  private @Nullable Box find(Node node) {
    Box box = node.box();
    if (node.isHidden()) {
      return null;
    }
    if (node == root || node.isText() || node.style().containsKey(Property.STROKE)) {
      return box;
    }
    boolean spreads =
        node.style().containsKey(Property.BOX_SHADOW)
            || node.style().containsKey(Property.OUTLINE_COLOR);
    if (box.area() == 0 && !spreads) {
      return null;
    }
    if (!Collections.disjoint(FILLING, node.style().keySet())
        || (clips(node) && overflows(node))
        || tints(node)) {
      return box;
    }
    Box edges = null;
    for (Side side : Side.values()) {
      if (colour(node, side.borderColor()).alpha() > 0) {
        Box edge = side.strip(box, Css.number(node.value(side.borderWidth())));
        edges = edges == null ? edge : edges.union(edge);
      }
    }
    return edges;
  }

  /** White on white is no ink. Nor is the body's background, which fills the whole canvas. */
  private boolean tints(Node node) {
    Colour colour = background(node);
    if (colour.alpha() == 0 || (node.tag().equals("body") && background(root).alpha() == 0)) {
      return false;
    }
    Node behind = node.parent();
    while (behind != null && background(behind).alpha() == 0) {
      behind = behind.parent();
    }
    if (!colour.equals(behind == null ? Colour.WHITE : background(behind))) {
      return true;
    }
    Colour backdrop = backdrop(node, false);
    return backdrop == null
        || profile.classify(Scale.COLOR, colour.over(backdrop).distance(backdrop)).isPresent();
  }

  private boolean overlapsStranger(Node node, Node base) {
    if (surfaces == null) {
      surfaces =
          root.flatten().stream().filter(other -> !other.isHidden() && marks(other)).toList();
    }
    if (++searches > MAX_OVERLAP_SEARCHES) {
      return !node.isText();
    }
    Box inner = node.box().grown(-0.5);
    for (Node other : surfaces) {
      if (other.box().intersection(inner).area() > 0
          && !above(other, node)
          && !above(node, other)
          && above(base, other)) {
        return true;
      }
    }
    return false;
  }

  private static boolean marks(Node node) {
    return node.isText()
        || node.style().containsKey(Property.BACKGROUND_COLOR)
        || !Collections.disjoint(FILLING, node.style().keySet());
  }

  static boolean above(Node ancestor, Node node) {
    Node at = node;
    while (at != null && at != ancestor) {
      at = at.parent();
    }
    return at != null;
  }

  /** Clipped nodes count here: they are what overflows. */
  @Nullable Box extentBelow(Node node) {
    Optional<Box> known = extents.get(node);
    if (known == null) {
      Box extent = null;
      for (Node child : node.children()) {
        boolean shows = marks(child) || child.style().containsKey(Property.BORDER_BOTTOM_COLOR);
        for (Box part :
            Arrays.asList(
                shows && child.box().area() > 0 ? child.box() : null,
                clips(child) ? null : extentBelow(child))) {
          extent = part == null ? extent : extent == null ? part : extent.union(part);
        }
      }
      known = Optional.ofNullable(extent);
      extents.put(node, known);
    }
    return known.orElse(null);
  }
}
