package dev.specgate.engine.design.mark;

import dev.specgate.engine.cause.Axis;
import dev.specgate.engine.cause.Ink;
import dev.specgate.engine.design.Design;
import dev.specgate.engine.tolerance.Colour;
import dev.specgate.engine.tree.Box;
import dev.specgate.engine.tree.Node;
import dev.specgate.engine.tree.Property;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the marks of a tree, in the order in which they are painted. */
public final class Marks {
  private static final Set<String> PICTURES =
      Set.of("img", "svg", "canvas", "video", Design.VECTOR);
  private static final Set<String> SHAPES =
      Set.of("rectangle", "ellipse", Design.LINE, Design.VECTOR);
  private static final Pattern ICON_FONT = Pattern.compile("(?i)^[^,]*(icon|symbols|awesome)");
  private static final Pattern PRIVATE_USE = Pattern.compile("[\\p{Co}\\s\\uFE0F]+");

  /** No line of an icon is longer. */
  private static final double ICON = 32;

  /** Below this ΔE a fill cannot be told from what is behind it. */
  private static final double INVISIBLE = 0.5;

  private final List<Mark> all = new ArrayList<>();
  private final Map<Node, Mark> byNode = new HashMap<>();
  private final List<Box> ignored = new ArrayList<>();
  private final Predicate<Node> ignore;
  private final boolean design;

  private Marks(Node root, boolean design, Predicate<Node> ignore) {
    this.ignore = ignore;
    this.design = design;
    walk(root, root.box());
  }

  public static Marks ofPage(Node root) {
    return new Marks(root, false, node -> node.style().containsKey(Property.IGNORED));
  }

  public static Marks ofDesign(Node root, Predicate<Node> ignore) {
    return new Marks(root, true, ignore);
  }

  public List<Mark> all() {
    return all;
  }

  /** The mark that the node is part of. */
  public Optional<Mark> of(Node node) {
    return Optional.ofNullable(byNode.get(node));
  }

  /** Where the parts lie that are left out on purpose. */
  public List<Box> ignored() {
    return ignored;
  }

  /** Every straight line, the strokes of boxes included. */
  public List<Rule> rules() {
    List<Rule> rules = new ArrayList<>();
    for (Mark mark : all) {
      if (mark.significant && !mark.isText()) {
        mark.rule()
            .ifPresentOrElse(
                rules::add,
                () -> mark.nodes.forEach(n -> Stroke.all(n).forEach(s -> rules.add(Rule.of(s)))));
      }
    }
    return rules;
  }

  public static boolean isPicture(Node node) {
    return PICTURES.contains(node.tag())
        || !node.value(Property.IMAGE).equals("none")
        || (!node.value(Property.STATE).equals("none")
            && !node.value(Property.APPEARANCE).equals("none")
            && node.children().isEmpty())
        || (!node.value(Property.MASK).equals("none") && node.children().isEmpty());
  }

  private void walk(Node node, Box clip) {
    if (node.parent() != null && ignore.test(node)) {
      ignored.add(node.box());
    } else if (node.isText() || (design && node.tag().equals(Design.TEXT))) {
      text(node, clip);
    } else if (Paint.ownOpacity(node) > 0 && !node.tag().equals("::first-line")) {
      boolean picture = isPicture(node) || (design && node.parent() != null && isDrawing(node));
      if (!node.isHidden() && shows(node.box().grown(0.5), clip)) {
        box(node, picture, clip);
      }
      if (!picture) {
        boolean cuts = Ink.clips(node) && node.parent() != null && !node.tag().equals("body");
        children(node, cuts ? clip.intersection(node.box()) : clip);
      }
    }
  }

  /** The loose shapes of a painted container, such as the tick of a checkbox, are one drawing. */
  private void children(Node node, Box clip) {
    for (Node child : node.children()) {
      Mark previous = all.isEmpty() ? null : all.getLast();
      if (design
          && previous != null
          && previous.isPicture()
          && previous.outer().parent() == node
          && !Axis.isFlex(node)
          && isLoose(previous.outer())
          && isLoose(child)
          && shows(previous.box().grown(2), child.box())) {
        previous.nodes.add(child);
        previous.boxes.replaceAll(box -> box.union(child.box()));
        byNode.put(child, previous);
      } else {
        walk(child, clip);
      }
    }
  }

  private void text(Node node, Box clip) {
    List<Node> runs = node.isText() ? List.of(node) : node.children();
    Mark mark = new Mark(Mark.Kind.TEXT, runs, node.box());
    if (node.isHidden()
        || Wording.tight(mark.text()).isEmpty()
        || !shows(node.box(), clip)
        || Math.min(clip.width(), clip.height()) <= 1) {
      return;
    }
    if (PRIVATE_USE.matcher(mark.text()).matches()
        || ICON_FONT.matcher(node.value(Property.FONT_FAMILY)).find()) {
      mark.kind = Mark.Kind.PICTURE;
    }
    all.add(mark);
    byNode.put(node, mark);
  }

