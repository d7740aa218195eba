package dev.specgate.engine.design.verify;

import static java.util.Objects.requireNonNullElse;

import dev.specgate.engine.Fault;
import dev.specgate.engine.cause.Axis;
import dev.specgate.engine.cause.Cause;
import dev.specgate.engine.design.Brief;
import dev.specgate.engine.design.Design;
import dev.specgate.engine.design.mark.Lineage;
import dev.specgate.engine.design.mark.Mark;
import dev.specgate.engine.design.mark.Paint;
import dev.specgate.engine.design.pair.Item;
import dev.specgate.engine.design.pair.Keys;
import dev.specgate.engine.design.pair.Pair;
import dev.specgate.engine.design.pair.Pairing;
import dev.specgate.engine.port.LivePage;
import dev.specgate.engine.result.Delta;
import dev.specgate.engine.result.Severity;
import dev.specgate.engine.tolerance.Css;
import dev.specgate.engine.tolerance.Scale;
import dev.specgate.engine.tree.Box;
import dev.specgate.engine.tree.Names;
import dev.specgate.engine.tree.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A design against a node tree. It needs no browser, so the tree may come from anywhere. */
public final class DesignComparison {
  /**
   * How much of the design was compared.
   *
   * @param significant the layers that paint something: texts, pictures, boxes and dividers
   * @param keyed those of the compared that a key led to
   */
  public record Coverage(int significant, int compared, int keyed) {}

  private final Design design;
  private final Node root;
  private final Pairing pairing;
  private final Differences differences;
  private final Absences absences;
  private final Surfaces surfaces;
  private final List<String> notices = new ArrayList<>();

  private DesignComparison(Design design, Node root, Brief brief) {
    Keys keys = Keys.of(brief.map(), design.root(), root);
    this.design = design;
    this.root = root;
    this.pairing = new Pairing(design, root, brief, keys);
    this.differences = new Differences(brief.profile());
    this.surfaces = new Surfaces(differences, pairing);
    this.absences = new Absences(pairing, keys, differences, surfaces);
    for (Keys.Key key : keys.resolved()) {
      if (key.layer().tag().equals(Design.TEXT)
          && key.element().flatten().stream().noneMatch(Node::isText)
          && !key.element().isHidden()) {
        differences.differ(
            key.layer(),
            key.element(),
            "presence",
            Names.excerpt(key.layer()),
            "no text",
            Severity.HIGH);
      }
    }
  }

  /**
   * Measures. In {@code root}, text is a child of its element and has the box of its glyphs, and an
   * element with a key of the brief's map is held against that key's layer.
   */
  public static DesignComparison of(Design design, Node root, Brief brief) {
    DesignComparison comparison = new DesignComparison(design, root, brief);
    comparison.paint();
    comparison.place();
    comparison.absences.report(!brief.map().isEmpty());
    return comparison;
  }

  /**
   * Adds what takes a browser: the values that are variables in the design and literals in the
   * page's CSS and, with {@code pixels}, what only a picture shows.
   */
  public DesignComparison with(LivePage page, boolean pixels) {
    Design.Render render = design.render();
    CompletableFuture<List<Cause>> pictures =
        pixels && render != null
            ? new PixelPass(pairing, absences, differences)
                .start(render, () -> page.picture().png())
            : CompletableFuture.completedFuture(List.of());
    new TokenCheck(design, differences, page).run(pairing.pairs()).ifPresent(notices::add);
    try {
      pictures.join().forEach(differences::add);
    } catch (CompletionException e) {
      throw e.getCause() instanceof Fault fault ? fault : e;
    }
    return this;
  }

  /** The gravest first. */
  public List<Cause> causes() {
    return differences.all();
  }

  public Coverage coverage() {
    List<Pair> counted = pairing.pairs().stream().filter(pair -> pair.want().significant).toList();
    int compared = counted.size() + absences.absorbed().size();
    return new Coverage(
        compared + absences.missing().size(),
        compared,
        (int) counted.stream().filter(pair -> pair.carrier() != null).count());
  }

  /** Where the design came from, how much of it was compared, and what was allowed for. */
  public List<String> notices() {
    Coverage coverage = coverage();
    String covered =
        "Design coverage: "
            + coverage.compared
            + " of "
            + coverage.significant
            + " significant layers compared, "
            + coverage.keyed
            + " by key.";
    return Stream.of(design.notices(), notices, List.of(covered)).flatMap(List::stream).toList();
  }

  public Pairing pairing() {
    return pairing;
  }

  /** The significant layers that nothing on the page stands for. */
  public List<Mark> missing() {
    return absences.missing();
  }

  /** The significant layers that are judged as part of something else. */
  public List<Mark> absorbed() {
    return absences.absorbed();
  }

