package dev.specgate.engine.paint;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Iterator;
import java.util.zip.Adler32;
import java.util.zip.CRC32;
import java.util.zip.Deflater;

/**
 * Writes a lossless PNG that is small, and small again as a change to its last version in git.
 *
 * <p>An ordinary encoder compresses all rows as one stream, so one changed pixel changes every byte
 * after it. Here the rows are cut into stripes, at places that their own pixels choose, and each
 * stripe is compressed alone. A stripe that is unchanged, even one that has moved, keeps its bytes,
 * and git stores those once. Each stripe also gets the row filter that suits it: none for text and
 * flat colour, and Paeth for photographs and gradients.
 */
final class CompactPng {
  private static final byte[] SIGNATURE = HexFormat.of().parseHex("89504e470d0a1a0a");
  private static final int HEIGHT_AT = 20;
  private static final int SHORTEST_STRIPE = 32;
  private static final int LONGEST_STRIPE = 512;

  /** About one in this many rows that differ from the row above may start a stripe. */
  private static final int ROWS_PER_CUT = 24;

  private static final byte NO_FILTER = 0;
  private static final byte PAETH = 4;
  private static final int LEVEL = 7;

  private CompactPng() {}

  /** {@code bands} follow one another from the top, and fill the height. */
  static byte[] encode(int width, int height, Iterator<Pixels> bands) {
    ByteArrayOutputStream data = new ByteArrayOutputStream();
    Adler32 checksum = new Adler32();
    data.writeBytes(new byte[] {0x78, (byte) 0xDA});
    bands.forEachRemaining(band -> {
      for (int top = 0; top < band.height(); ) {
        int bottom = endOfStripe(band, top);
        byte[] rows = filtered(band, top, bottom);
        checksum.update(rows);
        data.writeBytes(deflate(rows, LEVEL));
        top = bottom;
      }
    });
    // An empty last block ends the stream.
    data.writeBytes(
        ByteBuffer.allocate(6).put((byte) 3).putInt(2, (int) checksum.getValue()).array());

    ByteArrayOutputStream png = new ByteArrayOutputStream();
    png.writeBytes(SIGNATURE);
    byte[] eightBitRgb = {8, 2, 0, 0, 0};
    chunk(
        "IHDR", ByteBuffer.allocate(13).putInt(width).putInt(height).put(eightBitRgb).array(), png);
    chunk("IDAT", data.toByteArray(), png);
    chunk("IEND", new byte[0], png);
    return png.toByteArray();
  }

  /** What the header of a PNG says. Anything, for other bytes. */
  static int heightOf(byte[] png) {
    return png.length < HEIGHT_AT + 4 ? 0 : ByteBuffer.wrap(png).getInt(HEIGHT_AT);
  }

  private static int endOfStripe(Pixels band, int top) {
    int limit = Math.min(band.height(), top + LONGEST_STRIPE);
    int above = 0;
    for (int y = top + SHORTEST_STRIPE - 1; y < limit; y++) {
      int hash =
          Arrays.hashCode(Arrays.copyOfRange(band.rgb(), y * band.width(), (y + 1) * band.width()));
      if (y >= top + SHORTEST_STRIPE
          && hash != above
          && ((hash * 0x9E3779B9) >>> 8) % ROWS_PER_CUT == 0) {
        return y;
      }
      above = hash;
    }
    return limit;
  }

  /** The stripe under the filter that a quick compression finds smaller. */
  private static byte[] filtered(Pixels band, int top, int bottom) {
    int stride = 1 + 3 * band.width();
    byte[] plain = new byte[stride * (bottom - top)];
    for (int at = 0, pixel = top * band.width(); at < plain.length; ) {
      plain[at++] = NO_FILTER;
      for (int x = 0; x < band.width(); x++) {
        int rgb = band.rgb()[pixel++];
        plain[at++] = (byte) (rgb >> 16);
        plain[at++] = (byte) (rgb >> 8);
        plain[at++] = (byte) rgb;
      }
    }
    // The first row stays plain, so that the stripe does not depend on the one above.
    byte[] predicted = plain.clone();
    for (int row = stride; row < plain.length; row += stride) {
      predicted[row] = PAETH;
      for (int at = row + 1; at < row + stride; at++) {
        boolean first = at < row + 4;
        int left = first ? 0 : plain[at - 3] & 255;
        int corner = first ? 0 : plain[at - stride - 3] & 255;
        predicted[at] = (byte) (plain[at] - paeth(left, plain[at - stride] & 255, corner));
      }
    }
    return deflate(predicted, Deflater.BEST_SPEED).length
            < deflate(plain, Deflater.BEST_SPEED).length
        ? predicted
        : plain;
  }

  /**
   * Whichever neighbour is nearest to {@code left + above - corner}, as the PNG standard has it.
   */
  private static int paeth(int left, int above, int corner) {
    if (above == corner) {
      return left;
    }
    int toLeft = Math.abs(above - corner);
    int toAbove = Math.abs(left - corner);
    int toCorner = Math.abs(left + above - 2 * corner);
    return toLeft <= toAbove && toLeft <= toCorner ? left : toAbove <= toCorner ? above : corner;
  }

  /** Blocks that end on a whole byte and refer to nothing before them. */
  private static byte[] deflate(byte[] bytes, int level) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try (Deflater deflater = new Deflater(level, true)) {
      deflater.setInput(bytes);
      byte[] buffer = new byte[1 << 16];
      for (int length = buffer.length; length == buffer.length; ) {
        length = deflater.deflate(buffer, 0, buffer.length, Deflater.SYNC_FLUSH);
        out.write(buffer, 0, length);
      }
    }
    return out.toByteArray();
  }

  private static void chunk(String type, byte[] data, ByteArrayOutputStream png) {
    ByteBuffer chunk = ByteBuffer.allocate(12 + data.length);
    chunk.putInt(data.length).put(type.getBytes(US_ASCII)).put(data);
    CRC32 crc = new CRC32();
    crc.update(chunk.array(), 4, 4 + data.length);
    png.writeBytes(chunk.putInt((int) crc.getValue()).array());
  }
}
