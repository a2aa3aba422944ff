package org.blockzoo.cipher.magma;

import static org.blockzoo.cipher.magma.MagmaScalar.KEY_WORDS;
import static org.blockzoo.cipher.magma.MagmaScalar.ROUNDS;
import static org.blockzoo.cipher.magma.MagmaScalar.keyWord;

import org.blockzoo.core.BlockCipher;
import org.blockzoo.core.Words;
import org.blockzoo.kernel.BitSlicedFeistel;
import org.blockzoo.kernel.LongSlices;
import org.blockzoo.kernel.Slices;
import org.blockzoo.kernel.VectorSlices;

/** The rounds under Magma's S-boxes, in either byte order, on slices of one long or one vector. */
final class BitSlicedMagma extends BitSlicedFeistel {
  private static final int[] IN_ORDER = {0, 1, 2, 3, 4, 5};

  /** Adds g(right + key) to the left half. The key's bits come most significant first. */
  interface Round {
    void add(long[] left, long[] right, long[] carry, byte[] keyBits);
  }

  private final Round round;
  private final long[] carry;
  private final byte[][] keyBits = new byte[KEY_WORDS][Integer.SIZE];

  private BitSlicedMagma(Slices slices, Round round, MagmaScalar magma) {
    super(slices, magma.order, IN_ORDER);
    this.round = round;
    carry = new long[slices.lanes()];
    adoptKeyOf(magma);
  }

  static BitSlicedMagma onLongs(MagmaScalar magma) {
    return new BitSlicedMagma(new LongSlices(), LongCircuits::round, magma);
  }

  static BitSlicedMagma onVectors(MagmaScalar magma) {
    return new BitSlicedMagma(new VectorSlices(), VectorCircuits::round, magma);
  }

  @Override
  public boolean adoptKeyOf(BlockCipher basic) {
    int[] key = ((MagmaScalar) basic).encryption;
    for (int word = 0; word < KEY_WORDS; word++) {
      for (int bit = 0; bit < Integer.SIZE; bit += Byte.SIZE) {
        Words.putLongLe(keyBits[word], bit, spreadBits(key[word] >>> (24 - bit)));
      }
    }
    return true;
  }

  @Override
  protected void encryptRows(int blocks) {
    runRounds(0, 1);
  }

  @Override
  protected void decryptRows(int blocks) {
    runRounds(ROUNDS - 1, -1);
  }

  private void runRounds(int firstRound, int step) {
    for (int i = 0; i < ROUNDS; i++) {
      boolean even = i % 2 == 0;
      round.add(
          even ? high : low, even ? low : high, carry, keyBits[keyWord(firstRound + step * i)]);
    }
  }
}
