package dev.specgate.engine.design.verify;

import dev.specgate.engine.cause.Axis;
import dev.specgate.engine.cause.Cause;
import dev.specgate.engine.design.Design;
import dev.specgate.engine.design.mark.Lineage;
import dev.specgate.engine.design.mark.Mark;
import dev.specgate.engine.design.mark.Marks;
import dev.specgate.engine.design.mark.Rule;
import dev.specgate.engine.design.mark.Wording;
import dev.specgate.engine.design.pair.Item;
import dev.specgate.engine.design.pair.Keys;
import dev.specgate.engine.design.pair.Pair;
import dev.specgate.engine.design.pair.Pairing;
import dev.specgate.engine.result.Severity;
import dev.specgate.engine.tolerance.Scale;
import dev.specgate.engine.tree.Box;
import dev.specgate.engine.tree.Names;
import dev.specgate.engine.tree.Node;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Accounts for the marks that have no partner, and for the room that they take or leave. */
final class Absences {
  /** Up to this size, a control may be drawn with any number of parts. */
  private static final double CONTROL = 64;

  private final Pairing pairing;
  private final Keys keys;
  private final Differences differences;
  private final List<Mark> missing;
  private final List<Mark> extra;
  private final Set<Pair> composites = new HashSet<>();
  private final List<Mark> absorbed = new ArrayList<>();
  private final Map<Mark, Node> standIns = new HashMap<>();

  Absences(Pairing pairing, Keys keys, Differences differences, Surfaces surfaces) {
    this.pairing = pairing;
    this.keys = keys;
    this.differences = differences;
    this.missing = significant(pairing.design());
    this.extra = significant(pairing.page());
    pairing.pairs().stream().filter(Pair::hasPicture).forEach(this::gather);
    pairing.pairs().forEach(this::absorb);
    List<Rule> pageRules = pairing.page().rules();
    for (Mark mark : List.copyOf(missing)) {
      List<Box> places = pairing.expect(mark.box());
      // A divider may be the border of a neighbour.
      Optional<Rule> rule = mark.rule();
      Optional<Rule> border =
          rule.flatMap(want ->
              pairing.expect(want.box()).stream()
                  .flatMap(place ->
                      pageRules.stream()
                          .filter(got -> got.across() == want.across() && got.isAt(place)))
                  .findFirst());
      border.ifPresent(got -> surfaces.rules(rule.orElseThrow(), got));
      if (border.isPresent()
          || pairing.page().ignored().stream()
              .anyMatch(box -> box.grown(2).contains(places.getFirst()))) {
        missing.remove(mark);
        absorbed.add(mark);
      }
    }
    List<Box> drawn =
        pairing.design().rules().stream()
            .flatMap(rule -> pairing.expect(rule.box()).stream())
            .toList();
    extra.removeIf(
        mark -> mark.rule().filter(rule -> drawn.stream().anyMatch(rule::isAt)).isPresent());
    extra.removeIf(mark -> mark.subject().tag().equals("::marker"));
    List<Box> frame = pairing.expect(pairing.design().all().getFirst().box());
    extra.removeIf(mark ->
        mark.box().area() > 0.8 * frame.getFirst().area()
            || frame.getFirst().intersection(mark.box()).area() == 0);
  }

  /** The significant layers that nothing on the page stands for. */
  List<Mark> missing() {
    return missing;
  }

  /** The significant layers that are judged as part of something else. */
  List<Mark> absorbed() {
    return absorbed;
  }

  /** Whether one side draws with several marks what the other draws with fewer. */
  boolean isComposite(Pair pair) {
    return composites.contains(pair);
  }

  /** Whether the space holds something that cannot be compared, so that its size means nothing. */
  boolean excuse(Link link) {
    Box want = link.strip(true);
    Box got = link.strip(false);
    return pairing.design().ignored().stream().anyMatch(box -> isIn(box, want))
        || pairing.page().ignored().stream().anyMatch(box -> isIn(box, got))
        || (within(missing, want).anyMatch(Mark::isText)
            && within(extra, got).anyMatch(Mark::isText));
  }

  /** Whether a slip is the room of something that came or went, which is then named for it. */
  boolean blame(Link slip) {
    boolean went = slip.excess() < 0;
    // The link may start at a neighbour of what went, beside it.
    Box strip = slip.strip(went);
    Box reach =
        slip.axis() == Axis.Y && went
            ? strip.union(new Box(strip.x(), strip.bottom() + slip.excess(), 0, 0))
            : strip;
    Optional<Mark> culprit =
        within(went ? missing : extra, reach)
            .filter(mark ->
                slip.axis().size(mark.rule().map(Rule::box).orElse(mark.box())) * 0.9
                    <= Math.abs(slip.excess()))
            .max(Comparator.comparingDouble(mark -> mark.box().area()))
            .or(() -> recentring(slip));
    Severity severity = differences.classify(Scale.LENGTH, slip.excess()).orElse(Severity.LOW);
    culprit.ifPresent(mark ->
        differences.add(missing.contains(mark) ? went(mark, severity) : came(mark, severity)));
    return culprit.isPresent();
  }

