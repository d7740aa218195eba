package dev.specgate.engine.cause;

import static java.util.Objects.requireNonNullElse;

import dev.specgate.engine.tree.Node;
import dev.specgate.engine.tree.Property;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Counts a style that depends on an element's place among its siblings, such as a stripe or the
 * last item's border, under the sibling that came, went or moved.
 */
final class Neighbours {
  /** How far below an item such a rule is looked for, as in {@code tr:last-child td}. */
  private static final int DEPTH = 2;

  private static final Pattern PLACE_CLASS = Pattern.compile("(?i).*(odd|even|first|last).*");

  private static final Pattern RANK = Pattern.compile("#?(\\d{1,6})[.)]?");

  private final Scene scene;
  private final Set<Suspect> excused = new HashSet<>();
  private final Map<List<Object>, Set<String>> values = new HashMap<>();

  Neighbours(Scene scene) {
    this.scene = scene;
  }

  void excuse() {
    for (Link list : scene.links) {
      Stream.concat(
              list.children.stream()
                  .flatMap(item -> Stream.concat(item.before.stream(), item.suspects.stream())),
              list.atEnd.stream())
          .filter(suspect -> suspect.rearranges() && (suspect.shown || suspect.link != list))
          .findFirst()
          .ifPresent(change -> list.children.forEach(item -> excuse(item, list, 1, change)));
    }
    scene.suspects.removeIf(excused::contains);
  }

  private void excuse(Link link, Link list, int depth, Suspect change) {
    for (int i = 0;
        i < link.suspects.size() && classesOf(link.want).equals(classesOf(link.got));
        i++) {
      Suspect suspect = link.suspects.get(i);
      Property property = suspect.property;
      if (suspect.link == link
          && (property == null
              ? isNumbering(suspect)
              : property != Property.IMAGE
                  && depth <= DEPTH + 1
                  && isTakenOver(link, list, depth, property))) {
        excused.add(suspect);
        link.suspects.set(i, change);
        if (suspect.shown) {
          change.shown = true;
          change.leads(link.got);
        }
      }
    }
    if (depth <= DEPTH + 1) {
      link.children.forEach(child -> excuse(child, list, depth + 1, change));
    }
  }

  /** Whether it is a marker, or the number of its item's place before and after. */
  private static boolean isNumbering(Suspect suspect) {
    Link text = suspect.link;
    return suspect.isWording()
        && (text.got.element().isPseudo() || (isRank(text.want) && isRank(text.got)));
  }

  private static boolean isRank(Node text) {
    Matcher number = RANK.matcher(requireNonNullElse(text.text(), ""));
    int depth = 0;
    for (Node item = text;
        number.matches() && depth++ <= DEPTH + 1;
        item = requireNonNullElse(item.parent(), item)) {
      Node list = item.parent();
      int rank = Integer.parseInt(number.group(1));
      for (int at = rank - 1; list != null && at <= rank; at++) {
        if (at >= 0 && at < list.children().size() && list.children().get(at) == item) {
          return true;
        }
      }
    }
    return false;
  }

  /** Whether a peer had its new value before. An only child has no peers to go by, on one side. */
  private boolean isTakenOver(Link link, Link list, int depth, Property property) {
    return peers(list.want, depth, link.want, property).contains(link.got.value(property))
        || (list.want.children().size() == 1
            && peers(list.got, depth, link.got, property).contains(link.want.value(property)));
  }

  private Set<String> peers(Node list, int depth, Node like, Property property) {
    return values.computeIfAbsent(
        List.of(list, depth, like.tag(), classesOf(like), property),
        _ -> {
          Stream<Node> level = Stream.of(list);
          for (int i = 0; i < depth; i++) {
            level = level.flatMap(node -> node.children().stream());
          }
          return level
              .filter(peer -> peer.tag().equals(like.tag()) && isKin(peer, like))
              .map(peer -> peer.value(property))
              .collect(Collectors.toSet());
        });
  }

  private static boolean isKin(Node one, Node other) {
    List<String> own = classesOf(one);
    return own.equals(classesOf(other)) || !Collections.disjoint(own, classesOf(other));
  }

  private static List<String> classesOf(Node node) {
    return node.identity().classList().stream()
        .filter(PLACE_CLASS.asMatchPredicate().negate())
        .toList();
  }
}
