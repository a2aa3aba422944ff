package org.blockzoo.core;

/**
 * One way to run a cipher over independent blocks, under one key and under the buffer and thread
 * rules of {@link BlockCipher}. It takes any number of blocks, though it may be fast only on many.
 */
public interface Kernel {
  void encrypt(byte[] in, int inOff, byte[] out, int outOff, int blocks);

  void decrypt(byte[] in, int inOff, byte[] out, int outOff, int blocks);

  /** Changes to the key of another basic kernel of its cipher, or returns false if it cannot. */
  default boolean adoptKeyOf(BlockCipher basic) {
    return false;
  }
}
