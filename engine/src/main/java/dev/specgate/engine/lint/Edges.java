package dev.specgate.engine.lint;

import static dev.specgate.engine.tree.Property.*;

import dev.specgate.engine.config.Viewport;
import dev.specgate.engine.tolerance.Css;
import dev.specgate.engine.tree.Box;
import dev.specgate.engine.tree.Node;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Finds what widens the page, and what lies beyond an edge that nobody can scroll to. */
final class Edges {
  private static final double SLACK = 1;

  /** A phone lays out a page with no viewport tag this wide, and zooms out. */
  private static final double ZOOMED_OUT = 980;

  private final Node root;
  private final Set<Node> shown;
  private final Predicate<Node> wasOnScreen;
  private final double width;
  private final boolean scrolls;
  private final boolean rtl;
  private final List<Flaw> flaws = new ArrayList<>();

  private Edges(Survey survey, Viewport view, Predicate<Node> wasOnScreen) {
    this.root = survey.root();
    this.shown = new HashSet<>(survey.nodes());
    this.wasOnScreen = wasOnScreen;
    this.width =
        view.mobile() && root.box().width() == ZOOMED_OUT
            ? Math.max(ZOOMED_OUT, view.width())
            : view.width();
    List<Node> frame =
        Stream.concat(Stream.of(root), root.children().stream()).filter(Clipping::isFrame).toList();
    this.scrolls =
        root.box().width() > width + SLACK
            && frame.stream().noneMatch(node -> Clipping.hides(node, OVERFLOW_X));
    this.rtl = frame.stream().anyMatch(node -> node.value(DIRECTION).equals("rtl"));
  }

  static List<Flaw> of(Survey survey, Viewport view, Predicate<Node> wasOnScreen) {
    Edges edges = new Edges(survey, view, wasOnScreen);
    edges.root.children().forEach(node -> edges.visit(node, false));
    return edges.flaws;
  }

  /** Stops at the outermost element that sticks out: all within it merely follow. */
  private void visit(Node node, boolean pinned) {
    if (!shown.contains(node)) {
      return;
    }
    boolean fixed = pinned || node.value(POSITION).equals("fixed");
    Box box = node.box();
    double ahead = rtl ? -box.x() : box.right() - width;
    if (box.area() > 0 && scrolls && !fixed && ahead > SLACK) {
      if (Clipping.containers(node, OVERFLOW_X).isEmpty()) {
        flaws.add(
            new Flaw(
                Flaw.Kind.OVERFLOW,
                node.element(),
                ahead,
                culprit(node),
                "It sticks out of the "
                    + Css.px(width)
                    + " viewport, so the page scrolls sideways."));
        return;
      }
    } else if (box.area() > 0 && beyond(box, fixed) > SLACK && losesContent(node, fixed)) {
      flaws.add(
          new Flaw(
              Flaw.Kind.OFF_SCREEN,
              node.element(),
              beyond(box, fixed),
              culprit(node),
              "It lies beyond the edge of the screen, where nobody can scroll to it."));
      return;
    }
    node.children().forEach(child -> visit(child, fixed));
  }

  private double beyond(Box box, boolean fixed) {
    boolean reachable = scrolls && !fixed;
    return Math.max(reachable && rtl ? 0 : -box.x(), reachable && !rtl ? 0 : box.right() - width);
  }

  /** A row with negative margins sticks out and loses nothing, so only its content counts. */
  private boolean losesContent(Node node, boolean fixed) {
    return node.flatten().stream()
        .filter(part -> shown.contains(part) && (part.isText() || Controls.drawsControl(part)))
        .anyMatch(part ->
            beyond(part.box(), fixed) > 2 * SLACK
                && !Clipping.isIndentedAway(part)
                && Clipping.containers(part, OVERFLOW_X).stream().allMatch(this::isShell)
                && !isParked(part));
  }

  /** An app's outer wrapper often hides overflow in the page's place. */
  private boolean isShell(Node container) {
    return Clipping.hides(container, OVERFLOW_X)
        && (rtl ? container.box().x() <= SLACK : container.box().right() >= width - SLACK)
        && container.box().width() > width / 2
        && container.box().height() >= root.box().height() / 2;
  }

  /** Skip links, closed drawers and slides wait wholly outside on purpose. */
  private boolean isParked(Node content) {
    for (Node at = content; at != null; at = at.parent()) {
      boolean outside = at.box().right() <= SLACK || at.box().x() >= width - SLACK;
      boolean moved =
          Clipping.isMoved(at)
              || Clipping.isOutOfFlow(at)
              || Css.number(at.value(MARGIN_LEFT)) <= -at.box().width() + SLACK;
      if (outside && moved && !wasOnScreen.test(at)) {
        return true;
      }
    }
    return false;
  }

  static Culprit culprit(Node node) {
    return node.isText()
        ? Culprit.among(node.element(), WHITE_SPACE, FONT_SIZE)
        : Culprit.among(
            node,
            MIN_WIDTH,
            LEFT,
            RIGHT,
            TRANSFORM,
            TRANSLATE,
            WIDTH,
            FLEX_BASIS,
            MARGIN_LEFT,
            MARGIN_RIGHT,
            WHITE_SPACE,
            WIDTH);
  }
}
