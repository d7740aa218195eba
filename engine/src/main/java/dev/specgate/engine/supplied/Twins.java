package dev.specgate.engine.supplied;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.specgate.engine.design.Design;
import dev.specgate.engine.design.mark.Lineage;
import dev.specgate.engine.design.mark.Wording;
import dev.specgate.engine.tree.Box;
import dev.specgate.engine.tree.Identity;
import dev.specgate.engine.tree.Node;
import dev.specgate.engine.tree.Property;
import dev.specgate.engine.tree.Side;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Two trees of one shape: the design cut down to the layers that were measured, and the page that
 * the measurements describe. A value that was not supplied is the design's, so it cannot differ.
 */
final class Twins {
  private final Design whole;
  private final Map<Node, Measured> measured;
  private final Map<Node, Design.Layer> layers = new HashMap<>();
  private final Map<Node, Node> elements = new HashMap<>();
  private final Node want;
  private final Node page;

  Twins(Design whole, Map<Node, Measured> measured) {
    this.whole = whole;
    this.measured = measured;
    Node frame = whole.root();
    Box extent = measured.values().stream().map(Measured::box).reduce(frame.box(), Box::union);
    Measured own = measured.get(frame);
    this.want = copy(frame, null);
    this.page =
        new Node(null, Identity.of("html"), extent, own == null ? frame.style() : Map.of(), null);
    descend(frame, want, own == null ? page : element(frame, own, page));
  }

  Design design() {
    return new Design(whole.frame(), whole.revision(), want, layers, null, whole.notices());
  }

  Node page() {
    return page;
  }

  /** The page's node for a layer of the whole design that was measured. */
  Node element(Node layer) {
    return requireNonNull(elements.get(layer));
  }

  private void descend(Node layer, Node wantParent, Node gotParent) {
    for (Node child : layer.children()) {
      Measured element = measured.get(child);
      if (element == null) {
        descend(child, wantParent, gotParent);
        continue;
      }
      Node twin = copy(child, wantParent);
      Node got = element(child, element, gotParent);
      if (child.tag().equals(Design.TEXT)) {
        text(child, element, got, Glyphs.in(element, child, Glyphs.pitch(got, child, whole)));
      } else {
        descend(child, twin, got);
        labelOf(child, element)
            .ifPresent(label -> {
              copy(label, twin);
              dress(got.style(), label, element);
              text(label, element, got, Glyphs.asDesigned(element.box(), child, label));
            });
      }
    }
  }

  private Node copy(Node layer, @Nullable Node parent) {
    // A drawing has only its box to compare, so no layer stays one.
    String tag = layer.tag().equals(Design.TEXT) ? Design.TEXT : "frame";
    Identity identity =
        new Identity(tag, null, Design.id(layer), null, null, Design.name(layer), null);
    Node twin = new Node(parent, identity, layer.box(), layer.style(), null);
    layers.put(twin, whole.layer(layer));
    layer.children().stream()
        .filter(Node::isText)
        .forEach(run -> new Node(twin, run.identity(), run.box(), run.style(), run.text()));
    return twin;
  }

  private Node element(Node layer, Measured element, Node parent) {
    Map<Property, String> style = new EnumMap<>(Property.class);
    style.putAll(layer.style());
    style.keySet().removeAll(List.of(Property.WIDTH, Property.HEIGHT));
    boolean bordered =
        Stream.of(Side.values()).anyMatch(side -> element.length(side.borderWidth()) > 0);
    // The design's outline may have been built as this border.
    if (bordered && style.remove(Property.OUTLINE_WIDTH) != null) {
      for (Side side : Side.values()) {
        style.put(side.borderColor(), layer.value(Property.OUTLINE_COLOR));
      }
    }
    if (!layer.tag().equals(Design.VECTOR)) {
      style.putAll(element.style());
    }
    // An img has no background, and only pixels could judge its picture.
    if (layer.value(Property.BACKGROUND_IMAGE).contains("image(")) {
      style.put(Property.BACKGROUND_IMAGE, layer.value(Property.BACKGROUND_IMAGE));
    }
    if (layer.tag().equals(Design.TEXT)) {
      dress(style, layer, element);
    }
    Identity identity = new Identity("div", element.element().key(), null, null, null, null, null);
    Node node = new Node(parent, identity, element.box(), style, null);
    elements.put(layer, node);
    return node;
  }

  /** One element's style says nothing of a value that changes from run to run. */
  private static void dress(Map<Property, String> style, Node text, Measured element) {
    for (Map.Entry<Property, String> designed : text.style().entrySet()) {
      Property property = designed.getKey();
      if (!property.inherited() && property != Property.TEXT_DECORATION_LINE) {
        continue;
      }
      if (isMixed(text, property)) {
        style.remove(property);
      } else {
        style.put(property, element.style().getOrDefault(property, designed.getValue()));
      }
    }
  }

  /** What a run has that its element cannot give it. */
  private static Map<Property, String> ownStyle(Node text, Node run) {
    return text.style().keySet().stream()
        .filter(property -> isMixed(text, property))
        .collect(Collectors.toMap(property -> property, run::value));
  }

  private static boolean isMixed(Node text, Property property) {
    return text.children().stream().map(run -> run.value(property)).distinct().count() > 1;
  }

  private void text(Node layer, Measured element, Node holder, Box estimate) {
    Element.Rect given = element.element().textBox();
    Box box = given == null ? estimate : given.box();
    String words = element.element().text();
    if (words != null && !isWorded(layer, words)) {
      if (!words.isBlank() && !layer.children().isEmpty()) {
        Node longest =
            Collections.max(
                layer.children(), Comparator.comparingInt(run -> Wording.shown(run).length()));
        new Node(holder, Identity.TEXT, box, ownStyle(layer, longest), Wording.oneLine(words));
      }
      return;
    }
    layer
        .children()
        .forEach(run -> new Node(holder, Identity.TEXT, box, ownStyle(layer, run), run.text()));
  }

  /** The text layer that the words of a box, such as a button, stand for. */
  private Optional<Node> labelOf(Node box, Measured element) {
    String words = requireNonNullElse(element.element().text(), "");
    List<Node> below = box.flatten().stream().skip(1).toList();
    List<Node> texts = below.stream().filter(layer -> layer.tag().equals(Design.TEXT)).toList();
    return texts.stream()
        .filter(text -> !words.isBlank() && (texts.size() == 1 || isWorded(text, words)))
        .filter(text ->
            Lineage.of(text).stream().filter(measured::containsKey).findFirst().orElse(null) == box)
        .findFirst();
  }

  private static boolean isWorded(Node layer, String words) {
    return Wording.oneLine(layer.children().stream().map(Node::text).collect(Collectors.joining()))
        .equals(Wording.oneLine(words));
  }
}
