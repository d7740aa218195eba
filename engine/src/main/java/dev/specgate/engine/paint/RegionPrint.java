package dev.specgate.engine.paint;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Base64;
import java.util.HexFormat;

/**
 * Twelve bytes that stand for the pixels of a region.
 *
 * <p>The hash tells whether any pixel differs. The rest tells whether that is more than rounding.
 * The mean colour shows a broad change. Each sum adds up the steps between neighbouring pixels,
 * with a sign that is random but fixed for each place. Errors of one level cancel out in it, while
 * an edge that came, went or moved does not.
 *
 * @param hash 24 bits; {@link #FLAT} for a region of one colour
 * @param scale the sums are stored in units of 2 to this power, and wrap round at 256 units
 * @param noise how far rounding alone may move a sum. A lock keeps only the scale that follows from
 *     it.
 */
@SuppressWarnings("ArrayRecordComponent")
record RegionPrint(int hash, int meanColour, int scale, double noise, int[] sums) {
  /** Two processors round a blend, a gradient or a scaled image up to this many levels apart. */
  static final int ROUNDING = 2;

  private static final int FLAT = -1;
  private static final int SUMS = 5;
  private static final int BYTES = 7 + SUMS;

  /** The noise that is allowed in a sum is about this many of its stored units. */
  private static final int UNITS_OF_NOISE = 8;

  static RegionPrint flat(int colour) {
    return of(FLAT, colour, 0, new int[SUMS]);
  }

  /** Of the pixels that lie {@code shift} away from the region, which must fit. */
  static RegionPrint of(Region region, Pixels pixels, Offset shift) {
    Summing summing = new Summing(region, pixels, shift);
    region.eachRun(summing);
    return summing.print();
  }

  /** Reads what {@link #text} wrote. Throws an {@link IllegalArgumentException} for other text. */
  static RegionPrint parse(String text) {
    if (text.length() == 6) {
      return flat(HexFormat.fromHexDigits(text));
    }
    ByteBuffer bytes = ByteBuffer.wrap(Base64.getUrlDecoder().decode(text));
    if (bytes.remaining() != BYTES || bytes.get(3) < 0 || bytes.get(3) > 16) {
      throw new IllegalArgumentException("Not the print of a region");
    }
    int[] sums = new int[SUMS];
    Arrays.setAll(sums, i -> bytes.get(7 + i) << bytes.get(3));
    return new RegionPrint(
        bytes.getInt(0) >>> 8,
        bytes.getInt(4) >>> 8,
        bytes.get(3),
        UNITS_OF_NOISE << bytes.get(3),
        sums);
  }

  String text() {
    if (hash == FLAT) {
      return HexFormat.of().toHexDigits(meanColour).substring(2);
    }
    ByteBuffer bytes = ByteBuffer.allocate(BYTES).putInt(hash << 8 | scale).putInt(meanColour << 8);
    for (int i = 0; i < SUMS; i++) {
      bytes.put(7 + i, (byte) Math.round((double) sums[i] / (1 << scale)));
    }
    return Base64.getUrlEncoder().encodeToString(bytes.array());
  }

  boolean isIdenticalTo(RegionPrint other) {
    return hash == other.hash && meanColour == other.meanColour;
  }

  /** About how many levels the pixels differ by. Up to {@link #ROUNDING}, it is only noise. */
  double levelsFrom(RegionPrint other) {
    int wrap = 256 << Math.min(scale, other.scale);
    double squares = 0;
    for (int i = 0; i < SUMS; i++) {
      squares += Math.pow(Math.floorMod(sums[i] - other.sums[i] + wrap / 2, wrap) - wrap / 2.0, 2);
    }

    return Math.max(
        Pixels.levelsBetween(meanColour, other.meanColour),
        ROUNDING * Math.sqrt(squares / SUMS) / Math.min(noise, other.noise));
  }

  /** Random errors in n steps add up to the root of n. The constant allows for smoothed corners. */
  private static RegionPrint of(int hash, int meanColour, int steps, int[] sums) {
    double noise = 64 + 2.5 * Math.sqrt(steps);
    int scale = Integer.SIZE - Integer.numberOfLeadingZeros((int) (noise / UNITS_OF_NOISE) - 1);
    return new RegionPrint(hash, meanColour, scale, noise, sums);
  }

  /** Adds up a region's pixels, one run after another. */
  private static final class Summing implements Region.RunVisitor {
    private final Region region;
    private final Pixels pixels;
    private final Offset shift;

    /** For each column, the last row in which the region had a pixel. */
    private final int[] lastRow = new int[Region.SIDE];

    /** The steps so far, by the signs that they have in the sums: one bit for each sum. */
    private final int[] stepsBySigns = new int[1 << SUMS];

    private long red;
    private long green;
    private long blue;
    private long hash;
    private int count;
    private int steps;
    private int bitsSet;
    private int bitsAlwaysSet = -1;

    Summing(Region region, Pixels pixels, Offset shift) {
      this.region = region;
      this.pixels = pixels;
      this.shift = shift;
      Arrays.fill(lastRow, Integer.MIN_VALUE);
    }

    @Override
    public void visit(int y, int from, int to) {
      int[] rgb = pixels.rgb();
      int width = pixels.width();
      int at = (y + shift.y()) * width + from + shift.x();
      for (int x = from; x < to; x++, at++) {
        int colour = rgb[at];
        int column = x - region.left;
        int place = ((y - region.top) * Region.SIDE + column) * 2;
        if (x > from && colour != rgb[at - 1]) {
          addStep(place, rgb[at - 1], colour);
        }
        if (lastRow[column] == y - 1 && colour != rgb[at - width]) {
          addStep(place + 1, rgb[at - width], colour);
        }
        lastRow[column] = y;
        red += colour >> 16;
        green += colour >> 8 & 255;
        blue += colour & 255;
        bitsSet |= colour;
        bitsAlwaysSet &= colour;
        hash = (hash + colour + 1) * 0x9E3779B97F4A7C15L;
        hash ^= hash >>> 32;
      }
      count += to - from;
    }

    private void addStep(int place, int before, int after) {
      long signs = (place + 1) * 0xBF58476D1CE4E5B9L;
      signs = ((signs ^ (signs >>> 31)) * 0x94D049BB133111EBL) >>> 40;
      for (int channel = 0; channel < 3; channel++, signs >>>= SUMS) {
        int step = Pixels.channel(after, channel) - Pixels.channel(before, channel);
        if (Math.abs(step) > ROUNDING) {
          stepsBySigns[(int) signs & ((1 << SUMS) - 1)] += step - Integer.signum(step) * ROUNDING;
          steps++;
        }
      }
    }

    RegionPrint print() {
      if (bitsSet == bitsAlwaysSet) {
        return flat(bitsSet);
      }
      int[] sums = new int[SUMS];
      for (int signs = 0; signs < stepsBySigns.length; signs++) {
        for (int i = 0; i < SUMS; i++) {
          sums[i] += (signs >> i & 1) == 0 ? stepsBySigns[signs] : -stepsBySigns[signs];
        }
      }
      int mean = mean(red) << 16 | mean(green) << 8 | mean(blue);
      return of((int) (hash >>> 40), mean, steps, sums);
    }

    private int mean(long total) {
      return (int) ((total + count / 2) / count);
    }
  }
}
