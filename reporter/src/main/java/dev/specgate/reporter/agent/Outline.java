package dev.specgate.reporter.agent;

import dev.specgate.engine.design.Design;
import dev.specgate.engine.tree.Node;
import dev.specgate.engine.tree.Property;
import dev.specgate.reporter.summary.Plain;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** A layer and what is in it, one line each. When the budget is short, the deepest layers go. */
public final class Outline {
  private static final int NAME_LENGTH = 40;
  private static final int TEXT_LENGTH = 300;

  /** No line is shorter, which bounds how many are worth trying. */
  private static final int TOKENS_A_LINE = 8;

  private final Node top;
  private final int skip;
  private final Frame frame;
  private final Set<Node> shown;
  private final int textLength;
  private final Map<String, String> textStyles = new LinkedHashMap<>();
  private final StringBuilder text = new StringBuilder();

  private Outline(Node top, int skip, Frame frame, List<Node> shown, int textLength) {
    this.top = top;
    this.skip = skip;
    this.frame = frame;
    this.shown = new HashSet<>(shown);
    this.textLength = textLength;
  }

  /**
   * Writes {@code top}, which is a layer of the frame.
   *
   * @param skip how many of the top layer's children an earlier answer has shown
   */
  public static String of(Frame frame, Node top, int skip, int budget) {
    List<Node> order = new ArrayList<>(inside(top, top, skip));
    for (int i = 0; i < order.size() && order.size() < budget / TOKENS_A_LINE; i++) {
      order.addAll(inside(order.get(i), top, skip));
    }
    String notes =
        frame.design().notices().stream()
            .map(n -> Phrases.note(n) + "\n")
            .collect(Collectors.joining());
    if (top.tag().equals(Design.TEXT)) {
      return Tokens.fullest(
          words(top).length(),
          budget,
          length -> new Outline(top, skip, frame, List.of(), Math.max(1, length)).write() + notes);
    }
    return Tokens.fullest(
        Math.min(order.size(), budget / TOKENS_A_LINE),
        budget,
        count ->
            new Outline(top, skip, frame, order.subList(0, count), TEXT_LENGTH).write() + notes);
  }

  /** One layer on one line, with the layer that it follows or is in. */
  static String sketch(Frame frame, Node layer) {
    String own = new Outline(layer, 0, frame, List.of(), NAME_LENGTH).write();
    Node parent = layer.parent();
    if (parent == null) {
      return Plain.line(own.strip());
    }
    int place = parent.children().indexOf(layer);
    Node landmark = place == 0 ? parent : parent.children().get(place - 1);
    return Plain.line(own.strip(), TEXT_LENGTH)
        + (place == 0 ? ", first in " : ", after ")
        + frame
            .keyOf(landmark)
            .map(Plain::line)
            .orElse(LayerWords.quoted(Design.name(landmark), NAME_LENGTH));
  }

  private String write() {
    layer(top, "");
    textStyles.forEach((css, name) -> text.append(name).append(": ").append(css).append('\n'));
    return text.toString();
  }

  private void layer(Node layer, String indent) {
    String id = Plain.line(Design.id(layer));
    List<String> words = new ArrayList<>(List.of(id));
    if (layer.tag().equals(Design.TEXT)) {
      words.add(runs(layer));
      words.add(LayerWords.place(layer));
      words.add(textStyle(layer.style()));
    } else {
      words.add(isDrawing(layer) ? "icon" : "");
      words.add(isUnnamed(layer) ? "" : LayerWords.quoted(Design.name(layer), NAME_LENGTH));
      words.add(LayerWords.place(layer));
      words.add(LayerWords.style(layer.style()));
      words.add(layer == top ? "" : inks(layer));
    }
    frame.keyOf(layer).ifPresent(key -> words.add("key=" + Plain.line(key)));
    words.removeIf(String::isEmpty);
    text.append(indent).append(String.join(" ", words));

    List<Node> children = inside(layer, top, skip);
    List<Node> written = children.stream().filter(shown::contains).toList();
    int left = children.size() - written.size();
    text.append(written.isEmpty() && left > 0 ? cut(left, id, 0) : "").append('\n');
    written.forEach(child -> layer(child, indent + " "));
    if (!written.isEmpty() && left > 0) {
      text.append(indent).append(cut(left, id, written.size() + (layer == top ? skip : 0)));
      text.append('\n');
    }
  }

  private static String cut(int left, String id, int skip) {
    return " [cut " + left + ": ask node=" + id + (skip > 0 ? " skip=" + skip : "") + "]";
  }

  /** Its words, and the style of each stretch that differs from the first. */
  private String runs(Node layer) {
    String all = words(layer);
    if (all.length() > textLength) {
      return LayerWords.quoted(all, textLength)
          + (layer == top
              ? " [cut: raise the budget]"
              : " [cut: ask node=" + Design.id(layer) + "]");
    }
    return layer.children().stream()
        .map(run ->
            LayerWords.quoted(String.valueOf(run.text()), Integer.MAX_VALUE)
                + (run.style().isEmpty() ? "" : "(" + textStyle(run.style()) + ")"))
        .collect(Collectors.joining("+"));
  }

  private String textStyle(Map<Property, String> style) {
    return textStyles.computeIfAbsent(LayerWords.type(style), css -> "T" + (textStyles.size() + 1));
  }

  private static String words(Node layer) {
    return layer.children().stream().map(Node::text).collect(Collectors.joining());
  }

  /** The colours of an icon whose shapes get no lines. */
  private static String inks(Node layer) {
    String colours =
        layer.flatten().stream()
            .skip(1)
            .limit(isDrawing(layer) ? Long.MAX_VALUE : 0)
            .flatMap(shape -> List.of(Property.FILL, Property.STROKE).stream().map(shape::value))
            .filter(colour -> !colour.equals("none"))
            .distinct()
            .limit(3)
            .collect(Collectors.joining(","));
    return colours.isEmpty() ? "" : "ink=" + Plain.line(colours.replace(" ", ""));
  }

  /** The layers that get lines below it. An icon's shapes get them only when it is asked for. */
  private static List<Node> inside(Node layer, Node top, int skip) {
    return layer.tag().equals(Design.TEXT) || (layer != top && isDrawing(layer))
        ? List.of()
        : layer.children().stream().skip(layer == top ? skip : 0).toList();
  }

  private static boolean isDrawing(Node layer) {
    List<Node> parts = layer.children();
    return layer.tag().equals(Design.VECTOR)
        || (!parts.isEmpty()
            && (parts.size() == 1 || !layer.style().containsKey(Property.DISPLAY))
            && parts.stream().allMatch(Outline::isShapes));
  }

  private static boolean isShapes(Node layer) {
    return layer.tag().equals(Design.VECTOR)
        || (layer.tag().equals("group") && layer.children().stream().allMatch(Outline::isShapes));
  }

  /** The names that Figma makes up say nothing. */
  private static boolean isUnnamed(Node layer) {
    return Design.name(layer).matches("((Frame|Group|Rectangle|Ellipse|Vector|Line)( \\d+)?)?");
  }
}
