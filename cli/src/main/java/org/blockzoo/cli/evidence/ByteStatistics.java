package org.blockzoo.cli.evidence;

import java.util.Arrays;
import java.util.BitSet;

/**
 * The evidence in bytes that are unevenly spread, as those of most uncompressed files are.
 *
 * @param endIsNoise whether the data stops being like that before its end
 */
record ByteStatistics(double bits, boolean endIsNoise) {
  private static final int WINDOW_BYTES = 192;

  /** A window below this counts for nothing, so that a long file adds up no noise. */
  private static final double MIN_WINDOW_BITS = 12;

  private static final double STRENGTH = 64;
  private static final double[] UNIFORM = new double[256];

  static {
    Arrays.fill(UNIFORM, 1);
  }

  /** The bytes at the skipped positions earn nothing. */
  static ByteStatistics of(byte[] bytes, int from, int to, BitSet skipped) {
    double total = 0;
    for (int start = from; start < to; start += WINDOW_BYTES) {
      double bits = bits(bytes, start, Math.min(start + WINDOW_BYTES, to), skipped, STRENGTH);
      total += bits >= MIN_WINDOW_BITS ? bits : 0;
    }
    int last = Math.max(from, to - WINDOW_BYTES / 2);
    return new ByteStatistics(
        total, last > from && bits(bytes, last, to, new BitSet(), STRENGTH) < 2);
  }

  /** The evidence in one stretch. A greater strength finds a slighter bias in a longer one. */
  static double bits(byte[] bytes, int from, int to, BitSet skipped, double strength) {
    Alphabet alphabet = new Alphabet(UNIFORM, strength);
    double bits = 0;
    for (int at = from; at < to; at++) {
      bits += skipped.get(at) ? 0 : Alphabet.log2(UNIFORM.length * alphabet.see(bytes[at] & 0xff));
    }
    return bits;
  }
}
