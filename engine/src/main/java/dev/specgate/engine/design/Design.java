package dev.specgate.engine.design;

import static java.util.Objects.requireNonNullElse;

import dev.specgate.engine.tree.Node;
import dev.specgate.engine.tree.Property;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A frame as a node tree, with its own top left corner at the origin and its values in CSS terms. A
 * node's tag is its layer's type, its id the layer's id. A text layer has one text child for each
 * run of one style.
 *
 * @param render null when none was asked for
 * @param notices what the reader should know about where it came from
 */
public record Design(
    FrameId frame,
    Revision revision,
    Node root,
    Map<Node, Layer> layers,
    @Nullable Render render,
    List<String> notices) {
  /** The tag of a text layer. */
  public static final String TEXT = "text";

  /** The tag of a shape that CSS boxes cannot draw. */
  public static final String VECTOR = "vector";

  /** The tag of a straight line, which has become a thin filled box. */
  public static final String LINE = "line";

  /** The width or height of a layer that takes the size of its content. */
  public static final String HUG = "fit-content";

  /** The width or height of a layer that fills its parent. */
  public static final String FILL = "stretch";

  /**
   * What CSS values cannot say of a layer.
   *
   * @param bound the properties that take their value from a Figma variable
   * @param linePitch the height of a line of text in pixels, also where it is "Auto"
   */
  public record Layer(Set<Property> bound, double linePitch) {}

  /** Figma's own picture of the frame, at any scale. */
  public interface Render {
    byte[] png();
  }

  public Layer layer(Node node) {
    return layers.getOrDefault(node.element(), new Layer(Set.of(), Double.NaN));
  }

  /** Whether anything in it can be judged only by pixels. */
  public boolean needsRender() {
    return root.flatten().stream()
        .anyMatch(n -> n.tag().equals(VECTOR) || n.style().containsKey(Property.BACKGROUND_IMAGE));
  }

  public Design with(@Nullable Render picture, List<String> newNotices) {
    return new Design(frame, revision, root, layers, picture, newNotices);
  }

  public static String id(Node layer) {
    return requireNonNullElse(layer.element().identity().id(), "");
  }

  public static String name(Node layer) {
    return requireNonNullElse(layer.element().identity().name(), "");
  }
}
