package org.blockzoo.cipher.des;

import org.blockzoo.core.Words;

/**
 * Makes round keys: 16 for DES and 48 for DESede. Each has the six bits for one S-box in each byte,
 * at {@link #shiftOfBox}.
 *
 * <p>The two permuted choices only move bits, so each is eight look-ups of seven bits.
 */
final class DesKeySchedule {
  static final int ROUNDS = 16;

  private static final long LOW_BIT_OF_C_AND_D = 1L << 28 | 1;

  /** From the seven high bits of each key byte to C and D. */
  private static final long[] CHOICE_1 = new long[8 * 128];

  /** From C and D to a round key. */
  private static final long[] CHOICE_2 = new long[8 * 128];

  static {
    for (int piece = 0; piece < 8; piece++) {
      for (int bit = 1; bit < 128; bit *= 2) {
        long ofKey = DesTables.permute(DesTables.PC1, (long) bit << (8 * piece + 1), 64);
        long ofCd = oneBoxPerByte(DesTables.permute(DesTables.PC2, (long) bit << (7 * piece), 56));
        for (int at = 128 * piece; at < 128 * piece + bit; at++) {
          CHOICE_1[at + bit] = CHOICE_1[at] | ofKey;
          CHOICE_2[at + bit] = CHOICE_2[at] | ofCd;
        }
      }
    }
  }

  private DesKeySchedule() {}

  /** Expands 8, 16 or 24 bytes into round keys in the order that encryption uses them. */
  static long[] expand(byte[] key) {
    int passes = key.length == 8 ? 1 : 3;
    long[] roundKeys = new long[passes * ROUNDS];
    for (int pass = 0; pass < passes; pass++) {
      long cd = choose(CHOICE_1, 8, Words.longBe(key, 8 * pass % key.length) >>> 1);
      for (int round = 0; round < ROUNDS; round++) {
        cd = DesTables.SHIFTS[round] == 1 ? rotateHalves(cd) : rotateHalves(rotateHalves(cd));
        int place = pass == 1 ? ROUNDS - 1 - round : round;
        roundKeys[pass * ROUNDS + place] = choose(CHOICE_2, 7, cd);
      }
    }
    return roundKeys;
  }

  /** Where the input of an S-box, counted from 0, lies in a round key or an expanded half. */
  static int shiftOfBox(int box) {
    return (box % 2 == 0 ? 56 : 24) - 8 * (box / 2);
  }

  /** Rotates C and D, 28 bits each, left by one. */
  private static long rotateHalves(long cd) {
    long carries = cd >>> 27 & LOW_BIT_OF_C_AND_D;
    return (cd ^ carries << 27) << 1 | carries;
  }

  private static long oneBoxPerByte(long bits48) {
    long spread = 0;
    for (int box = 0; box < 8; box++) {
      spread |= (bits48 >>> (42 - 6 * box) & 63) << shiftOfBox(box);
    }
    return spread;
  }

  private static long choose(long[] table, int stride, long input) {
    long output = 0;
    for (int piece = 0; piece < 8; piece++) {
      output |= table[128 * piece + ((int) (input >>> (stride * piece)) & 127)];
    }
    return output;
  }
}
