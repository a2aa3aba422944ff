package org.blockzoo.cipher.magma;

import static org.blockzoo.cipher.magma.MagmaScalar.ROUNDS;

import org.blockzoo.core.BlockCipher;
import org.blockzoo.kernel.FeistelRows;

/** The rounds under any S-boxes, on many blocks, a round at a time. */
final class MagmaRows extends FeistelRows {
  private final int[][] tables;
  private MagmaScalar keys;

  MagmaRows(MagmaScalar keys, SBoxes boxes) {
    super(keys.order);
    this.keys = keys;
    this.tables = boxes.tables();
  }

  @Override
  public boolean adoptKeyOf(BlockCipher basic) {
    keys = (MagmaScalar) basic;
    return true;
  }

  @Override
  protected void encryptRows(int blocks) {
    run(keys.encryption, blocks);
  }

  @Override
  protected void decryptRows(int blocks) {
    run(keys.decryption, blocks);
  }

  private void run(int[] k, int blocks) {
    for (int i = 0; i < ROUNDS; i++) {
      boolean even = i % 2 == 0;
      round(even ? high : low, even ? low : high, k[i], blocks);
    }
  }

  /** Each mask is 255, but only one that is made from the length removes the bounds check. */
  private void round(int[] to, int[] from, int key, int blocks) {
    int[] t0 = tables[0];
    int[] t1 = tables[1];
    int[] t2 = tables[2];
    int[] t3 = tables[3];
    for (int i = 0; i < blocks; i++) {
      int sum = from[i] + key;
      to[i] ^=
          t0[sum & (t0.length - 1)]
              ^ t1[sum >>> 8 & (t1.length - 1)]
              ^ t2[sum >>> 16 & (t2.length - 1)]
              ^ t3[sum >>> 24 & (t3.length - 1)];
    }
  }
}
