package dev.specgate.engine.design.verify;

import dev.specgate.engine.cause.Cause;
import dev.specgate.engine.design.Design;
import dev.specgate.engine.design.mark.Lineage;
import dev.specgate.engine.design.mark.Mark;
import dev.specgate.engine.design.mark.Marks;
import dev.specgate.engine.design.mark.Paint;
import dev.specgate.engine.design.pair.Pair;
import dev.specgate.engine.design.pair.Pairing;
import dev.specgate.engine.result.Delta;
import dev.specgate.engine.result.Severity;
import dev.specgate.engine.tolerance.Colour;
import dev.specgate.engine.tolerance.Scale;
import dev.specgate.engine.tree.Box;
import dev.specgate.engine.tree.Node;
import dev.specgate.engine.tree.Property;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Compares the pixels of what cannot be measured: gradients, images and icons, each by itself. */
record PixelPass(Pairing pairing, Absences absences, Differences differences) {
  /** Larger things are compared on a grid of this many cells a side. */
  private static final int GRID = 64;

  /** The share of a thing's painted cells that must differ plainly. */
  private static final double SHARE = 0.06;

  private static final int FEWEST_CELLS = 4;

  /** Two renderers give a fine line more or less ink, by this share of its contrast. */
  private static final double EDGE_NOISE = 0.2;

  /** Takes the page's picture at once, and compares in the background, where it adds nothing. */
  CompletableFuture<List<Cause>> start(Design.Render render, Supplier<byte[]> pagePicture) {
    List<Pair> pairs =
        Stream.concat(frame().stream(), pairing.pairs().stream())
            .filter(this::needsPixels)
            .toList();
    if (pairs.isEmpty()) {
      return CompletableFuture.completedFuture(List.of());
    }
    byte[] png = pagePicture.get();
    return CompletableFuture.supplyAsync(() -> {
      Patch.Picture design =
          Patch.Picture.of(render.png(), pairing.design().all().getFirst().box().width());
      Patch.Picture page = new Patch.Picture(Patch.Picture.of(png, 1).image(), 1);
      return pairs.stream().flatMap(pair -> compare(pair, design, page).stream()).toList();
    });
  }

  /** A frame's own gradient lies on whichever element behind all of the content has a fill. */
  private Optional<Pair> frame() {
    Mark frame = pairing.design().all().getFirst();
    return pairing
        .frame()
        .or(() ->
            pairing.page().all().stream()
                .filter(mark ->
                    frame.hasImage()
                        && mark.filled().isPresent()
                        && Pair.misfit(mark.box(), frame.box()) < 0.05 * frame.box().height())
                .reduce((under, over) -> over)
                .map(mark -> new Pair(frame, mark, null, true)));
  }

  /** What measuring has found wrong already would only be reported twice. */
  private boolean needsPixels(Pair pair) {
    boolean unmeasurable =
        pair.hasPicture()
            || pair.want().hasImage()
            || pair.got().hasImage()
            || absences.isComposite(pair);
    List<Node> nodes = pair.got().nodes.stream().map(Node::element).toList();
    return unmeasurable
        && !pair.isText()
        && !pair.got().subject().value(Property.IMAGE).equals(Node.MASKED)
        && !differences.blames(
            nodes,
            property -> property.matches("background.*|color|fill|stroke|width|height|.*radius"))
        && !differences.blames(
            Lineage.of(pair.got().outer()), property -> property.equals("opacity"))
        && (pair.want().filled().isPresent()
            || differences.tolerates(
                Scale.COLOR,
                Paint.behind(pair.want().outer()).distance(Paint.behind(pair.got().outer()))));
  }

