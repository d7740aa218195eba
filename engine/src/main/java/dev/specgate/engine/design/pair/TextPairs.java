package dev.specgate.engine.design.pair;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.specgate.engine.cause.Axis;
import dev.specgate.engine.design.mark.Mark;
import dev.specgate.engine.design.mark.Marks;
import dev.specgate.engine.design.mark.Wording;
import dev.specgate.engine.match.Matching;
import dev.specgate.engine.tree.Box;
import dev.specgate.engine.tree.Identity;
import dev.specgate.engine.tree.Node;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;

/** Pairs the texts that have the same words on both sides. */
record TextPairs(Pairing pairing) {
  /** Further than this from where its neighbours put it, equal words may be chance. */
  private static final double STRAY = 24;

  void byWords() {
    List<Mark> wants =
        inReadingOrder(texts(pairing.design()).stream().filter(mark -> mark.significant).toList());
    List<Mark> gots =
        inReadingOrder(
            rejoined(
                texts(pairing.page()),
                wants.stream().map(TextPairs::words).collect(Collectors.toSet())));
    Map<Mark, Mark> partners = matched(wants, gots);
    List<Pairing.Landmark> unique = new ArrayList<>(pairing.landmarks());
    Map<String, List<Mark>> wantGroups =
        wants.stream().collect(Collectors.groupingBy(TextPairs::words));
    Map<String, List<Mark>> gotGroups =
        gots.stream().collect(Collectors.groupingBy(TextPairs::words));
    partners.forEach((want, got) -> {
      if (wantGroups.getOrDefault(words(want), List.of()).size() == 1
          && gotGroups.getOrDefault(words(got), List.of()).size() == 1) {
        unique.add(landmark(want, got));
      }
    });
    Set<Mark> unsure = new HashSet<>();
    wantGroups.forEach((words, group) -> {
      List<Mark> others = gotGroups.getOrDefault(words, List.of());
      if (group.size() != others.size()) {
        group.forEach(partners::remove);
        nearest(group, others, unique, partners);
        unsure.addAll(group);
      } else {
        Crossings.undo(group, partners);
      }
    });
    Map<Mark, Pairing.Landmark> all = new LinkedHashMap<>();
    wants.stream()
        .filter(partners::containsKey)
        .forEach(want -> all.put(want, landmark(want, requireNonNull(partners.get(want)))));
    Set<Mark> used = new HashSet<>(partners.values());
    List<Mark> strangers = gots.stream().filter(got -> !used.contains(got)).toList();
    all.forEach((want, own) -> {
      if (strangers.isEmpty() || !isChance(want, own, all.values(), strangers)) {
        pairing.add(
            new Pair(want, requireNonNull(partners.get(want)), null, !unsure.contains(want)));
      }
    });
  }

  private List<Mark> texts(Marks side) {
    return pairing.free(side).stream().filter(Mark::isText).toList();
  }

  /** Markup cuts one text into several, for a link, a line break or the items of a list. */
  private static List<Mark> rejoined(List<Mark> pieces, Set<String> wanted) {
    TreeSet<String> sorted = new TreeSet<>(wanted);
    List<Mark> texts = new ArrayList<>();
    for (int start = 0; start < pieces.size(); ) {
      int end = start + 1;
      StringBuilder joined = new StringBuilder();
      for (int i = start; i < pieces.size(); i++) {
        String prefix = joined.append(words(pieces.get(i))).toString();
        if (!requireNonNullElse(sorted.ceiling(prefix), "").startsWith(prefix)) {
          break;
        }
        end = wanted.contains(prefix) ? i + 1 : end;
      }
      texts.add(end == start + 1 ? pieces.get(start) : Mark.joined(pieces.subList(start, end)));
      start = end;
    }
    return texts;
  }

  /** Layers are in any order, so both sides go to the shared matcher as they are read. */
  private static Map<Mark, Mark> matched(List<Mark> wants, List<Mark> gots) {
    Node want = asTree(wants);
    Node got = asTree(gots);
    Map<Node, Mark> marks = new HashMap<>();
    for (int i = 0; i < gots.size(); i++) {
      marks.put(got.children().get(i), gots.get(i));
    }
    Matching matching = Matching.of(want, got);
    Map<Mark, Mark> partners = new LinkedHashMap<>();
    for (int i = 0; i < wants.size(); i++) {
      Mark partner = marks.get(matching.partner(want.children().get(i)));
      if (partner != null && words(partner).equals(words(wants.get(i)))) {
        partners.put(wants.get(i), partner);
      }
    }
    return partners;
  }

  private static Node asTree(List<Mark> texts) {
    Node root = new Node(null, Identity.of("html"), new Box(0, 0, 0, 0), Map.of(), null);
    texts.forEach(text -> new Node(root, Identity.TEXT, text.box(), Map.of(), words(text)));
    return root;
  }

  private static List<Mark> inReadingOrder(List<Mark> texts) {
    return texts.stream()
        .sorted(
            Comparator.comparingDouble((Mark text) -> Axis.Y.centre(text.box()))
                .thenComparingDouble(text -> text.box().x()))
        .toList();
  }

  /** Down the page, each takes the one that lies where its paired neighbours say. */
  private void nearest(
      List<Mark> group, List<Mark> others, List<Pairing.Landmark> known, Map<Mark, Mark> partners) {
    List<Mark> left = new ArrayList<>(others);
    List<Pairing.Landmark> guides = new ArrayList<>(known);
    for (Mark want : group) {
      List<Box> places = Pairing.expect(want.box(), guides);
      ToDoubleFunction<Mark> distance =
          got ->
              places.stream()
                  .mapToDouble(place -> BoxPairs.offset(place, got.box()))
                  .min()
                  .orElseThrow();
      Optional<Mark> best =
          left.stream()
              .min(Comparator.comparingDouble(distance))
              .filter(got -> distance.applyAsDouble(got) < STRAY);
      if (best.isPresent()) {
        left.remove(best.get());
        partners.put(want, best.get());
        guides.add(landmark(want, best.get()));
      }
    }
  }

  /**
   * With real data, a placeholder's words may turn up in another row while others take its place.
   */
  private static boolean isChance(
      Mark want, Pairing.Landmark own, Collection<Pairing.Landmark> all, List<Mark> strangers) {
    List<Box> places =
        Pairing.expect(want.box(), all.stream().filter(other -> !other.equals(own)).toList());
    return places.stream().allMatch(place -> BoxPairs.offset(place, own.got()) > STRAY)
        && strangers.stream()
            .anyMatch(got -> BoxPairs.offset(places.getFirst(), got.box()) < STRAY / 4);
  }

  private Pairing.Landmark landmark(Mark want, Mark got) {
    return pairing.landmark(new Pair(want, got, null, true));
  }

  private static String words(Mark text) {
    return Wording.folded(text.text());
  }
}
