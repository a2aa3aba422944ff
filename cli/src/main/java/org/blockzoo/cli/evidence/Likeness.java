package org.blockzoo.cli.evidence;

/** Learns some data, and tells how much more like it than like noise other bytes are. */
final class Likeness {
  private static final int MAX_LEARNT_BYTES = 1 << 16;

  /** What the bytes that were never seen count for together, at the least. */
  private static final double UNSEEN = 64;

  private final int[] counts = new int[256];
  private int learnt;

  Likeness(byte[] known) {
    learn(known);
  }

  void learn(byte[] bytes) {
    for (int at = 0; at < bytes.length && learnt < MAX_LEARNT_BYTES; at++, learnt++) {
      counts[bytes[at] & 0xff]++;
    }
  }

  double bits(byte[] bytes) {
    double spread = UNSEEN + learnt / 16.0;
    double bits = 0;
    for (byte b : bytes) {
      bits += Alphabet.log2((counts.length * counts[b & 0xff] + spread) / (learnt + spread));
    }
    return bits;
  }
}
