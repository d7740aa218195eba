package dev.specgate.figma;

import java.util.Arrays;
import java.util.HexFormat;

/** Tells a whole PNG from an error page or half a download, without decoding it. */
final class Png {
  private static final byte[] START = HexFormat.of().parseHex("89504e470d0a1a0a");
  private static final byte[] END = HexFormat.of().parseHex("49454e44ae426082");

  private Png() {}

  static boolean isWhole(byte[] bytes) {
    return bytes.length > START.length + END.length
        && Arrays.equals(bytes, 0, START.length, START, 0, START.length)
        && Arrays.equals(bytes, bytes.length - END.length, bytes.length, END, 0, END.length);
  }
}