  /** A centred row moves by half the room of what it lost or gained further on. */
  private Optional<Mark> recentring(Link slip) {
    Item item = slip.after();
    if (item == null || slip.axis() != Axis.X) {
      return Optional.empty();
    }
    boolean went = slip.excess() > 0;
    Box own = went ? item.want : item.got;
    double room = 2 * Math.abs(slip.excess());
    return within(went ? missing : extra, went ? slip.container().want : slip.container().got)
        .filter(mark -> Axis.Y.overlap(mark.box(), own) > 0 && mark.box().x() >= own.right())
        .filter(mark -> mark.box().width() <= room + 1 && room <= mark.box().width() + CONTROL)
        .findFirst();
  }

  /**
   * With a map, what it leaves out only informs. With none, the whole design is asked for, and a
   * layer is missing when the page has nothing else in its place.
   */
  void report(boolean mapped) {
    keys.broken().forEach(differences::add);
    for (Mark mark : outermost(missing)) {
      Box place = pairing.expect(mark.box()).getFirst();
      boolean replaced =
          extra.stream()
              .anyMatch(other ->
                  other.box().intersection(place).area() > 0
                      && (other.isText() || !mark.isText() || other.isPicture()));
      differences.add(went(mark, mapped || replaced ? Severity.LOW : Severity.HIGH));
    }
    outermost(extra).forEach(mark -> differences.add(came(mark, Severity.LOW)));
  }

  /** A drawing may be exported whole or in pieces, so the pieces around one count with it. */
  private void gather(Pair pair) {
    List<Box> boxes = pair.boxes();
    double shortfall =
        Math.max(
            Math.abs(boxes.getFirst().width() - boxes.get(1).width()),
            Math.abs(boxes.getFirst().height() - boxes.get(1).height()));
    boolean pageInPieces = boxes.get(1).area() < boxes.getFirst().area();
    Mark piece = pageInPieces ? pair.got() : pair.want();
    List<Mark> loose = pageInPieces ? extra : missing;
    List<Mark> others =
        loose.stream()
            .filter(mark -> !mark.isText() && piece.box().grown(shortfall + 1).contains(mark.box()))
            .toList();
    Box whole = others.stream().map(Mark::box).reduce(piece.box(), Box::union);
    if (Pair.misfit(whole, boxes.get(pageInPieces ? 0 : 1))
        < Pair.misfit(boxes.getFirst(), boxes.get(1)) - 1) {
      piece.boxes.addFirst(whole);
      loose.removeAll(others);
      absorbed.addAll(pageInPieces ? List.of() : others);
    }
  }

  private void absorb(Pair pair) {

    Box want = pair.want().box();
    boolean small = Math.max(want.width(), want.height()) <= CONTROL;
    if (pair.isText() || !(small || pair.hasPicture() || pair.got().hasImage())) {
      return;
    }
    // A part can be missing only where the page shows no sign of drawing it another way.
    boolean drawnOtherwise = pair.got().isPicture() || pair.got().hasImage();
    List<Mark> parts =
        within(missing, want)
            .filter(part ->
                (drawnOtherwise && (!part.isText() || pair.got().isPicture()))
                    || (small && !part.isText()))
            .toList();
    List<Mark> others =
        within(extra, pair.got().box())
            .filter(part -> !part.isText() && (small || pair.want().isPicture()))
            .toList();
    if (!parts.isEmpty() || !others.isEmpty()) {
      composites.add(pair);
      missing.removeAll(parts);
      absorbed.addAll(parts);
      extra.removeAll(others);
    }
  }

  private Cause went(Mark mark, Severity severity) {
    Node layer = mark.subject();
    // A key that is gone has been reported, for its layer and all that is in it.
    return Lineage.of(layer).stream()
        .map(keys.absent()::get)
        .filter(Objects::nonNull)
        .findFirst()
        .orElseGet(() ->
            new Cause(
                standIns.computeIfAbsent(mark, Absences::standIn),
                null,
                "presence",
                "present",
                "missing",
                null,
                severity,
                Set.of(),
                "Nothing on the page stands for this layer. Build it, or list it under \"figma.ignore\"."));
  }

  private static Node standIn(Mark mark) {
    Node layer = mark.isText() || mark.isPicture() ? mark.outer().element() : mark.subject();
    String name =
        Names.shorten(Wording.oneLine(mark.isText() ? mark.text() : Design.name(layer)), 40);
    return Keys.standIn(
        "\"" + name + "\" (" + Design.id(layer) + ")", "figma:" + Design.id(layer), mark.box());
  }

  private static Cause came(Mark mark, Severity severity) {
    return new Cause(
        null,
        mark.subject(),
        "presence",
        "absent",
        "present",
        null,
        severity,
        Set.of(),
        "The design has nothing like it here.");
  }

  private List<Mark> significant(Marks side) {
    return pairing.free(side).stream()
        .filter(mark -> mark.significant && mark != side.all().getFirst())
        .collect(Collectors.toCollection(ArrayList::new));
  }

  private static List<Mark> outermost(List<Mark> marks) {
    return marks.stream()
        .filter(mark ->
            marks.stream()
                .takeWhile(other -> other != mark)
                .noneMatch(other -> other.box().contains(mark.box())))
        .toList();
  }

  private static Stream<Mark> within(List<Mark> marks, Box area) {
    return marks.stream().filter(mark -> isIn(mark.rule().map(Rule::box).orElse(mark.box()), area));
  }

  private static boolean isIn(Box box, Box area) {
    return box.intersection(area).area() > 0.7 * box.area();
  }
}