  private void paint() {
    for (Pair pair : pairing.pairs()) {
      if (pair.isText()) {
        new Typography(differences).compare(pair);
      } else if (pair.want().significant || pair.got().significant) {
        surfaces.compare(pair, absences.isComposite(pair));
      }
    }
    new Fallbacks(differences).find(pairing.pairs());
  }

  private void place() {
    Optional<Pair> own = pairing.frame();
    Pair pair =
        own.orElseGet(() ->
            new Pair(
                pairing.design().all().getFirst(), pairing.page().all().getFirst(), null, true));
    Box got = pair.got().box();
    Item frame = new Item(pair, design.root().box(), got, null);
    nest(frame);
    boolean wide = got.width() >= root.box().width() - 1;
    boolean open =
        own.isEmpty()
            || (wide && (got.bottom() >= root.box().bottom() - 1 || !pair.got().significant));
    if (open) {
      canvas(pair.want());
    } else {
      surfaces.compare(pair, false);
    }
    new Leading(differences).settle(frame);
    Box origin = own.isPresent() ? got : FrameShift.origin(frame, differences);
    if (!differences.tolerates(
        Scale.LENGTH, Math.max(Math.abs(origin.x()), Math.abs(origin.y())))) {
      notices.add(
          "The whole frame is shifted by x "
              + Delta.px(Differences.rounded(origin.x())).text()
              + ", y "
              + Delta.px(Differences.rounded(origin.y())).text()
              + ", which was allowed for.");
    }
    if (wide && !differences.tolerates(Scale.LENGTH, frame.growth(Axis.X))) {
      notices.add(
          "The frame is "
              + Css.px(frame.want.width())
              + " wide and the page "
              + Css.px(got.width())
              + ". Give the viewport the frame's width.");
    }
    new Placement(differences, absences).frame(frame, origin, open);
  }

  /** The frame's fill is whatever shows behind all of the content. */
  private void canvas(Mark frame) {
    Optional<Node> fill = frame.filled().filter(layer -> !Paint.hasImage(layer));
    Optional<Node> holder =
        pairing.pairs().stream()
            .map(pair -> requireNonNullElse(pair.got().outer().parent(), root))
            .reduce(Lineage::common);
    if (fill.isPresent() && holder.isPresent() && !isHiddenByContent(frame)) {
      Node inner = pairing.frame().map(pair -> pair.got().subject()).orElse(holder.get());
      Set<Node> paired =
          pairing.pairs().stream()
              .flatMap(pair -> pair.got().nodes.stream())
              .collect(Collectors.toSet());
      Node element =
          Lineage.of(inner).stream()
              .filter(node -> Paint.isFilled(node) && !paired.contains(node))
              .findFirst()
              .orElse(inner);
      if (!Paint.hasImage(element)) {
        surfaces.fill(Inks.Ink.fillOf(fill.get()), Inks.Ink.fillOf(element));
      }
    }
  }

  /** Whether opaque sections leave none of the frame's own fill to be seen. */
  private static boolean isHiddenByContent(Mark frame) {
    return frame.nodes.getLast().children().stream()
            .filter(layer -> Paint.fill(layer).alpha() == 1 || Paint.hasImage(layer))
            .mapToDouble(layer -> layer.box().intersection(frame.box()).area())
            .sum()
        >= 0.999 * frame.box().area();
  }

  /** An unpainted wrapper cannot be seen to be wrong, so only what is in it is placed. */
  private void nest(Item frame) {
    Set<Node> holding = new HashSet<>();
    pairing
        .pairs()
        .forEach(pair -> Lineage.of(pair.got().outer()).stream().skip(1).forEach(holding::add));
    List<Item> items =
        pairing.pairs().stream()
            .filter(pair ->
                pair.want().significant
                    || pair.got().significant
                    || !holding.contains(pair.got().outer()))
            .map(pair -> Item.of(pair, design))
            .toList();
    Map<Node, Item> boxes = new HashMap<>();
    items.stream()
        .filter(item ->
            item.text == null && !item.pair.hasPicture() && item.pair.got().rule().isEmpty())
        .forEach(item -> item.pair.got().nodes.forEach(node -> boxes.put(node, item)));
    for (Item item : items) {
      Lineage.of(item.pair.got().outer()).stream()
          .skip(1)
          .map(boxes::get)
          .filter(holder -> holder != null && holder != item && !isInside(holder, item))
          .findFirst()
          .orElse(frame)
          .children
          .add(item);
    }
  }

  private static boolean isInside(Item inner, Item outer) {
    return outer.children.stream().anyMatch(child -> child == inner || isInside(inner, child));
  }
}