  private void box(Node node, boolean picture, Box clip) {
    if (design) {
      (picture ? node.flatten() : List.of(node)).forEach(layer -> cover(layer, clip));
    }
    Mark mark = sharing(node);
    if (mark == null) {
      mark = new Mark(Mark.Kind.BOX, List.of(node), node.box());
      mark.boxes.add(node.box().intersection(clip));
      all.add(mark);
    } else {
      mark.nodes.add(node);
    }
    byNode.put(node, mark);
    mark.significant |= picture || isVisible(node);
    if (picture) {
      mark.kind = Mark.Kind.PICTURE;
      for (Node part : node.flatten()) {
        byNode.put(part, mark);
      }
      mark.boxes.addAll(inkBoxes(node));
    }
  }

  /** The mark with this node's box, unless something was painted in between that it would cover. */
  private @Nullable Mark sharing(Node node) {
    Node parent = node.parent();
    Mark last = all.isEmpty() ? null : all.getLast();
    Mark holder =
        parent == null || Paint.isFilled(node) || isPicture(node) ? null : byNode.get(parent);
    return Stream.of(last, holder)
        .filter(Objects::nonNull)
        .filter(mark -> mark.kind == Mark.Kind.BOX && mark.box().distance(node.box()) <= 0.6)
        .findFirst()
        .orElse(null);
  }

  /** An icon is exported with any of the frames around it, or tight, with or without its stroke. */
  private static List<Box> inkBoxes(Node picture) {
    List<Box> boxes = new ArrayList<>();
    for (Node at = picture; at.children().size() == 1; at = at.children().getFirst()) {
      boxes.add(at.children().getFirst().box());
    }
    List<Node> leaves =
        picture.flatten().stream()
            .filter(n -> n.children().isEmpty() && n.box().width() + n.box().height() > 0)
            .toList();
    leaves.stream().map(Node::box).reduce(Box::union).ifPresent(boxes::add);
    leaves.stream()
        .filter(leaf -> !leaf.value(Property.STROKE).equals("none"))
        .map(leaf -> leaf.box().grown(Paint.length(leaf, Property.STROKE_WIDTH) / 2))
        .reduce(Box::union)
        .ifPresent(ink -> boxes.addAll(List.of(ink, ink.union(picture.box()))));
    return boxes;
  }

  /** An unpainted container of shapes, as against a row of several icons. */
  private static boolean isDrawing(Node node) {
    if (node.children().isEmpty() || Paint.hasAny(node)) {
      return false;
    }
    List<Node> parts = node.flatten();
    return parts.stream().noneMatch(part -> part.tag().equals(Design.TEXT) || isRow(part))
        && parts.stream().anyMatch(Marks::isLoose)
        && parts.stream().noneMatch(part -> !SHAPES.contains(part.tag()) && Paint.hasAny(part));
  }

  private static boolean isRow(Node node) {
    List<Node> parts = node.children();
    return parts.size() > 1
        && (!node.value(Property.DISPLAY).equals("block")
            || parts.stream()
                    .filter(part -> !SHAPES.contains(part.tag()) && !part.tag().equals("group"))
                    .count()
                > 1);
  }

  private static boolean isLoose(Node node) {
    return node.tag().equals(Design.VECTOR)
        || (node.tag().equals(Design.LINE)
            && Math.max(node.box().width(), node.box().height()) <= ICON);
  }

  private static boolean isVisible(Node node) {
    if (!Paint.hasAny(node)) {
      return false;
    }
    Colour behind = Paint.behind(node);
    return (node.box().area() > 0
            && (Paint.hasImage(node)
                || Paint.shown(Colour.TRANSPARENT, node).distance(behind) > INVISIBLE))
        || !Shadow.of(node).isEmpty()
        || Stroke.all(node).stream()
            .anyMatch(s ->
                Colour.parse(s.colour())
                    .map(c -> Paint.shown(c, node).distance(behind) > INVISIBLE)
                    .orElse(true));
  }

  private static boolean shows(Box box, Box clip) {
    return box.intersection(clip).area() > 0;
  }

  /** Designers leave layers under opaque ones, and nobody builds those. */
  private void cover(Node layer, Box clip) {
    if (Paint.fill(layer).alpha() < 1
        || Paint.opacity(layer) < 1
        || layer.style().containsKey(Property.ROTATE)) {
      return;
    }
    // A rounded corner cuts 1 - 1/√2 of its radius off the largest box inside.
    double radius =
        layer.value(Property.MASK).equals("none") ? Paint.radius(layer, 0) : Paint.half(layer);
    Box opaque = layer.box().grown(-0.3 * radius - 0.01).intersection(clip);
    for (Mark mark : all) {
      if (mark != all.getFirst() && opaque.contains(mark.box())) {
        mark.significant = false;
      }
    }
  }
}
