package dev.specgate.engine.paint;

import dev.specgate.engine.tree.Box;
import dev.specgate.engine.tree.Node;
import java.util.List;

/**
 * One side of a comparison: a page's tree, and what is known of its pixels.
 *
 * @param views empty when nothing is
 * @param leftOut see {@link Picture#leftOut()}; known only of a page that is open
 * @param formatOne whether it comes from a lock of format 1, which holds no animations, script
 *     errors or details, and whose picture shows ignored content
 */
public record Rendering(Node root, List<View> views, List<Box> leftOut, boolean formatOne) {
  public static Rendering of(Node root, Picture picture) {
    return new Rendering(root, View.of(root, picture), picture.leftOut(), false);
  }

  /** A tree with no pixels. */
  public static Rendering of(Node root) {
    return new Rendering(root, List.of(), List.of(), false);
  }

  public Rendering withoutPixels() {
    return new Rendering(root, List.of(), List.of(), formatOne);
  }
}
