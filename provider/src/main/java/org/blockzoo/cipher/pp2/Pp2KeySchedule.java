package org.blockzoo.cipher.pp2;

import org.blockzoo.core.Words;

/**
 * PP-2's key schedule, as reconstructed in docs/algorithms.md. Stored data depends on every choice
 * made here, so none may change.
 */
final class Pp2KeySchedule {
  private static final long C0 = 0xe3729424edbc5389L;
  private static final long C1 = 0x59f0e217d8ac6b43L;

  /** From Table I: the rounds for 1 to 4 lanes when the key is as long as the block. */
  private static final int[] LEAST_ROUNDS = {11, 22, 32, 43};

  private Pp2KeySchedule() {}

  /** Returns the round keys one after another, each as {@code lanes} prepared words. */
  static long[] expand(byte[] key, int lanes) {
    int keyWords = key.length / Long.BYTES;
    int pieces = (keyWords + lanes - 1) / lanes;
    int rounds = LEAST_ROUNDS[lanes - 1] + 2 * (keyWords - lanes);
    long[] x = constant(C0, lanes);
    long[] c1 = constant(C1, lanes);
    long[] permuted = new long[lanes];
    long[] roundKeys = new long[rounds * lanes];
    for (int round = 0; round < rounds; round++) {
      // After a piece of the key come `lanes` iterations without one.
      // The last output is the round key.
      int iterations = round < pieces ? 1 + lanes : 1;
      for (int iteration = 0; iteration < iterations; iteration++) {
        for (int j = 0; j < lanes; j++) {
          int word = round * lanes + j;
          long piece = iteration == 0 && word < keyWords ? Words.longBe(key, Long.BYTES * word) : 0;
          permuted[j] = Pp2Round.forward(x[j], Pp2Round.prepareKey(piece ^ c1[j]));
        }
        for (int j = 0; j < lanes; j++) {
          long z = Pp2Round.spill(permuted[j], permuted[(j == 0 ? lanes : j) - 1]);
          roundKeys[round * lanes + j] = Pp2Round.prepareKey(x[j] ^ z);
          x[j] = z;
        }
        rotateRightOneBit(c1);
      }
    }
    return roundKeys;
  }

  private static long[] constant(long firstLane, int lanes) {
    long[] words = new long[lanes];
    for (int j = 0; j < lanes; j++) {
      words[j] = Long.rotateRight(firstLane, j);
    }
    return words;
  }

  private static void rotateRightOneBit(long[] words) {
    long left = words[words.length - 1];
    for (int j = 0; j < words.length; j++) {
      long word = words[j];
      words[j] = left << 63 | word >>> 1;
      left = word;
    }
  }
}
