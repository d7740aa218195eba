package dev.specgate.engine.match;

import dev.specgate.engine.tree.Node;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** Pairs the children of two paired nodes: by name, by content, then by likeness in order. */
final class Siblings {
  /** How many leftovers, and how many nodes below each, are searched for a wrapper. */
  private static final int SEARCHED = 24;

  /** Longer stretches are aligned a window at a time, which keeps the work linear. */
  private static final int WINDOW = 24;

  private final Matching matching;
  private final Content content;
  private final Likeness likeness;
  private final List<Node> wants;
  private final List<Node> gots;
  private final Map<Node, Node> chosen = new HashMap<>();

  Siblings(
      Matching matching, Content content, Likeness likeness, List<Node> wants, List<Node> gots) {
    this.matching = matching;
    this.content = content;
    this.likeness = likeness;
    this.wants = matching.free(wants);
    this.gots = matching.free(gots);
  }

  void pairUp() {
    if (pairwise(
        wants,
        gots,
        (want, got) -> Likeness.twins(want, got) && content.of(want).equals(content.of(got)))) {
      for (int i = 0; i < wants.size(); i++) {
        matching.join(wants.get(i), gots.get(i));
      }
      return;
    }
    do {
      Alignment.byMark(left(wants), left(gots), this::uniqueName, this::choose);
      Alignment.byMark(left(wants), left(gots), content::mark, this::choose);
    } while (!pairwise(left(wants), left(gots), Siblings::styledAlike)
        && (unwrap(wants, gots) || unwrap(gots, wants)));
    pairBetweenAnchors();
  }

  /** The items of a list often share one key; that tells none of them apart. */
  private @Nullable Object uniqueName(Node node) {
    Object name = Likeness.stableName(node);
    return name == null || repeated().contains(name) ? null : name;
  }

  private @Nullable Set<Object> repeated;

  private Set<Object> repeated() {
    if (repeated == null) {
      repeated = new HashSet<>();
      Set<Object> seen = new HashSet<>();
      for (Node node : wants) {
        Object name = Likeness.stableName(node);
        if (name != null && !seen.add(name)) {
          repeated.add(name);
        }
      }
    }
    return repeated;
  }

  private static boolean pairwise(List<Node> one, List<Node> other, BiPredicate<Node, Node> test) {
    for (int i = 0; one.size() == other.size() && i < one.size(); i++) {
      if (!test.test(one.get(i), other.get(i))) {
        return false;
      }
    }
    return one.size() == other.size();
  }

  /** Then neither is a wrapper that the other lacks. */
  private static boolean styledAlike(Node one, Node other) {
    return one.tag().equals(other.tag())
        && one.style().equals(other.style())
        && (one.isText() || !one.style().isEmpty());
  }

  /** Puts a leftover's children in its place when they suit the other side better than it does. */
  private boolean unwrap(List<Node> side, List<Node> otherSide) {
    List<Node> own = first(left(side));
    List<Node> others = first(left(otherSide));
    if (others.isEmpty()) {
      return false;
    }
    double[] offers = others.stream().mapToDouble(other -> best(other, own)).toArray();
    for (Node node : own) {
      double asItIs = best(node, others);
      for (Node inner : below(node)) {
        for (int i = 0; i < others.size(); i++) {
          if (likeness.of(inner, others.get(i))
              > Math.max(Likeness.ENOUGH + 2, Math.max(asItIs, offers[i]) + 1)) {
            int at = side.indexOf(node);
            side.remove(at);
            side.addAll(at, matching.free(node.children()));
            return true;
          }
        }
      }
    }
    return false;
  }

  private double best(Node node, List<Node> among) {
    return among.stream().mapToDouble(other -> likeness.of(node, other)).max().orElse(0);
  }

  private static List<Node> below(Node node) {
    List<Node> found = new ArrayList<>(first(node.children()));
    for (int i = 0; i < found.size() && found.size() < SEARCHED; i++) {
      found.addAll(first(found.get(i).children()));
    }
    return found;
  }

  /** A leftover can only be one that lies between the same two paired neighbours. */
  private void pairBetweenAnchors() {
    Map<Node, Integer> places = new HashMap<>();
    gots.forEach(node -> places.put(node, places.size()));
    int[] targets =
        wants.stream().mapToInt(node -> places.getOrDefault(chosen.get(node), -1)).toArray();
    BitSet anchors = Alignment.rising(targets);
    for (int i = 0, j = 0; i <= wants.size(); ) {
      int anchor = anchors.nextSetBit(i);
      int wantEnd = anchor < 0 ? wants.size() : anchor;
      int gotEnd = anchor < 0 ? gots.size() : targets[anchor];
      pairStretch(left(wants.subList(i, wantEnd)), left(gots.subList(j, gotEnd)));
      i = wantEnd + 1;
      j = gotEnd + 1;
    }
  }

  private void pairStretch(List<Node> one, List<Node> other) {
    if (one.isEmpty() || other.isEmpty() || matching.recut(one, other)) {
      return;
    }
    for (int i = 0, j = 0; i < one.size() && j < other.size(); ) {
      List<Node> a = one.subList(i, Math.min(one.size(), i + WINDOW));
      List<Node> b = other.subList(j, Math.min(other.size(), j + WINDOW));
      boolean last = i + WINDOW >= one.size() && j + WINDOW >= other.size();
      List<int[]> pairs =
          Alignment.best(
              a.size(), b.size(), (x, y) -> likeness.of(a.get(x), b.get(y)) - Likeness.ENOUGH);
      List<int[]> kept = last ? pairs : pairs.subList(0, (pairs.size() * 3 + 3) / 4);
      kept.forEach(pair -> choose(a.get(pair[0]), b.get(pair[1])));
      int[] end = last || kept.isEmpty() ? new int[] {WINDOW, WINDOW} : kept.getLast();
      i += Math.min(WINDOW, end[0] + 1);
      j += Math.min(WINDOW, end[1] + 1);
    }
  }

  private void choose(Node want, Node got) {
    chosen.put(want, got);
    chosen.put(got, want);
    matching.join(want, got);
  }

  private List<Node> left(List<Node> nodes) {
    List<Node> left = new ArrayList<>(nodes);
    left.removeIf(chosen::containsKey);
    return left;
  }

  private static List<Node> first(List<Node> nodes) {
    return nodes.subList(0, Math.min(nodes.size(), SEARCHED));
  }
}
