package org.blockzoo.core;

/**
 * A block cipher under one key.
 *
 * <p>Every method takes many blocks, so that a kernel can interleave them. Input and output either
 * coincide exactly or are disjoint, and the caller has checked their bounds. An instance may keep
 * scratch space and derive decryption keys late, so only one thread may use it at a time.
 */
public interface BlockCipher extends Kernel {
  int blockBytes();

  /**
   * Repeats {@code state = E(state ^ input)} and writes out each state. CBC and CFB encryption, OFB
   * and CMAC all reduce to this, so a fast cipher overrides it to keep the state in registers.
   *
   * @param state one block, in an array of its own, updated in place
   */
  default void encryptChain(
      byte[] state, byte[] in, int inOff, byte[] out, int outOff, int blocks) {
    int blockBytes = blockBytes();
    for (int at = 0; at < blocks * blockBytes; at += blockBytes) {
      Words.xor(state, 0, in, inOff + at, state, 0, blockBytes);
      encrypt(state, 0, state, 0, 1);
      System.arraycopy(state, 0, out, outOff + at, blockBytes);
    }
  }

  /** The most that a mode should pass in one call: a whole number of blocks. */
  default int batchBytes() {
    // A batch, its input and a cipher's tables share the first-level cache.
    return 4096 / blockBytes() * blockBytes();
  }

  /**
   * Whether a whole batch is so much faster than a few hundred bytes that it pays to work ahead.
   */
  default boolean gainsFromWholeBatches() {
    return false;
  }

  /**
   * The same cipher, on the same backend, under another key of the same length. Only a cipher whose
   * modes change the key within a message has to offer it. This one stays usable, but may give up
   * its buffers.
   */
  default BlockCipher rekeyed(byte[] key) {
    throw new UnsupportedOperationException("This cipher cannot change its key within a message");
  }
}
