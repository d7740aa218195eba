package dev.specgate.engine.cause;

import static java.util.Objects.requireNonNull;

import dev.specgate.engine.match.Matching;
import dev.specgate.engine.paint.Rendering;
import dev.specgate.engine.tolerance.Colour;
import dev.specgate.engine.tolerance.Profile;
import dev.specgate.engine.tolerance.Scale;
import dev.specgate.engine.tree.Box;
import dev.specgate.engine.tree.Node;
import dev.specgate.engine.tree.Property;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Two trees, linked, with the suspects found on them so far. */
final class Scene {
  final Profile profile;
  final Matching matching;
  final Ink wantInk;
  final Ink gotInk;
  final Scrolling wantScrolling;
  final Scrolling gotScrolling;

  /** Whether the old tree is from a lock of format 1, so that what those lack is not compared. */
  final boolean formatOne;

  /** In the document order of the page as it is. */
  final List<Link> links = new ArrayList<>();

  final List<Suspect> suspects = new ArrayList<>();

  private final Map<Node, Link> byNode = new HashMap<>();
  private final Map<Node, Matching.Recut> recuts = new HashMap<>();

  Scene(Rendering before, Rendering after, Box viewport, Profile profile) {
    Node want = before.root();
    Node got = after.root();
    this.formatOne = before.formatOne();
    this.profile = profile;
    this.matching = Matching.of(want, got);
    this.wantInk = new Ink(want, profile);
    this.gotInk = new Ink(got, profile);
    this.wantScrolling = new Scrolling(wantInk, viewport);
    this.gotScrolling = new Scrolling(gotInk, viewport);
    matching.recuts().forEach(recut -> recuts.put(recut.got().getFirst(), recut));
    link(got, null);
  }

  @Nullable Link linkOf(Node node) {
    return byNode.get(node);
  }

  /** The link of the node, or else of its nearest ancestor that has one. */
  Link linkAround(Node node) {
    return node.upwards()
        .map(byNode::get)
        .filter(Objects::nonNull)
        .findFirst()
        .orElse(links.getFirst());
  }

  /** The link and those below it. */
  List<Link> within(Link link) {
    return links.subList(link.index, link.end);
  }

  boolean paints(Link link) {
    return !ignored(link) && (wantInk.of(link.want) != null || gotInk.of(link.got) != null);
  }

  boolean exceeds(double pixels) {
    return profile.classify(Scale.LENGTH, pixels).isPresent();
  }

  Suspect add(Suspect suspect) {
    suspects.add(suspect);
    return suspect;
  }

  /** Adds a suspect on its own link. */
  Suspect suspect(Link link, Suspect.Change change, Property.Moves moves) {
    Suspect suspect = add(new Suspect(link, change, moves));
    link.suspects.add(suspect);
    return suspect;
  }

  Suspect.Change change(Property property, String want, String got) {
    return new Suspect.Change(
        property.css(),
        want,
        got,
        Difference.between(property, want, got, profile, null).orElse(null));
  }

  /** As {@link #change}, with colours judged on what lies behind {@code node}. */
  Suspect.Change change(Property property, String want, String got, Node node) {
    Suspect.Change anywhere = change(property, want, got);
    if (anywhere.difference() == null || property.scale() != Scale.COLOR) {
      return anywhere;
    }
    // Anything may pass behind a box that stays in view.
    Colour backdrop =
        gotScrolling.pinnedAround(node).filter(pinned -> pinned == node).isPresent()
                && property == Property.BACKGROUND_COLOR
            ? null
            : gotInk.backdrop(node, property != Property.BACKGROUND_COLOR);
    return new Suspect.Change(
        property.css(),
        want,
        got,
        Difference.between(property, want, got, profile, backdrop).orElse(null));
  }

  boolean ignored(Link link) {
    return link.want.style().containsKey(Property.IGNORED)
        || link.got.style().containsKey(Property.IGNORED)
        || isNewlyRevealed(link);
  }

  /** A lock of format 1 holds nothing of what an animation brings into view on scrolling. */
  boolean isNewlyRevealed(Link link) {
    return formatOne
        && link.got.value(Property.ANIMATION).startsWith("on scrolling")
        && (link.want.isHidden() || link.want.box().area() == 0);
  }

  /** Whether one finding on the link speaks for everything below it. */
  boolean sealed(Link link) {
    return ignored(link)
        || veiled(link.want)
        || veiled(link.got)
        || (link.got.tag().equals("svg") && link.differs(Property.IMAGE));
  }

  /** Hidden by its own style, so that its content is not in the tree. */
  static boolean veiled(Node node) {
    return node.children().isEmpty()
        && (node.value(Property.VISIBILITY).equals("hidden")
            || node.value(Property.OPACITY).equals("0"));
  }

  private void link(Node got, @Nullable Link parent) {
    Matching.Recut recut = recuts.get(got);
    if (recut != null) {
      link(recut, parent);
    }
    Node want = matching.partner(got);
    Link link = want == null ? null : add(want, got, want.box(), got.box(), parent);
    if (link == null || !sealed(link)) {
      for (Node child : got.children()) {
        link(child, link == null ? parent : link);
      }
    }
    if (link != null) {
      link.end = links.size();
    }
  }

  /** Links each run to those of the other side that share letters with it. */
  private void link(Matching.Recut recut, @Nullable Link parent) {
    Box wantBox = span(recut.want());
    Box gotBox = span(recut.got());
    int wantEnd = 0;
    int gotEnd = 0;
    for (int i = -1, j = -1; ; ) {
      boolean nextWant = wantEnd <= gotEnd;
      boolean nextGot = gotEnd <= wantEnd;
      i += nextWant ? 1 : 0;
      j += nextGot ? 1 : 0;
      if (i == recut.want().size() || j == recut.got().size()) {
        return;
      }
      wantEnd += nextWant ? letters(recut.want().get(i)) : 0;
      gotEnd += nextGot ? letters(recut.got().get(j)) : 0;
      add(recut.want().get(i), recut.got().get(j), wantBox, gotBox, parent);
    }
  }

  private Link add(Node want, Node got, Box wantBox, Box gotBox, @Nullable Link parent) {
    Link link = new Link(want, got, wantBox, gotBox, parent, links.size());
    links.add(link);
    byNode.putIfAbsent(want, link);
    byNode.putIfAbsent(got, link);
    return link;
  }

  private static Box span(List<Node> runs) {
    return runs.stream().map(Node::box).reduce(runs.getFirst().box(), Box::union);
  }

  private static int letters(Node run) {
    return requireNonNull(run.text()).replace(" ", "").length();
  }
}
