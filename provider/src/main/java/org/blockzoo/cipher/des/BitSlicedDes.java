package org.blockzoo.cipher.des;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static org.blockzoo.cipher.des.DesKeySchedule.ROUNDS;

import org.blockzoo.core.Words;
import org.blockzoo.kernel.BitSlicedFeistel;
import org.blockzoo.kernel.LongSlices;
import org.blockzoo.kernel.Slices;
import org.blockzoo.kernel.VectorSlices;

/** Bit-sliced DES and DESede, on slices of one long or of one vector. */
final class BitSlicedDes extends BitSlicedFeistel {
  /**
   * Transposing in this order applies IP on the way in, with L low, and its inverse on the way out.
   */
  private static final int[] INITIAL_PERMUTATION = {3, 4, 5, 1, 2, 0};

  /** Adds f(right, key) to the left half. Slice i of a half is its bit of weight 2^i. */
  interface Round {
    void add(long[] left, long[] right, byte[] keyBits);
  }

  private final Round round;
  private final byte[][] keyBits;

  private BitSlicedDes(Slices slices, Round round, long[] roundKeys) {
    super(slices, LITTLE_ENDIAN, INITIAL_PERMUTATION);
    this.round = round;
    keyBits = new byte[roundKeys.length][];
    for (int i = 0; i < roundKeys.length; i++) {
      // Each box writes two bytes more than its six.
      keyBits[i] = new byte[6 * 8 + 2];
      for (int box = 0; box < 8; box++) {
        long masks = spreadBits(roundKeys[i] >>> DesKeySchedule.shiftOfBox(box) << 2);
        Words.putLongLe(keyBits[i], 6 * box, masks);
      }
    }
  }

  static BitSlicedDes onLongs(DesScalar des) {
    return new BitSlicedDes(new LongSlices(), LongCircuits::round, des.encryptionKeys);
  }

  static BitSlicedDes onVectors(DesScalar des) {
    return new BitSlicedDes(new VectorSlices(), VectorCircuits::round, des.encryptionKeys);
  }

  @Override
  protected void encryptRows(int blocks) {
    runRounds(0, 1);
  }

  @Override
  protected void decryptRows(int blocks) {
    runRounds(keyBits.length - 1, -1);
  }

  private void runRounds(int firstKey, int step) {
    long[] left = low;
    long[] right = high;
    for (int i = 0; i < keyBits.length; i++) {
      round.add(left, right, keyBits[firstKey + step * i]);
      if (i % ROUNDS != ROUNDS - 1) {
        long[] swapped = left;
        left = right;
        right = swapped;
      }
    }
  }
}
