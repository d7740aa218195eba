package dev.specgate.engine.match;

import static java.util.Objects.requireNonNullElse;

import dev.specgate.engine.tree.Box;
import dev.specgate.engine.tree.Node;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The nodes of two trees in pairs. Pairing goes down from the roots, looks through wrappers on
 * either side, and ends with a search for what has moved elsewhere.
 */
public final class Matching {
  /** How far down a line of only children a node's partner is looked for. */
  private static final int LINE = 8;

  /** The same words, cut into runs differently: one side wraps part of them in an element. */
  public record Recut(List<Node> want, List<Node> got) {}

  private record Pair(Node want, Node got) {}

  private final Map<Node, Node> partners = new HashMap<>();
  private final Set<Node> inRecut = new HashSet<>();
  private final List<Recut> recuts = new ArrayList<>();
  private final Deque<Pair> open = new ArrayDeque<>();
  private final Content content;
  private final Likeness likeness;

  private Matching(List<Node> want, List<Node> got) {
    content = new Content(List.of(want, got));
    likeness = new Likeness(content);
  }

  public static Matching of(Node want, Node got) {
    List<Node> wants = want.flatten();
    List<Node> gots = got.flatten();
    Matching matching = new Matching(wants, gots);
    matching.pair(want, got);
    matching.descend();
    matching.rescue(wants, gots, Likeness::stableName);
    matching.rescue(wants, gots, matching::outermostContent);
    matching.rescue(wants, gots, Matching::look);
    return matching;
  }

  /** The node of the other tree that this one is, if any. Text in a {@link Recut} has none. */
  public @Nullable Node partner(Node node) {
    return partners.get(node);
  }

  public List<Recut> recuts() {
    return recuts;
  }

  /** Whether the other tree has it, in a pair or in a {@link Recut}. */
  public boolean isMatched(Node node) {
    return partners.containsKey(node) || inRecut.contains(node);
  }

  /** Pairs two nodes, or, where one of them is only a wrapper, what it wraps. */
  void join(Node want, Node got) {
    if (Likeness.twins(want, got)) {
      pair(want, got);
      return;
    }
    List<Node> wants = line(want);
    List<Node> gots = line(got);
    List<int[]> pairs =
        Alignment.best(
            wants.size(),
            gots.size(),
            (i, j) ->
                wants.get(i).isText() == gots.get(j).isText()
                    ? Math.max(0.1, likeness.of(wants.get(i), gots.get(j))) - (i + j) / 1000.0
                    : 0);
    if (pairs.isEmpty()) {
      recut(List.of(want), List.of(got));
    } else {
      pair(wants.get(pairs.getFirst()[0]), gots.get(pairs.getFirst()[1]));
    }
  }

  /** Records the nodes as a {@link Recut} if they are one. */
  boolean recut(List<Node> want, List<Node> got) {
    if (Stream.concat(want.stream(), got.stream()).noneMatch(Node::isText)
        || !content.of(want).equals(content.of(got))) {
      return false;
    }
    Recut recut = new Recut(texts(want), texts(got));
    if (recut.want.isEmpty() || recut.got.isEmpty() || sameCuts(recut)) {
      return false;
    }
    recuts.add(recut);
    inRecut.addAll(recut.want);
    inRecut.addAll(recut.got);
    return true;
  }

  private boolean sameCuts(Recut recut) {
    return recut.want.stream()
        .map(content::of)
        .toList()
        .equals(recut.got.stream().map(content::of).toList());
  }

  private List<Node> texts(List<Node> nodes) {
    return free(
        nodes.stream().flatMap(node -> node.flatten().stream()).filter(Node::isText).toList());
  }

  private List<Node> line(Node top) {
    List<Node> line = new ArrayList<>(List.of(top));
    for (Node at = top; at.children().size() == 1 && line.size() < LINE; ) {
      at = at.children().getFirst();
      line.add(at);
    }
    return free(line);
  }

  private void pair(Node want, Node got) {
    partners.put(want, got);
    partners.put(got, want);
    open.push(new Pair(want, got));
  }

  private void descend() {
    while (!open.isEmpty()) {
      Pair pair = open.pop();
      if (!pair.want.children().isEmpty() && !pair.got.children().isEmpty()) {
        new Siblings(this, content, likeness, pair.want.children(), pair.got.children()).pairUp();
      }
    }
  }

  /** Pairs leftovers anywhere in the trees that share a mark with as many on the other side. */
  private void rescue(List<Node> wants, List<Node> gots, Function<Node, @Nullable Object> mark) {
    Alignment.byMark(
        free(wants),
        free(gots),
        mark,
        (want, got) -> {
          if (!isMatched(want) && !isMatched(got)) {
            join(want, got);
            descend();
          }
        });
  }

  List<Node> free(List<Node> nodes) {
    List<Node> free = new ArrayList<>(nodes.size());
    for (Node node : nodes) {
      if (!isMatched(node)) {
        free.add(node);
      }
    }
    return free;
  }

  private @Nullable Object outermostContent(Node node) {
    Node parent = node.parent();
    boolean inner =
        parent != null && !isMatched(parent) && content.of(parent).equals(content.of(node));
    return inner ? null : content.mark(node);
  }

  private static Object look(Node node) {
    Box box = node.box();
    return List.of(
        List.of(
            Math.round(box.x()),
            Math.round(box.y()),
            Math.round(box.width()),
            Math.round(box.height())),
        requireNonNullElse(node.text(), ""),
        Likeness.paint(node));
  }
}
