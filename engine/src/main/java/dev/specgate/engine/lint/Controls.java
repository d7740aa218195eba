package dev.specgate.engine.lint;

import static java.util.Objects.requireNonNullElse;

import dev.specgate.engine.tree.Identity;
import dev.specgate.engine.tree.Node;
import dev.specgate.engine.tree.Property;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells the buttons and fields whose height is a design decision. */
final class Controls {
  private static final Set<String> TAGS = Set.of("button", "input", "select");
  private static final Set<String> ROLES = Set.of("button", "switch", "combobox");
  private static final Pattern WIDGET =
      Pattern.compile("checkbox|radio|range|color|file|progress|meter");
  private static final Pattern BUTTON_CLASS = Pattern.compile("(?i)btn|button");

  /** Taller content than an icon makes a button a card, as high as whatever it holds. */
  private static final double ICON = 32;

  private Controls() {}

  /** Whether it is a control's visible box or its icon. Bare padding shows nothing. */
  static boolean drawsControl(Node node) {
    if (isControl(node) && (isWidget(node) || Sampler.boxed(node))) {
      return true;
    }
    boolean icon = node.tag().equals("svg") || !node.value(Property.IMAGE).equals("none");
    return icon
        && Stream.iterate(node, Objects::nonNull, Node::parent).anyMatch(Controls::isControl);
  }

  private static boolean isControl(Node node) {
    Identity who = node.identity();
    return TAGS.contains(who.tag())
        || (who.role() != null && ROLES.contains(who.role()))
        || (who.tag().equals("a")
            && who.classes() != null
            && BUTTON_CLASS.matcher(who.classes()).find());
  }

  /** What the browser draws in its own way. */
  static boolean isWidget(Node node) {
    String state = node.style().get(Property.STATE);
    return state != null && WIDGET.matcher(state).lookingAt();
  }

  static boolean hasDesignedHeight(Node node) {
    return isControl(node)
        && !WIDGET.matcher(requireNonNullElse(node.identity().role(), "")).matches()
        && !node.value(Property.DISPLAY).equals("inline")
        && Sampler.boxed(node)
        && holdsOneLine(node);
  }

  private static boolean holdsOneLine(Node control) {
    double lowestTop = Double.NEGATIVE_INFINITY;
    double highestBottom = Double.POSITIVE_INFINITY;
    for (Node node : control.flatten()) {
      boolean picture = !node.value(Property.IMAGE).equals("none");
      if (!node.value(Property.LINES).isEmpty() || (picture && node.box().height() > ICON)) {
        return false;
      }
      if (picture || node.isText()) {
        lowestTop = Math.max(lowestTop, node.box().y());
        highestBottom = Math.min(highestBottom, node.box().bottom());
      }
    }
    return lowestTop < highestBottom;
  }
}
