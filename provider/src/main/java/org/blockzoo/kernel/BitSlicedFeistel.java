package org.blockzoo.kernel;

import java.nio.ByteOrder;
import org.blockzoo.core.Words;

/**
 * A Feistel cipher on many 64-bit blocks at once. The blocks are transposed into 64 slices, each
 * holding one bit of every block, so that an S-box is a logic circuit and a permutation is a choice
 * of slices. A group that is not full takes as long as one that is.
 */
public abstract class BitSlicedFeistel extends LaneKernel {
  /** Entry i selects the bits whose position lacks 2^i. */
  private static final long[] MASKS = {
    0x5555555555555555L, 0x3333333333333333L, 0x0f0f0f0f0f0f0f0fL,
    0x00ff00ff00ff00ffL, 0x0000ffff0000ffffL, 0x00000000ffffffffL
  };

  // Slices 0 to 31 and 32 to 63. With an array for each, every index in a circuit is a constant.
  // They trade places on the way out, as the halves of a Feistel cipher do.
  protected final long[] low;
  protected final long[] high;

  private final Slices slices;
  private final boolean bigEndian;
  private final int[] positionBits;
  private final long[] words;
  private final long[] transposed;

  /**
   * Makes the buffers for one group.
   *
   * @param positionBits for each bit of a slice's number, the bit of a position in the block that
   *     it stands for. With 0 to 5 in order, slice i is the bit of weight 2^i.
   */
  protected BitSlicedFeistel(Slices slices, ByteOrder order, int... positionBits) {
    super(Long.BYTES, Long.SIZE * slices.lanes());
    this.slices = slices;
    this.bigEndian = order == ByteOrder.BIG_ENDIAN;
    this.positionBits = positionBits;
    words = new long[Long.SIZE * slices.lanes()];
    transposed = new long[words.length];
    low = new long[words.length / 2];
    high = new long[words.length / 2];
  }

  /**
   * Turns the low eight bits into bytes of all zeros or all ones, which widen to whole masks. The
   * highest bit becomes the lowest byte.
   */
  protected static long spreadBits(long bits) {
    long copies = (bits & 0xff) * 0x8040201008040201L;
    return (copies >>> 7 & 0x0101010101010101L) * 0xff;
  }

  @Override
  protected final void load(byte[] in, int off, int blocks) {
    for (int i = 0; i < blocks; i++) {
      long word = Words.longLe(in, off + Long.BYTES * i);
      words[i] = bigEndian ? Long.reverseBytes(word) : word;
    }
    transpose();
    System.arraycopy(transposed, 0, low, 0, low.length);
    System.arraycopy(transposed, low.length, high, 0, high.length);
  }

  @Override
  protected final void store(byte[] out, int off, int blocks) {
    System.arraycopy(high, 0, words, 0, high.length);
    System.arraycopy(low, 0, words, high.length, low.length);
    transpose();
    for (int i = 0; i < blocks; i++) {
      long word = transposed[i];
      Words.putLongLe(out, off + Long.BYTES * i, bigEndian ? Long.reverseBytes(word) : word);
    }
  }

  /** Turns the blocks in {@link #words} into slices in {@link #transposed}, or the reverse. */
  private void transpose() {
    exchangeTwice(words, transposed, positionBits[0], positionBits[1]);
    exchangeTwice(transposed, words, positionBits[2], positionBits[3]);
    exchangeTwice(words, transposed, positionBits[4], positionBits[5]);
  }

  private void exchangeTwice(long[] from, long[] to, int firstBit, int secondBit) {
    slices.exchangeTwice(
        from, to, MASKS[firstBit], 1 << firstBit, MASKS[secondBit], 1 << secondBit);
  }
}
