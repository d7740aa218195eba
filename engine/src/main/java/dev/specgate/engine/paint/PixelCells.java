package dev.specgate.engine.paint;

import dev.specgate.engine.paint.PixelChange.Amount;
import dev.specgate.engine.paint.PixelChange.Degree;
import dev.specgate.engine.tree.Box;
import java.util.Arrays;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Compares a region pixel by pixel, and sums up the differences in small square cells. */
final class PixelCells implements Region.RunVisitor {
  private static final int CELL = 16;
  private static final int CELLS_ACROSS = Region.SIDE / CELL;

  /** Smoothing may move a pixel on an edge by one part in this many of the edge's contrast. */
  private static final int SMOOTHING_SHARE = 16;

  /** So many pixels of a cell that all got lighter, or all darker, have a new colour. */
  private static final int RECOLOURED = 12;

  /** A thin line that moves by part of a pixel loses up to half of its strength. */
  private static final int STARK_LEVELS = 128;

  private final Region region;
  private final Pixels want;
  private final Pixels got;
  private final Offset shift;
  private final int slack;
  private final @Nullable Cell[] cells = new Cell[CELLS_ACROSS * CELLS_ACROSS];

  private static final class Cell {
    int left = Integer.MAX_VALUE;
    int top = Integer.MAX_VALUE;
    int right;
    int bottom;
    int lighterLessDarker;
    Degree degree = Degree.ROUNDED;
    int levels;
    int want;
    int got;
  }

  private PixelCells(Region region, Pixels want, Pixels got, Offset shift, int slack) {
    this.region = region;
    this.want = want;
    this.got = got;
    this.shift = shift;
    this.slack = slack;
  }

  /**
   * Tells {@code found} of each cell that differs.
   *
   * @param slack how many pixels something may move without the change being stark
   */
  static void compare(
      Region region,
      Pixels want,
      Pixels got,
      Offset shift,
      int slack,
      BiConsumer<Box, Amount> found) {
    PixelCells comparing = new PixelCells(region, want, got, shift, slack);
    region.eachRun(comparing);
    for (Cell cell : comparing.cells) {
      if (cell != null) {
        boolean recoloured =
            cell.degree == Degree.FAINT && Math.abs(cell.lighterLessDarker) >= RECOLOURED;
        found.accept(
            new Box(cell.left, cell.top, cell.right - cell.left, cell.bottom - cell.top),
            new Amount(
                recoloured ? Degree.VISIBLE : cell.degree, cell.levels, cell.want, cell.got));
      }
    }
  }

  /** Whether a region that fits both pictures is the same in them. */
  static boolean areSame(Region region, Pixels want, Pixels got, Offset shift) {
    boolean[] same = {true};
    region.eachRun((y, from, to) -> {
      int was = y * want.width();
      int is = (y + shift.y()) * got.width() + shift.x();
      same[0] =
          same[0] && Arrays.equals(want.rgb(), was + from, was + to, got.rgb(), is + from, is + to);
    });
    return same[0];
  }

  @Override
  public void visit(int y, int from, int to) {
    int was = y * want.width();
    int is = (y + shift.y()) * got.width() + shift.x();
    for (int x = from; x < to; x++) {
      if (want.rgb()[was + x] != got.rgb()[is + x]) {
        add(x, y, want.rgb()[was + x], got.rgb()[is + x]);
      }
    }
  }

  private void add(int x, int y, int was, int is) {
    int index = (y - region.top) / CELL * CELLS_ACROSS + (x - region.left) / CELL;
    Cell cell = cells[index];
    if (cell == null) {
      cell = new Cell();
      cells[index] = cell;
    }
    cell.left = Math.min(cell.left, x);
    cell.top = Math.min(cell.top, y);
    cell.right = Math.max(cell.right, x + 1);
    cell.bottom = y + 1;
    int levels = Pixels.levelsBetween(was, is);
    if (levels > cell.levels) {
      cell.levels = levels;
      cell.want = was;
      cell.got = is;
    }
    if (levels <= RegionPrint.ROUNDING || cell.degree == Degree.STARK) {
      return;
    }
    cell.lighterLessDarker += Integer.signum(is - was);
    if (cell.degree != Degree.VISIBLE) {
      cell.degree = levels * SMOOTHING_SHARE > contrast(x, y, was) ? Degree.VISIBLE : Degree.FAINT;
    }
    if (levels > STARK_LEVELS
        && (isUnlikeAllNear(is, want, x, y)
            || isUnlikeAllNear(was, got, x + shift.x(), y + shift.y()))) {
      cell.degree = Degree.STARK;
    }
  }

  /** How far the old pixel differs from its neighbours. */
  private int contrast(int x, int y, int colour) {
    int most = 0;
    for (int i = 0; i < 9; i++) {
      most = Math.max(most, Pixels.levelsBetween(colour, want.at(x - 1 + i % 3, y - 1 + i / 3)));
    }
    return most;
  }

  private boolean isUnlikeAllNear(int colour, Pixels pixels, int x, int y) {
    for (int row = y - slack; row <= y + slack; row++) {
      for (int column = x - slack; column <= x + slack; column++) {
        if (Pixels.levelsBetween(colour, pixels.at(column, row)) <= STARK_LEVELS) {
          return false;
        }
      }
    }
    return true;
  }
}
