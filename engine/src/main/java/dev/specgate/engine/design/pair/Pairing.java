package dev.specgate.engine.design.pair;

import dev.specgate.engine.cause.Axis;
import dev.specgate.engine.design.Brief;
import dev.specgate.engine.design.Design;
import dev.specgate.engine.design.mark.Mark;
import dev.specgate.engine.design.mark.Marks;
import dev.specgate.engine.tree.Box;
import dev.specgate.engine.tree.Node;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Tells which mark of the page stands for which of the design: by key, then by words, then by where
 * a box lies among what is paired already.
 */
public final class Pairing {
  /** How many paired neighbours are asked where a box should be. */
  private static final int NEIGHBOURS = 3;

  private final Design source;
  private final Marks design;
  private final Marks page;
  private final List<Pair> pairs = new ArrayList<>();
  private final Set<Mark> taken = new HashSet<>();
  private final List<Landmark> landmarks = new ArrayList<>();
  private @Nullable Pair frame;

  /** A pair's boxes, made comparable. */
  public record Landmark(Box want, Box got) {
    Box carry(Box box) {
      return new Box(
          box.x() + Axis.X.centre(got) - Axis.X.centre(want),
          box.y() + Axis.Y.centre(got) - Axis.Y.centre(want),
          box.width(),
          box.height());
    }
  }

  public Pairing(Design source, Node root, Brief brief, Keys keys) {
    this.source = source;
    this.design = Marks.ofDesign(source.root(), brief::ignores);
    this.page = Marks.ofPage(root);
    List<Pair> tentative = new ArrayList<>();
    keys.resolved().forEach(key -> byKey(key, tentative));
    new TextPairs(this).byWords();
    BoxPairs boxes = new BoxPairs(this);
    boxes.painted();
    // A key may sit on a wrapper, while what is painted has found its like elsewhere.
    for (Pair pair : tentative) {
      if (Stream.of(pair.want(), pair.got()).noneMatch(taken::contains)) {
        add(pair);
      }
    }
    boxes.leftovers();
    uncross();
  }

  /** With a wrong gap, each of a row of icons may lie nearest to its neighbour's place. */
  private void uncross() {
    Map<Mark, Mark> partners = new HashMap<>();
    Map<Object, List<Mark>> rows = new HashMap<>();
    for (Pair pair : pairs) {
      if (pair.carrier() == null
          && pair.want().outer().flatten().stream().noneMatch(Node::isText)) {
        Box size = pair.got().box();
        partners.put(pair.want(), pair.got());
        rows.computeIfAbsent(
                Arrays.asList(
                    pair.want().outer().parent(),
                    pair.got().kind,
                    Math.round(size.width()),
                    Math.round(size.height())),
                _ -> new ArrayList<>())
            .add(pair.want());
      }
    }
    rows.values().forEach(row -> Crossings.undo(row, partners));
    List<Pair> crossed = List.copyOf(pairs);
    pairs.clear();
    landmarks.clear();
    for (Pair pair : crossed) {
      Mark got = partners.getOrDefault(pair.want(), pair.got());
      add(new Pair(pair.want(), got, pair.carrier(), pair.sure() && got == pair.got()));
    }
  }

  public Marks design() {
    return design;
  }

  public Marks page() {
    return page;
  }

  /** Without the frame's own. */
  public List<Pair> pairs() {
    return pairs;
  }

  /** The frame and its element, where the page has one that is more than the canvas. */
  public Optional<Pair> frame() {
    return Optional.ofNullable(frame);
  }

  List<Landmark> landmarks() {
    return landmarks;
  }

  /** The marks of one side that have no partner yet. */
  public List<Mark> free(Marks side) {
    return side.all().stream().filter(mark -> !taken.contains(mark)).toList();
  }

  public void add(Pair pair) {
    taken.add(pair.want());
    taken.add(pair.got());
    pair.got().nodes.forEach(node -> page.of(node).ifPresent(taken::add));
    if (pair.want() == design.all().getFirst()) {
      frame = pair;
    } else {
      pairs.add(pair);
      if (!pair.isText() || pair.sameWords()) {
        landmarks.add(landmark(pair));
      }
    }
  }

  public Landmark landmark(Pair pair) {
    Item item = Item.of(pair, source);
    return new Landmark(item.want, item.got);
  }

  /** Where on the page a box of the design may be, the likeliest first. */
  public List<Box> expect(Box want) {
    return expect(want, landmarks);
  }

  static List<Box> expect(Box want, List<Landmark> landmarks) {
    List<Landmark> nearest = new ArrayList<>();
    double limit = Double.POSITIVE_INFINITY;
    for (Landmark landmark : landmarks) {
      if (remoteness(want, landmark.want) < limit) {
        nearest.add(landmark);
        nearest.sort(Comparator.comparingDouble(near -> remoteness(want, near.want)));
        if (nearest.size() > NEIGHBOURS) {
          nearest.remove(NEIGHBOURS);
          limit = remoteness(want, nearest.get(NEIGHBOURS - 1).want);
        }
      }
    }
    return nearest.isEmpty()
        ? List.of(want)
        : nearest.stream().map(landmark -> landmark.carry(want)).toList();
  }

  /** Pages shift mostly downwards, so a neighbour in the same row is the best guide. */
  private static double remoteness(Box a, Box b) {
    return Math.abs(Axis.X.centre(a) - Axis.X.centre(b)) / 3
        + Math.abs(Axis.Y.centre(a) - Axis.Y.centre(b));
  }

  private void byKey(Keys.Key key, List<Pair> tentative) {
    Mark want = design.of(key.layer()).orElse(null);
    if (want == null || taken.contains(want)) {
      return;
    }
    if (want.isText()) {
      List<Mark> texts = below(key.element(), Mark::isText);
      List<Mark> same =
          texts.stream().filter(text -> new Pair(want, text, null, true).sameWords()).toList();
      if (!texts.isEmpty()) {
        add(
            new Pair(
                want,
                same.size() == 1 ? same.getFirst() : Mark.joined(texts),
                key.element(),
                true));
      }
      return;
    }
    List<Mark> pictures = want.isPicture() ? below(key.element(), Mark::isPicture) : List.of();
    Mark got = pictures.size() == 1 ? pictures.getFirst() : page.of(key.element()).orElse(null);
    if (got == null || (taken.contains(got) && key.layer().parent() != null)) {
      return;
    }
    Pair pair = new Pair(want, got, key.element(), true);
    if ((want.significant && got.significant) || key.layer().parent() == null) {
      add(pair);
    } else {
      tentative.add(pair);
    }
  }

  private List<Mark> below(Node element, Predicate<Mark> test) {
    return element.flatten().stream()
        .flatMap(node -> page.of(node).stream())
        .distinct()
        .filter(test)
        .filter(mark -> !taken.contains(mark))
        .toList();
  }
}
