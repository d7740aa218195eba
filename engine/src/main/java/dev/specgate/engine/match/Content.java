package dev.specgate.engine.match;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.specgate.engine.tree.Node;
import dev.specgate.engine.tree.Property;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A hash of the words and pictures in each subtree, whatever elements hold them. */
final class Content {
  private static final int LEAVES = 12;
  private static final long BASE = 0x9E3779B97F4A7C15L;
  private static final long PRIME = (1L << 61) - 1;

  /** A polynomial hash, so that two runs in a row hash as their joined text does. */
  record Hash(long value, long power) {
    static final Hash EMPTY = new Hash(0, 1);

    Hash then(Hash next) {
      return new Hash((times(value, next.power) + next.value) % PRIME, times(power, next.power));
    }

    // Spelled out: a record's own go through method handles, which are slow to start.
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Hash hash && value == hash.value && power == hash.power;
    }

    @Override
    public int hashCode() {
      return Long.hashCode(value);
    }
  }

  private record Leaf(long hash, int weight) {}

  private final Map<Node, Hash> hashes = new HashMap<>();
  private final Map<Node, List<Leaf>> leaves = new HashMap<>();

  /** Each list is a tree in document order. */
  Content(List<List<Node>> trees) {
    for (List<Node> nodes : trees) {
      for (int i = nodes.size() - 1; i >= 0; i--) {
        Node node = nodes.get(i);
        hashes.put(node, hash(own(node)).then(of(node.children())));
      }
    }
  }

  Hash of(Node node) {
    return requireNonNull(hashes.get(node));
  }

  Hash of(List<Node> nodes) {
    Hash all = Hash.EMPTY;
    for (Node node : nodes) {
      all = all.then(of(node));
    }
    return all;
  }

  /** Null for a subtree with no words or pictures, which tells it from nothing. */
  @Nullable Object mark(Node node) {
    Hash hash = of(node);
    return hash.equals(Hash.EMPTY) ? null : hash;
  }

  /** A list's numbers go with the place and not with the item. */
  private static String own(Node node) {
    String text = requireNonNullElse(node.text(), "");
    Node holder = node.element();
    boolean counter =
        holder.isPseudo()
            && (holder.tag().equals("::marker") || text.chars().anyMatch(Character::isDigit));
    return counter ? "" : node.style().getOrDefault(Property.IMAGE, text);
  }

  /** How much of their first words and pictures two subtrees share, from 0 to 1. */
  double overlap(Node one, Node other) {
    List<Leaf> others = leaves(other);
    int total = 0;
    for (Leaf leaf : others) {
      total += leaf.weight;
    }
    int shared = 0;
    int taken = 0;
    for (Leaf leaf : leaves(one)) {
      total += leaf.weight;
      for (int i = 0; i < others.size(); i++) {
        if (others.get(i).hash == leaf.hash && (taken & 1 << i) == 0) {
          shared += 2 * leaf.weight;
          taken |= 1 << i;
          break;
        }
      }
    }
    return shared == 0 ? 0 : (double) shared / total;
  }

  private List<Leaf> leaves(Node node) {
    return leaves.computeIfAbsent(node, top -> addLeaves(top, new ArrayList<>()));
  }

  private List<Leaf> addLeaves(Node node, List<Leaf> found) {
    if (mark(node) != null && node.children().isEmpty()) {
      // A name tells more than a row's number does.
      found.add(
          new Leaf(of(node).value, Math.min(8, requireNonNullElse(node.text(), "icon").length())));
    } else if (mark(node) != null) {
      for (int i = 0; i < node.children().size() && found.size() < LEAVES; i++) {
        addLeaves(node.children().get(i), found);
      }
    }
    return found;
  }

  private static Hash hash(String text) {
    long value = 0;
    long power = 1;
    for (int i = 0; i < text.length(); i++) {
      char letter = text.charAt(i);
      if (letter != ' ') {
        value = (times(value, BASE & PRIME) + Character.toLowerCase(letter)) % PRIME;
        power = times(power, BASE & PRIME);
      }
    }
    return new Hash(value, power);
  }

  private static long times(long a, long b) {
    long low = a * b;
    long sum = (low & PRIME) + (low >>> 61 | Math.multiplyHigh(a, b) << 3);
    return sum >= PRIME ? sum - PRIME : sum;
  }
}
