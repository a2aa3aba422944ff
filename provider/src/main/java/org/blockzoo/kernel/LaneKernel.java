package org.blockzoo.kernel;

import org.blockzoo.core.Kernel;

/**
 * A kernel that copies a batch of blocks into rows, with one block in each column, and then works
 * on whole rows.
 *
 * <p>Scalar copies work at any vector width, and need none of the byte array methods in which the
 * Vector APIs of JDK 17 and 25 differ. A whole batch is copied at once, because a vector load
 * stalls on scalar stores that are still in flight.
 */
public abstract class LaneKernel implements Kernel {
  /** With an array's header, this much more makes a row a whole number of cache lines. */
  private static final int ROW_PADDING_BYTES = 48;

  private final int blockBytes;
  private final int columns;

  protected LaneKernel(int blockBytes, int columns) {
    this.blockBytes = blockBytes;
    this.columns = columns;
  }

  /** Copies blocks into the first columns. */
  protected abstract void load(byte[] in, int off, int blocks);

  protected abstract void store(byte[] out, int off, int blocks);

  /**
   * Encrypts the first columns in place. It may go on into the others, which hold nothing of use.
   */
  protected abstract void encryptRows(int blocks);

  protected abstract void decryptRows(int blocks);

  /** Makes rows that are aligned alike, since C2 aligns a loop to only one of its arrays. */
  protected static long[][] longRows(int rows, int columns) {
    return new long[rows][columns + ROW_PADDING_BYTES / Long.BYTES];
  }

  protected static int[][] intRows(int rows, int columns) {
    return new int[rows][columns + ROW_PADDING_BYTES / Integer.BYTES];
  }

  @Override
  public final void encrypt(byte[] in, int inOff, byte[] out, int outOff, int blocks) {
    for (int done = 0; done < blocks; done += columns) {
      int count = Math.min(columns, blocks - done);
      load(in, inOff + done * blockBytes, count);
      encryptRows(count);
      store(out, outOff + done * blockBytes, count);
    }
  }

  @Override
  public final void decrypt(byte[] in, int inOff, byte[] out, int outOff, int blocks) {
    for (int done = 0; done < blocks; done += columns) {
      int count = Math.min(columns, blocks - done);
      load(in, inOff + done * blockBytes, count);
      decryptRows(count);
      store(out, outOff + done * blockBytes, count);
    }
  }
}
