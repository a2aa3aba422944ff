package org.blockzoo.cli.evidence;

import java.nio.ByteBuffer;
import java.util.BitSet;
import java.util.HashSet;
import java.util.Set;
import org.blockzoo.core.Words;

/**
 * Finds the bytes that only repeat earlier ones. ECB and CFB repeat themselves under a wrong key
 * too, so a block that happens to look like text must count only once.
 */
final class Repeats {
  private final Set<Long> blocks = new HashSet<>();
  private final Set<Integer> sequences = new HashSet<>();

  /** The positions in blocks that were seen before. */
  static BitSet blocksIn(byte[] bytes, int blockBytes) {
    Set<ByteBuffer> seen = new HashSet<>();
    BitSet repeated = new BitSet();
    for (int at = 0; at + blockBytes <= bytes.length; at += blockBytes) {
      repeated.set(at, at + blockBytes, !seen.add(ByteBuffer.wrap(bytes, at, blockBytes)));
    }
    return repeated;
  }

  /** The same, and the positions at the end of four bytes that were seen before. */
  BitSet in(byte[] bytes) {
    BitSet repeated = new BitSet();
    for (int at = 0; at + Long.BYTES <= bytes.length; at += Long.BYTES) {
      repeated.set(at, at + Long.BYTES, !blocks.add(Words.longLe(bytes, at)));
    }
    for (int at = 0; at + Integer.BYTES <= bytes.length; at++) {
      if (!sequences.add(Words.intLe(bytes, at))) {
        repeated.set(at + Integer.BYTES - 1);
      }
    }
    return repeated;
  }
}
