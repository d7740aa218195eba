package dev.specgate.engine.design.pair;

import dev.specgate.engine.cause.Axis;
import dev.specgate.engine.design.mark.Mark;
import dev.specgate.engine.design.mark.Paint;
import dev.specgate.engine.tree.Box;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;

/** Pairs boxes, pictures and reworded texts by what they hold, their size and their place. */
final class BoxPairs {
  /** A rival that costs less than this much more makes a pair unsure. */
  private static final double MARGIN = 3;

  /** How far a candidate may be off, in pixels and as a share of its size. */
  private record Limits(double offset, double pixels, double share) {}

  private static final Limits NEAR = new Limits(16, 12, 0.6);
  private static final Limits MOVED = new Limits(120, 2, 0);
  private static final Limits EXACT = new Limits(6, 3, 0.04);

  private record Candidate(Mark want, Mark got, double cost) {}

  private final Pairing pairing;
  private final List<Pairing.Landmark> words;
  private final Map<Mark, BitSet> held = new HashMap<>();

  BoxPairs(Pairing pairing) {
    this.pairing = pairing;
    this.words = pairing.pairs().stream().filter(Pair::isText).map(pairing::landmark).toList();
  }

  /** What paints on both sides. A second round profits from the pairs of the first. */
  void painted() {
    BiPredicate<Mark, Mark> boxes =
        (want, got) -> want.significant && got.significant && !want.isText() && !got.isText();
    round(boxes, EXACT);
    round(boxes, NEAR);
  }

  void leftovers() {
    round(
        (want, got) -> want.significant && want.isText() && got.isText(),
        new Limits(8, Double.POSITIVE_INFINITY, 0));
    // One side paints a box that the other leaves bare.
    round(
        (want, got) ->
            want.significant != got.significant
                && want.kind == Mark.Kind.BOX
                && got.kind == Mark.Kind.BOX
                && want.rule().isEmpty()
                && got.rule().isEmpty(),
        EXACT);
    // An icon may be a character, such as × or ›.
    round(
        (want, got) ->
            want.significant
                && want.isPicture()
                && got.isText()
                && got.text().strip().length() <= 2,
        new Limits(8, 24, 0));
    round(
        (want, got) ->
            want.significant && got.significant && want.kind == got.kind && !want.isText(),
        MOVED);
  }

  /** How far apart two boxes are, along each axis by the best of their starts, centres and ends. */
  static double offset(Box a, Box b) {
    double sum = 0;
    for (Axis axis : Axis.values()) {
      sum +=
          Math.min(
              Math.abs(axis.centre(a) - axis.centre(b)),
              Math.min(
                  Math.abs(axis.start(a) - axis.start(b)), Math.abs(axis.end(a) - axis.end(b))));
    }
    return sum;
  }

  private void round(BiPredicate<Mark, Mark> eligible, Limits limits) {
    List<Mark> gots = pairing.free(pairing.page());
    List<Candidate> candidates = new ArrayList<>();
    for (Mark want : pairing.free(pairing.design())) {
      List<Box> places = null;
      for (Mark got : gots) {
        if (eligible.test(want, got) && !isCanvas(want, got)) {
          List<Box> boxes = new Pair(want, got, null, true).boxes();
          if (fits(boxes.getFirst(), boxes.get(1), limits)) {
            places = places == null ? pairing.expect(want.box()) : places;
            cost(want, got, boxes, places, limits)
                .ifPresent(cost -> candidates.add(new Candidate(want, got, cost)));
          }
        }
      }
    }
    candidates.sort(Comparator.comparingDouble(Candidate::cost));
    Set<Mark> used = new HashSet<>();
    for (Candidate best : candidates) {
      if (!used.contains(best.want) && !used.contains(best.got)) {
        boolean rivalled =
            candidates.stream()
                .takeWhile(other -> other.cost < best.cost + MARGIN)
                .anyMatch(other ->
                    (other.want == best.want && other.got != best.got && !used.contains(other.got))
                        || (other.got == best.got
                            && other.want != best.want
                            && !used.contains(other.want)));
        used.add(best.want);
        used.add(best.got);
        pairing.add(new Pair(best.want, best.got, null, !rivalled && !limits.equals(MOVED)));
      }
    }
  }

  private Optional<Double> cost(
      Mark want, Mark got, List<Box> boxes, List<Box> places, Limits limits) {
    double dx = boxes.getFirst().x() - want.box().x();
    double dy = boxes.getFirst().y() - want.box().y();
    double offset = Double.POSITIVE_INFINITY;
    for (Box place : places) {
      Box moved =
          new Box(
              place.x() + dx, place.y() + dy, boxes.getFirst().width(), boxes.getFirst().height());
      offset = Math.min(offset, offset(moved, boxes.get(1)));
    }
    if (want.isText()) {
      return offset <= limits.offset
          ? Optional.of(offset + Math.abs(want.box().y() - got.box().y()) / 1000)
          : Optional.empty();
    }
    if (offset > limits.offset
        && !held(want, Pairing.Landmark::want).intersects(held(got, Pairing.Landmark::got))) {
      return Optional.empty();
    }
    BitSet shared = (BitSet) held(want, Pairing.Landmark::want).clone();
    BitSet either = (BitSet) shared.clone();
    shared.and(held(got, Pairing.Landmark::got));
    either.or(held(got, Pairing.Landmark::got));
    double overlap = either.isEmpty() ? 0 : (double) shared.cardinality() / either.cardinality();
    // The same words inside settle it, wherever the box has gone.
    boolean acceptable =
        overlap >= 0.5
            || (offset <= limits.offset
                && (either.cardinality() <= 1 || want.isPicture() || limits.equals(EXACT)));
    double cost =
        Pair.misfit(boxes.getFirst(), boxes.get(1))
            + Math.min(offset, limits.offset)
            + (either.isEmpty() ? 0 : 40 * (1 - overlap));
    return acceptable ? Optional.of(cost + unlikeness(want, got)) : Optional.empty();
  }

  /** Decides between boxes that lie on one another. */
  private static double unlikeness(Mark want, Mark got) {
    boolean sameFill = Paint.fill(want.subject()).distance(Paint.fill(got.subject())) < MARGIN;
    return isImage(want) == isImage(got) && (sameFill || isImage(want)) ? 0 : MARGIN;
  }

  private static boolean isImage(Mark mark) {
    return mark.isPicture() || mark.hasImage();
  }

  private static boolean fits(Box want, Box got, Limits limits) {
    return fits(want.width(), got.width(), limits) && fits(want.height(), got.height(), limits);
  }

  private static boolean fits(double want, double got, Limits limits) {
    return Math.abs(want - got) <= Math.max(limits.pixels, limits.share * Math.max(want, got));
  }

  /** A frame as wide as the page is the page, whichever of its wrappers has the background. */
  private boolean isCanvas(Mark want, Mark got) {
    Mark page = pairing.page().all().getFirst();
    return got == page
        || (want == pairing.design().all().getFirst()
            && (!got.significant
                || got.outer().tag().equals("body")
                || got.box().width() >= page.box().width() - 1));
  }

  /** Which of the paired texts lie in a mark. */
  private BitSet held(Mark mark, Function<Pairing.Landmark, Box> side) {
    return held.computeIfAbsent(
        mark,
        _ -> {
          BitSet inside = new BitSet();
          for (int i = 0; i < words.size(); i++) {
            Box text = side.apply(words.get(i));
            inside.set(i, mark.box().intersection(text).area() > text.area() / 2);
          }
          return inside;
        });
  }
}
