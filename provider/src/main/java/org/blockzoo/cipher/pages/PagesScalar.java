package org.blockzoo.cipher.pages;

import org.blockzoo.core.BlockCipher;
import org.blockzoo.core.Kernel;

/**
 * What the three scalar kernels share. A block takes so many rounds that a virtual call for each
 * block costs next to nothing.
 */
abstract class PagesScalar implements BlockCipher {
  final long[] roundKeys;
  private final int blockBytes;

  PagesScalar(long[] roundKeys, int blockBytes) {
    this.roundKeys = roundKeys;
    this.blockBytes = blockBytes;
  }

  abstract Kernel newLoops();

  abstract Kernel newVectorKernel();

  abstract void encryptBlock(byte[] in, int inOff, byte[] out, int outOff);

  abstract void decryptBlock(byte[] in, int inOff, byte[] out, int outOff);

  @Override
  public final int blockBytes() {
    return blockBytes;
  }

  @Override
  public void encrypt(byte[] in, int inOff, byte[] out, int outOff, int blocks) {
    for (int at = 0; at < blocks * blockBytes; at += blockBytes) {
      encryptBlock(in, inOff + at, out, outOff + at);
    }
  }

  @Override
  public void decrypt(byte[] in, int inOff, byte[] out, int outOff, int blocks) {
    for (int at = 0; at < blocks * blockBytes; at += blockBytes) {
      decryptBlock(in, inOff + at, out, outOff + at);
    }
  }
}
