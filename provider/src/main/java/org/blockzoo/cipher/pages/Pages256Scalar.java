package org.blockzoo.cipher.pages;

import static java.lang.Long.rotateLeft;
import static java.lang.Long.rotateRight;
import static org.blockzoo.core.Words.longLe;
import static org.blockzoo.core.Words.putLongLe;

import org.blockzoo.core.Kernel;

/**
 * PAGES-, equations 33 to 56. A round is one chain of dependent steps, so bulk work runs two
 * blocks, a and b, side by side; a third would not fit the registers.
 */
final class Pages256Scalar extends PagesScalar {
  static final int BLOCK_BYTES = 32;

  Pages256Scalar(long[] roundKeys) {
    super(roundKeys, BLOCK_BYTES);
  }

  @Override
  Kernel newLoops() {
    return new Pages256Loops(roundKeys);
  }

  @Override
  Kernel newVectorKernel() {
    return new Pages256Vector(roundKeys);
  }

  @Override
  public void encrypt(byte[] in, int inOff, byte[] out, int outOff, int blocks) {
    int at = 0;
    for (; at < (blocks - 1) * BLOCK_BYTES; at += 2 * BLOCK_BYTES) {
      encryptPair(in, inOff + at, out, outOff + at);
    }
    if (blocks % 2 == 1) {
      encryptBlock(in, inOff + at, out, outOff + at);
    }
  }

  @Override
  public void decrypt(byte[] in, int inOff, byte[] out, int outOff, int blocks) {
    int at = 0;
    for (; at < (blocks - 1) * BLOCK_BYTES; at += 2 * BLOCK_BYTES) {
      decryptPair(in, inOff + at, out, outOff + at);
    }
    if (blocks % 2 == 1) {
      decryptBlock(in, inOff + at, out, outOff + at);
    }
  }

  @Override
  void encryptBlock(byte[] in, int inOff, byte[] out, int outOff) {
    long[] k = roundKeys;
    long b0 = longLe(in, inOff);
    long b1 = longLe(in, inOff + 8);
    long b2 = longLe(in, inOff + 16);
    long b3 = longLe(in, inOff + 24);
    for (int i = 0; i < k.length; i += 2) {
      b0 = rotateRight(b0, 9);
      b2 = rotateRight(b2, 7);
      b2 ^= b3;
      b1 ^= b2;
      b0 ^= b1;
      b1 = rotateLeft(b1, 5);
      b3 = rotateLeft(b3, 3);
      b0 += k[i];
      b1 += b0;
      b2 ^= b1;
      b2 += k[i + 1];
      b3 += b2;
    }
    putLongLe(out, outOff, b0);
    putLongLe(out, outOff + 8, b1);
    putLongLe(out, outOff + 16, b2);
    putLongLe(out, outOff + 24, b3);
  }

  @Override
  void decryptBlock(byte[] in, int inOff, byte[] out, int outOff) {
    long[] k = roundKeys;
    long b0 = longLe(in, inOff);
    long b1 = longLe(in, inOff + 8);
    long b2 = longLe(in, inOff + 16);
    long b3 = longLe(in, inOff + 24);
    for (int i = k.length - 2; i >= 0; i -= 2) {
      b3 -= b2;
      b2 -= k[i + 1];
      b2 ^= b1;
      b1 -= b0;
      b0 -= k[i];
      b3 = rotateRight(b3, 3);
      b1 = rotateRight(b1, 5);
      b0 ^= b1;
      b1 ^= b2;
      b2 ^= b3;
      b2 = rotateLeft(b2, 7);
      b0 = rotateLeft(b0, 9);
    }
    putLongLe(out, outOff, b0);
    putLongLe(out, outOff + 8, b1);
    putLongLe(out, outOff + 16, b2);
    putLongLe(out, outOff + 24, b3);
  }

  private void encryptPair(byte[] in, int inOff, byte[] out, int outOff) {
    long[] k = roundKeys;
    long a0 = longLe(in, inOff);
    long a1 = longLe(in, inOff + 8);
    long a2 = longLe(in, inOff + 16);
    long a3 = longLe(in, inOff + 24);
    long b0 = longLe(in, inOff + 32);
    long b1 = longLe(in, inOff + 40);
    long b2 = longLe(in, inOff + 48);
    long b3 = longLe(in, inOff + 56);
    for (int i = 0; i < k.length; i += 2) {
      a0 = rotateRight(a0, 9);
      a2 = rotateRight(a2, 7);
      a2 ^= a3;
      a1 ^= a2;
      a0 ^= a1;
      a1 = rotateLeft(a1, 5);
      a3 = rotateLeft(a3, 3);
      a0 += k[i];
      a1 += a0;
      a2 ^= a1;
      a2 += k[i + 1];
      a3 += a2;

      b0 = rotateRight(b0, 9);
      b2 = rotateRight(b2, 7);
      b2 ^= b3;
      b1 ^= b2;
      b0 ^= b1;
      b1 = rotateLeft(b1, 5);
      b3 = rotateLeft(b3, 3);
      b0 += k[i];
      b1 += b0;
      b2 ^= b1;
      b2 += k[i + 1];
      b3 += b2;
    }
    putLongLe(out, outOff, a0);
    putLongLe(out, outOff + 8, a1);
    putLongLe(out, outOff + 16, a2);
    putLongLe(out, outOff + 24, a3);
    putLongLe(out, outOff + 32, b0);
    putLongLe(out, outOff + 40, b1);
    putLongLe(out, outOff + 48, b2);
    putLongLe(out, outOff + 56, b3);
  }

  private void decryptPair(byte[] in, int inOff, byte[] out, int outOff) {
    long[] k = roundKeys;
    long a0 = longLe(in, inOff);
    long a1 = longLe(in, inOff + 8);
    long a2 = longLe(in, inOff + 16);
    long a3 = longLe(in, inOff + 24);
    long b0 = longLe(in, inOff + 32);
    long b1 = longLe(in, inOff + 40);
    long b2 = longLe(in, inOff + 48);
    long b3 = longLe(in, inOff + 56);
    for (int i = k.length - 2; i >= 0; i -= 2) {
      a3 -= a2;
      a2 -= k[i + 1];
      a2 ^= a1;
      a1 -= a0;
      a0 -= k[i];
      a3 = rotateRight(a3, 3);
      a1 = rotateRight(a1, 5);
      a0 ^= a1;
      a1 ^= a2;
      a2 ^= a3;
      a2 = rotateLeft(a2, 7);
      a0 = rotateLeft(a0, 9);

      b3 -= b2;
      b2 -= k[i + 1];
      b2 ^= b1;
      b1 -= b0;
      b0 -= k[i];
      b3 = rotateRight(b3, 3);
      b1 = rotateRight(b1, 5);
      b0 ^= b1;
      b1 ^= b2;
      b2 ^= b3;
      b2 = rotateLeft(b2, 7);
      b0 = rotateLeft(b0, 9);
    }
    putLongLe(out, outOff, a0);
    putLongLe(out, outOff + 8, a1);
    putLongLe(out, outOff + 16, a2);
    putLongLe(out, outOff + 24, a3);
    putLongLe(out, outOff + 32, b0);
    putLongLe(out, outOff + 40, b1);
    putLongLe(out, outOff + 48, b2);
    putLongLe(out, outOff + 56, b3);
  }
}