  private Optional<Cause> compare(Pair pair, Patch.Picture design, Patch.Picture page) {
    Pairing.Landmark boxes = pairing.landmark(pair);
    Box want = boxes.want();
    Box got = boxes.got();
    if (want.area() < FEWEST_CELLS || got.area() < FEWEST_CELLS) {
      return Optional.empty();
    }
    int columns = (int) Math.min(GRID, Math.ceil(want.width()));
    int rows = (int) Math.min(GRID, Math.ceil(want.height()));
    Colour backdrop = Paint.behind(pair.got().outer());
    Patch wanted = new Patch(design, want, columns, rows, backdrop);
    Patch found = new Patch(page, got, columns, rows, backdrop);
    List<Box> wantMasks = masks(pair, true);
    List<Box> gotMasks = masks(pair, false);
    double give =
        pair.hasPicture() || absences.isComposite(pair)
            ? EDGE_NOISE * Math.min(wanted.sharpness(), found.sharpness())
            : 0;
    int painted = 0;
    List<Double> distances = new ArrayList<>();
    for (int cell = 0; cell < columns * rows; cell++) {
      int column = cell % columns;
      int row = cell / columns;
      if (isHidden(cell(want, column, row, columns, rows), wantMasks, design)
          || isHidden(cell(got, column, row, columns, rows), gotMasks, page)) {
        continue;
      }
      Colour a = wanted.at(column, row);
      Colour b = found.at(column, row);
      painted += isNear(a, backdrop) && isNear(b, backdrop) ? 0 : 1;
      if (!isNear(a, b)
          && (isPlain(a, found.nearest(a, column, row, give))
              || isPlain(b, wanted.nearest(b, column, row, give)))) {
        distances.add(a.distance(b));
      }
    }
    if (distances.size() < Math.max(FEWEST_CELLS, SHARE * painted)) {
      return Optional.empty();
    }
    return Optional.of(
        cause(
            pair,
            distances.stream().mapToDouble(d -> d).average().orElseThrow(),
            distances.size() > painted / 3));
  }

  private static Cause cause(Pair pair, double distance, boolean widely) {
    Node layer = pair.want().subject();
    Node element = pair.got().subject();
    String want = layer.value(Property.BACKGROUND_IMAGE);
    String got = element.value(Property.BACKGROUND_IMAGE);
    boolean gradient =
        !pair.hasPicture() && (want.contains("gradient") || got.contains("gradient"));
    return new Cause(
        layer,
        element,
        gradient ? Property.BACKGROUND_IMAGE.css() : Property.IMAGE.css(),
        gradient
            ? want
            : "layer \""
                + Design.name(pair.want().outer())
                + "\" ("
                + Design.id(pair.want().outer())
                + ")",
        gradient ? got : "another picture",
        new Delta(distance, Delta.Unit.DELTA_E),
        widely ? Severity.HIGH : Severity.MEDIUM,
        Set.of(),
        "Its pixels differ from Figma's render.");
  }

  /** Text is never compared by pixels, and what else lies on top is judged by itself. */
  private List<Box> masks(Pair pair, boolean inDesign) {
    Marks side = inDesign ? pairing.design() : pairing.page();
    Mark own = inDesign ? pair.want() : pair.got();
    Set<Mark> judged =
        pairing.pairs().stream()
            .map(other -> inDesign ? other.want() : other.got())
            .collect(Collectors.toSet());
    int index = side.all().indexOf(own);
    return Stream.concat(
            side.ignored().stream(),
            IntStream.range(0, side.all().size())
                .filter(i -> i != index)
                .filter(i ->
                    side.all().get(i).isText() || (i > index && judged.contains(side.all().get(i))))
                .mapToObj(side.all()::get)
                .filter(mark -> mark.significant)
                .map(Mark::box))
        .filter(box -> box.intersection(own.box()).area() > 0)
        .map(box -> box.grown(1))
        .toList();
  }

  /** A cell with the neighbours that its blur takes in. */
  private static Box cell(Box whole, int column, int row, int columns, int rows) {
    double width = whole.width() / columns;
    double height = whole.height() / rows;
    return new Box(
            whole.x() + (column - 1) * width, whole.y() + (row - 1) * height, 3 * width, 3 * height)
        .intersection(whole);
  }

  private static boolean isHidden(Box cell, List<Box> masks, Patch.Picture picture) {
    for (Box mask : masks) {
      if (mask.intersection(cell).area() > 0) {
        return true;
      }
    }
    return !picture.bounds().grown(0.5).contains(cell);
  }

  private boolean isPlain(Colour a, Colour b) {
    return !isNear(a, b)
        && differences.classify(Scale.COLOR, a.distance(b)).equals(Optional.of(Severity.HIGH));
  }

  /** Spares the dear colour distance for cells that are as good as equal. */
  private static boolean isNear(Colour a, Colour b) {
    return Math.abs(a.red() - b.red())
            + Math.abs(a.green() - b.green())
            + Math.abs(a.blue() - b.blue())
        < 4 / 255.0;
  }
}
