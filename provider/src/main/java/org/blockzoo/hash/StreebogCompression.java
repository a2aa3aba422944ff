package org.blockzoo.hash;

import static org.blockzoo.core.Words.longLe;
import static org.blockzoo.core.Words.putLongLe;

import java.util.Arrays;

/**
 * Streebog's compression function g, and its scratch space.
 *
 * <p>S, P and L together are 64 table look-ups, as in Borodin, Rybkin and Urivskiy's "High-Speed
 * Software Implementation of the Prospective 128-bit Block Cipher and Streebog Hash-Function".
 * Operands live in byte arrays, because loading an index takes one instruction and shifting it out
 * of a word takes three. The key schedule and the cipher advance together, so that each has work to
 * do while the other waits for its stores.
 */
final class StreebogCompression {
  static final int BLOCK_BYTES = 64;

  private static final int ROUNDS = 12;
  private static final long[] LS = StreebogTables.fusedSubstitutionAndMatrix();

  /** Ends with a row of zeros, so that the last round is like the others. */
  private static final long[] C = Arrays.copyOf(StreebogTables.roundConstants(), 8 * (ROUNDS + 1));

  // Offsets of a round's two inputs: K[i] ^ C[i], and the cipher's state ^ K[i].
  private static final int KEY = 0;
  private static final int STATE = BLOCK_BYTES;

  // Each round reads one of these and writes the other.
  private final byte[] even = new byte[2 * BLOCK_BYTES];
  private final byte[] odd = new byte[2 * BLOCK_BYTES];

  /** Sets {@code h = g_n(h, m)}. */
  void compress(byte[] h, long n, byte[] m, int mOff) {
    long h0 = longLe(h, 0);
    putLongLe(h, 0, h0 ^ n);
    for (int i = 0; i < 8; i++) {
      long k = lps(h, i);
      putLongLe(even, KEY + 8 * i, k ^ C[i]);
      putLongLe(even, STATE + 8 * i, k ^ longLe(m, mOff + 8 * i));
    }
    putLongLe(h, 0, h0);
    // One call site: with two, C2 sometimes runs out of its inlining budget halfway.
    for (int r = 1; r <= ROUNDS; r++) {
      boolean toOdd = (r & 1) == 1;
      round(toOdd ? even : odd, toOdd ? odd : even, 8 * r);
    }
    feedForward(h, STATE, m, mOff);
  }

  /**
   * The thirteen round keys of {@code g_n(h, m)}, which are half its work and do not depend on m.
   */
  long[] roundKeys(byte[] h, long n) {
    long[] keys = new long[8 * (ROUNDS + 1)];
    System.arraycopy(h, 0, even, 0, BLOCK_BYTES);
    putLongLe(even, 0, longLe(h, 0) ^ n);
    for (int at = 0; at < keys.length; at += 8) {
      boolean toOdd = (at & 8) == 0;
      byte[] to = toOdd ? odd : even;
      lpsAndAdd(toOdd ? even : odd, to, C, at);
      for (int i = 0; i < 8; i++) {
        keys[at + i] = longLe(to, 8 * i) ^ C[at + i];
      }
    }
    return keys;
  }

  /** Sets {@code h = g_n(h, m)}, given the {@link #roundKeys} of h and n. */
  void compress(byte[] h, long[] keys, byte[] m, int mOff) {
    for (int i = 0; i < 8; i++) {
      putLongLe(even, 8 * i, keys[i] ^ longLe(m, mOff + 8 * i));
    }
    for (int r = 1; r <= ROUNDS; r++) {
      boolean toOdd = (r & 1) == 1;
      lpsAndAdd(toOdd ? even : odd, toOdd ? odd : even, keys, 8 * r);
    }
    feedForward(h, 0, m, mOff);
  }

  private void feedForward(byte[] h, int stateOff, byte[] m, int mOff) {
    for (int i = 0; i < 8; i++) {
      putLongLe(
          h, 8 * i, longLe(h, 8 * i) ^ longLe(even, stateOff + 8 * i) ^ longLe(m, mOff + 8 * i));
    }
  }

  /** Clears the scratch space, from which the last block could be worked out. */
  void wipe() {
    Arrays.fill(even, (byte) 0);
    Arrays.fill(odd, (byte) 0);
  }

  /**
   * Unrolled to make every offset a constant. The last word comes first, so that its bounds checks
   * cover the others.
   */
  private static void round(byte[] from, byte[] to, int cOff) {
    roundWord(from, to, cOff, 7);
    roundWord(from, to, cOff, 6);
    roundWord(from, to, cOff, 5);
    roundWord(from, to, cOff, 4);
    roundWord(from, to, cOff, 3);
    roundWord(from, to, cOff, 2);
    roundWord(from, to, cOff, 1);
    roundWord(from, to, cOff, 0);
  }

  private static void roundWord(byte[] from, byte[] to, int cOff, int i) {
    long k = lps(from, KEY + i);
    putLongLe(to, KEY + 8 * i, k ^ C[cOff + i]);
    putLongLe(to, STATE + 8 * i, k ^ lps(from, STATE + i));
  }

  /** Half a round, unrolled likewise. */
  private static void lpsAndAdd(byte[] from, byte[] to, long[] addends, int off) {
    putLongLe(to, 56, lps(from, 7) ^ addends[off + 7]);
    putLongLe(to, 48, lps(from, 6) ^ addends[off + 6]);
    putLongLe(to, 40, lps(from, 5) ^ addends[off + 5]);
    putLongLe(to, 32, lps(from, 4) ^ addends[off + 4]);
    putLongLe(to, 24, lps(from, 3) ^ addends[off + 3]);
    putLongLe(to, 16, lps(from, 2) ^ addends[off + 2]);
    putLongLe(to, 8, lps(from, 1) ^ addends[off + 1]);
    putLongLe(to, 0, lps(from, 0) ^ addends[off]);
  }

  /** One word of LPS(x). P transposes, so word i comes from byte i of each word of x. */
  private static long lps(byte[] x, int i) {
    return LS[x[i] & 0xff]
        ^ LS[0x100 + (x[i + 8] & 0xff)]
        ^ LS[0x200 + (x[i + 16] & 0xff)]
        ^ LS[0x300 + (x[i + 24] & 0xff)]
        ^ LS[0x400 + (x[i + 32] & 0xff)]
        ^ LS[0x500 + (x[i + 40] & 0xff)]
        ^ LS[0x600 + (x[i + 48] & 0xff)]
        ^ LS[0x700 + (x[i + 56] & 0xff)];
  }
}
