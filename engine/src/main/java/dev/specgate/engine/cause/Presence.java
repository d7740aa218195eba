package dev.specgate.engine.cause;

import static java.util.Objects.requireNonNull;

import dev.specgate.engine.tree.Names;
import dev.specgate.engine.tree.Node;
import dev.specgate.engine.tree.Property;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.TreeMap;

/** Finds what came, went, or was wrapped or unwrapped. */
final class Presence {
  private final Scene scene;
  private final StyleChanges styles;
  private final boolean came;
  private final Ink ink;

  /** Looks at the nodes that only the new tree has when {@code came}, else at the old tree's. */
  Presence(Scene scene, StyleChanges styles, boolean came) {
    this.scene = scene;
    this.styles = styles;
    this.came = came;
    this.ink = came ? scene.gotInk : scene.wantInk;
  }

  void examine() {
    Link root = scene.links.getFirst();
    descend(came ? root.got : root.want, root);
  }

  private void descend(Node node, Link link) {
    if (!scene.sealed(link)) {
      List<Suspect> pending = new ArrayList<>();
      node.children().forEach(child -> visit(child, link, pending));
      link.atEnd.addAll(pending);
    }
  }

  /** {@code pending} holds the suspects that wait for the next linked node. */
  private void visit(Node node, Link parent, List<Suspect> pending) {
    Link link = scene.linkOf(node);
    if (link != null) {
      link.before.addAll(pending);
      pending.clear();
      descend(node, link);
      return;
    }
    List<Node> subtree = node.flatten();
    List<Link> kept = subtree.stream().map(scene::linkOf).filter(Objects::nonNull).toList();
    if (!kept.isEmpty()) {
      examineWrapper(node, parent, kept, pending);
      node.children().forEach(child -> visit(child, parent, pending));
    } else if (!scene.matching.isMatched(node) && !isNewlyMeasured(node)) {
      Suspect suspect = presence(node, parent);
      suspect.shown =
          subtree.stream()
              .anyMatch(member ->
                  (ink.of(member) != null && !paintedByAnother(member))
                      || member.style().containsKey(Property.ANIMATION));
      subtree.stream().skip(1).filter(member -> ink.of(member) != null).forEach(suspect::leads);
      pending.add(suspect);
    }
  }

  /** Locks of format 1 hold a backdrop only for a dialog, and not for a popover. */
  private boolean isNewlyMeasured(Node node) {
    return scene.formatOne
        && node.tag().equals("::backdrop")
        && !requireNonNull(node.parent()).tag().equals("dialog");
  }

  private void examineWrapper(Node wrapper, Link parent, List<Link> kept, List<Suspect> pending) {
    if (ink.of(wrapper) != null && paints(wrapper) && !paintedByAnother(wrapper)) {
      Suspect suspect = presence(wrapper, parent);
      suspect.shown = true;
      pending.add(suspect);
      return;
    }
    Suspect spacing = null;
    for (Property property : new TreeMap<>(wrapper.style()).keySet()) {
      boolean shown =
          switch (property.shows()) {
            case GROUP, DECORATION, TRANSFORM -> styles.reaches(kept, property);
            case MOTION -> !scene.formatOne;
            case CLIP -> ink.overflows(wrapper) && !paintedByAnother(wrapper, property);
            default -> false;
          };
      if (shown) {
        Suspect suspect = valued(wrapper, parent, property);
        suspect.shown = true;
        pending.add(suspect);
      } else if (spacing == null
          && (property.gate().equals("padding") || property.gate().equals("margin"))) {
        spacing = valued(wrapper, parent, property);
      }
    }
    if (spacing == null) {
      spacing = presence(wrapper, parent);
      spacing.wraps = true;
    }
    pending.add(spacing);
  }

  private static boolean paints(Node node) {
    return node.style().keySet().stream()
        .anyMatch(property -> property.shows() == Property.Shows.BOX);
  }

  /** Whether a refactor only moved its paint to another element in the same place. */
  private boolean paintedByAnother(Node node) {
    return !node.isText()
        && paints(node)
        && node.style().keySet().stream()
            .allMatch(p -> p.shows() != Property.Shows.BOX || paintedByAnother(node, p));
  }

  private boolean paintedByAnother(Node node, Property property) {
    return BoxPaint.stack(node).stream()
        .map(scene.matching::partner)
        .anyMatch(partner -> partner != null && BoxPaint.paintedAlike(node, partner, property));
  }

  private Suspect presence(Node node, Link parent) {
    String excerpt = Names.excerpt(node);
    Suspect.Change change =
        new Suspect.Change(
            "presence", came ? "absent" : "present", came ? "present" : "absent", Difference.OTHER);
    Suspect suspect = add(node, parent, change, Property.Moves.BOTH);
    suspect.note = excerpt.isEmpty() ? null : "It reads \"" + excerpt + "\".";
    return suspect;
  }

  private Suspect valued(Node wrapper, Link parent, Property property) {
    String own = wrapper.value(property);
    Suspect suspect =
        add(
            wrapper,
            parent,
            came
                ? scene.change(property, property.initial(), own)
                : scene.change(property, own, property.initial()),
            Property.Moves.BOTH);
    suspect.note = came ? "On a new wrapper." : "On a wrapper that is gone.";
    return suspect;
  }

  private Suspect add(Node node, Link parent, Suspect.Change change, Property.Moves moves) {
    return scene.add(new Suspect(parent, came ? null : node, came ? node : null, change, moves));
  }
}
