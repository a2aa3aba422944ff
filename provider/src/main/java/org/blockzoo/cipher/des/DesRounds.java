package org.blockzoo.cipher.des;

import static org.blockzoo.cipher.des.DesKeySchedule.ROUNDS;

import org.blockzoo.core.Words;

/**
 * DES and DESede by table look-ups.
 *
 * <p>Each half stays expanded by E from the first round to the last, with one S-box's input in each
 * byte of a long. The tables fuse S, P and the next round's E, so a round is eight look-ups.
 */
final class DesRounds {
  private static final long SIX_BITS_OF_EACH_BYTE = 0x3f3f3f3f3f3f3f3fL;

  /** 64 entries for each byte, and room after them so that no byte needs a bounds check. */
  private static final long[] SPE = fuseTables();

  private DesRounds() {}

  /**
   * Repeats {@code state = E(state ^ input)}, writes out each state and returns the last. The state
   * is little-endian. It stays permuted and expanded between blocks, so the next need not wait.
   */
  static long chain(
      long[] roundKeys, long state, byte[] in, int inOff, byte[] out, int outOff, int blocks) {
    long permuted = initialPermutation(state);
    long left = expand((int) permuted);
    long right = expand((int) (permuted >>> 32));
    for (int at = 0; at < 8 * blocks; at += 8) {
      permuted = initialPermutation(Words.longLe(in, inOff + at));
      left ^= expand((int) permuted);
      right ^= expand((int) (permuted >>> 32));
      for (int pass = 0; pass < roundKeys.length; pass += ROUNDS) {
        for (int round = 0; round < ROUNDS; round += 2) {
          left = round(left, right ^ roundKeys[pass + round]);
          right = round(right, left ^ roundKeys[pass + round + 1]);
        }
        long swapped = left;
        left = right;
        right = swapped;
      }
      state = block(left, right);
      Words.putLongLe(out, outOff + at, state);
    }
    return state;
  }

  /** Two independent blocks side by side, since a round mostly waits for its look-ups. */
  static void runTwo(long[] roundKeys, byte[] in, int inOff, byte[] out, int outOff) {
    long first = initialPermutation(Words.longLe(in, inOff));
    long second = initialPermutation(Words.longLe(in, inOff + 8));
    long left0 = expand((int) first);
    long right0 = expand((int) (first >>> 32));
    long left1 = expand((int) second);
    long right1 = expand((int) (second >>> 32));
    for (int round = 0; round < roundKeys.length; round++) {
      long next0 = round(left0, right0 ^ roundKeys[round]);
      long next1 = round(left1, right1 ^ roundKeys[round]);
      if (round % ROUNDS == ROUNDS - 1) {
        left0 = next0;
        left1 = next1;
      } else {
        left0 = right0;
        left1 = right1;
        right0 = next0;
        right1 = next1;
      }
    }
    Words.putLongLe(out, outOff, block(left0, right0));
    Words.putLongLe(out, outOff + 8, block(left1, right1));
  }

  private static long block(long left, long right) {
    return finalPermutation((long) contract(right) << 32 | Integer.toUnsignedLong(contract(left)));
  }

  /**
   * IP, from a block read as little-endian to R in the high half and L in the low. Three swaps
   * transpose its 8 by 8 bits, and two gather the alternate bytes.
   */
  private static long initialPermutation(long block) {
    block = swapBits(block, 0x00aa00aa00aa00aaL, 7);
    block = swapBits(block, 0x0000cccc0000ccccL, 14);
    block = swapBits(block, 0x00000000f0f0f0f0L, 28);
    block = swapBits(block, 0x0000ff000000ff00L, 8);
    return swapBits(block, 0x00000000ffff0000L, 16);
  }

  private static long finalPermutation(long block) {
    block = swapBits(block, 0x00000000ffff0000L, 16);
    block = swapBits(block, 0x0000ff000000ff00L, 8);
    block = swapBits(block, 0x00000000f0f0f0f0L, 28);
    block = swapBits(block, 0x0000cccc0000ccccL, 14);
    return swapBits(block, 0x00aa00aa00aa00aaL, 7);
  }

  /** The brackets make a tree, which is shorter to wait for than a chain. */
  private static long round(long half, long inputs) {
    int low = (int) inputs;
    int high = (int) (inputs >>> 32);
    return (((half ^ SPE[low & 0xff]) ^ SPE[192 + (low >>> 24)])
            ^ (SPE[448 + (int) (inputs >>> 56)] ^ SPE[256 + (high & 0xff)]))
        ^ ((SPE[64 + (low >>> 8 & 0xff)] ^ SPE[128 + (low >>> 16 & 0xff)])
            ^ (SPE[320 + ((int) (inputs >>> 40) & 0xff)]
                ^ SPE[384 + ((int) (inputs >>> 48) & 0xff)]));
  }

  /** E: S1, S3, S5 and S7 get the high four bytes, and the other boxes the low four. */
  private static long expand(int half) {
    long high = Integer.rotateRight(half, 3);
    long low = Integer.toUnsignedLong(Integer.rotateLeft(half, 1));
    return (high << 32 | low) & SIX_BITS_OF_EACH_BYTE;
  }

  private static int contract(long expanded) {
    return Integer.rotateLeft((int) (expanded >>> 32), 3) | Integer.rotateRight((int) expanded, 1);
  }

  /** Exchanges the bits under a mask with those {@code distance} places higher. */
  private static long swapBits(long word, long mask, int distance) {
    long difference = (word ^ word >>> distance) & mask;
    return word ^ difference ^ difference << distance;
  }

  private static long[] fuseTables() {
    long[] table = new long[7 * 64 + 256];
    for (int box = 0; box < 8; box++) {
      for (int input = 0; input < 64; input++) {
        long output = (long) DesTables.substitute(box, input) << (28 - 4 * box);
        table[8 * DesKeySchedule.shiftOfBox(box) + input] =
            expand((int) DesTables.permute(DesTables.P, output, 32));
      }
    }
    return table;
  }
}
