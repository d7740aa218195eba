package dev.specgate.engine.paint;

import dev.specgate.engine.Fault;
import dev.specgate.engine.paint.PixelChange.Amount;
import dev.specgate.engine.paint.PixelChange.Degree;
import dev.specgate.engine.tree.Box;
import dev.specgate.engine.tree.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Compares one screenshot with its counterpart, region by region: pixel by pixel where both sides
 * have pixels, and else by their prints.
 */
final class ViewComparison {
  private final View want;
  private final View got;
  private final int slack;
  private final List<Region> regions;
  private final @Nullable List<RegionPrint> wantPrints;
  private final @Nullable Pixels wantPixels;
  private final @Nullable Pixels gotPixels;

  /** Where the new side is a lock too: its regions, by their corner and size. */
  private final Map<List<Integer>, PrintedRegion> gotRegions = new HashMap<>();

  private record PrintedRegion(Region region, RegionPrint print) {}

  ViewComparison(View want, View got, int slack) {
    this.want = want;
    this.got = got;
    this.slack = slack;
    this.regions = Regions.of(want.base, want.viewpoint);
    this.wantPrints = want.stored == null ? null : printsOf(want.stored, regions);
    this.wantPixels = want.pixels.get().orElse(null);
    this.gotPixels = got.pixels.get().orElse(null);
    if (gotPixels == null && got.stored != null) {
      List<Region> own = Regions.of(got.base, got.viewpoint);
      List<RegionPrint> prints = printsOf(got.stored, own);
      for (int i = 0; i < own.size(); i++) {
        gotRegions.put(boundsOf(own.get(i)), new PrintedRegion(own.get(i), prints.get(i)));
      }
    }
  }

  /**
   * Adds what differs to both lists. For {@code afterMoving}, a region that differs where it was is
   * looked for where {@code shifts} says that its node went.
   */
  void compare(
      Function<Node, Offset> shifts, List<PixelChange> inPlace, List<PixelChange> afterMoving) {
    for (int index = 0; index < regions.size(); index++) {
      List<PixelChange> here = changes(index, Offset.NONE);
      inPlace.addAll(here);
      if (here.isEmpty()) {
        continue;
      }
      Region region = regions.get(index);
      if (!want.viewpoint.scroll().equals(got.viewpoint.scroll())) {
        afterMoving.add(change(region, region.rectangles(), Offset.NONE, Amount.UNKNOWN));
        continue;
      }
      // The view of a scrolling box has already moved along with that box.
      Offset shift = want.viewpoint.isOfPage() ? shifts.apply(region.owner) : Offset.NONE;
      afterMoving.addAll(shift.equals(Offset.NONE) ? here : changes(index, shift));
    }
  }

  private List<PixelChange> changes(int index, Offset shift) {
    Region region = regions.get(index);
    RegionPrint locked = wantPrints == null ? null : wantPrints.get(index);
    // A merge can leave a lock beside the picture of another, which is then of no use.
    if (wantPixels != null
        && gotPixels != null
        && region.fits(gotPixels, shift)
        && !PixelCells.areSame(region, wantPixels, gotPixels, shift)
        && (locked == null
            || locked.isIdenticalTo(RegionPrint.of(region, wantPixels, Offset.NONE)))) {
      List<PixelChange> changes = new ArrayList<>();
      PixelCells.compare(
          region,
          wantPixels,
          gotPixels,
          shift,
          slack,
          (box, amount) -> changes.add(change(region, List.of(box), shift, amount)));
      return List.copyOf(changes);
    }
    Optional<RegionPrint> now = gotPrint(region, shift);
    if (now.isEmpty()) {
      return List.of(change(region, region.rectangles(), shift, Amount.UNKNOWN));
    }
    return locked == null || locked.isIdenticalTo(now.get())
        ? List.of()
        : List.of(change(region, region.rectangles(), shift, amount(region, locked, now.get())));
  }

  private Optional<RegionPrint> gotPrint(Region region, Offset shift) {
    if (gotPixels != null) {
      return region.fits(gotPixels, shift)
          ? Optional.of(RegionPrint.of(region, gotPixels, shift))
          : Optional.empty();
    }
    return Optional.ofNullable(gotRegions.get(boundsOf(region)))
        .filter(twin -> shift.equals(Offset.NONE) && twin.region.hasShapeOf(region))
        .map(PrintedRegion::print);
  }

  private Amount amount(Region region, RegionPrint was, RegionPrint is) {
    double levels = was.levelsFrom(is);
    // Moving swaps only the pixels along the edges, which bounds what it does to the mean.
    double edgeShare =
        region.rectangles().stream().mapToDouble(box -> box.width() + box.height()).sum()
            / region.rectangles().stream().mapToDouble(Box::area).sum();
    Degree degree =
        levels <= RegionPrint.ROUNDING
            ? Degree.FAINT
            : Pixels.levelsBetween(was.meanColour(), is.meanColour())
                    > RegionPrint.ROUNDING + 255 * slack * edgeShare
                ? Degree.STARK
                : Degree.VISIBLE;
    return new Amount(degree, levels, was.meanColour(), is.meanColour());
  }

  private PixelChange change(Region region, List<Box> area, Offset shift, Amount amount) {
    Offset corner = Offset.between(new Box(0, 0, 0, 0), want.viewpoint.area());
    return new PixelChange(
        region.owner,
        area.stream().map(corner::applyTo).toList(),
        want.viewpoint.scroll(),
        want.viewpoint.isOfPage()
            ? shift
            : Offset.between(want.viewpoint.area(), got.viewpoint.area()),
        amount);
  }

  private static List<Integer> boundsOf(Region region) {
    return List.of(region.left, region.top, region.right, region.bottom);
  }

  private static List<RegionPrint> printsOf(Fingerprint.Entry entry, List<Region> regions) {
    List<RegionPrint> prints;
    try {
      prints = entry.prints();
    } catch (IllegalArgumentException damaged) {
      prints = List.of();
    }
    if (prints.size() != regions.size()) {
      throw Fault.lock(
          "The lock's \"paint\" does not belong to its elements, as after a merge by hand."
              + " Restore it from git, or replace it with: specgate accept --reason \"<why>\"");
    }
    return prints;
  }
}
