package org.blockzoo.cipher.pages;

import static java.lang.Long.rotateLeft;
import static java.lang.Long.rotateRight;
import static org.blockzoo.core.Words.longLe;
import static org.blockzoo.core.Words.putLongLe;

import org.blockzoo.core.Kernel;

/**
 * PAGES--, equations 65 to 116. One block at a time: its eight words leave no registers for a
 * second.
 */
final class Pages512Scalar extends PagesScalar {
  static final int BLOCK_BYTES = 64;

  Pages512Scalar(long[] roundKeys) {
    super(roundKeys, BLOCK_BYTES);
  }

  @Override
  Kernel newLoops() {
    return new Pages512Loops(roundKeys);
  }

  @Override
  Kernel newVectorKernel() {
    return new Pages512Vector(roundKeys);
  }

  @Override
  void encryptBlock(byte[] in, int inOff, byte[] out, int outOff) {
    long[] k = roundKeys;
    long b0 = longLe(in, inOff);
    long b1 = longLe(in, inOff + 8);
    long b2 = longLe(in, inOff + 16);
    long b3 = longLe(in, inOff + 24);
    long b4 = longLe(in, inOff + 32);
    long b5 = longLe(in, inOff + 40);
    long b6 = longLe(in, inOff + 48);
    long b7 = longLe(in, inOff + 56);
    for (int i = 0; i < k.length; i += 4) {
      b0 = rotateRight(b0, 9);
      b2 = rotateRight(b2, 7);
      b4 = rotateRight(b4, 11);
      b6 = rotateRight(b6, 13);
      b6 ^= b7;
      b5 ^= b6;
      b4 ^= b5;
      b3 ^= b4;
      b2 ^= b3;
      b1 ^= b2;
      b0 ^= b1;
      b1 = rotateLeft(b1, 5);
      b3 = rotateLeft(b3, 3);
      b5 = rotateLeft(b5, 7);
      b7 = rotateLeft(b7, 9);
      b0 += k[i];
      b1 += b0;
      b2 ^= b1;
      b2 += k[i + 1];
      b3 += b2;
      b4 ^= b3;
      b4 += k[i + 2];
      b5 += b4;
      b6 ^= b5;
      b6 += k[i + 3];
      b7 += b6;
    }
    putLongLe(out, outOff, b0);
    putLongLe(out, outOff + 8, b1);
    putLongLe(out, outOff + 16, b2);
    putLongLe(out, outOff + 24, b3);
    putLongLe(out, outOff + 32, b4);
    putLongLe(out, outOff + 40, b5);
    putLongLe(out, outOff + 48, b6);
    putLongLe(out, outOff + 56, b7);
  }

  @Override
  void decryptBlock(byte[] in, int inOff, byte[] out, int outOff) {
    long[] k = roundKeys;
    long b0 = longLe(in, inOff);
    long b1 = longLe(in, inOff + 8);
    long b2 = longLe(in, inOff + 16);
    long b3 = longLe(in, inOff + 24);
    long b4 = longLe(in, inOff + 32);
    long b5 = longLe(in, inOff + 40);
    long b6 = longLe(in, inOff + 48);
    long b7 = longLe(in, inOff + 56);
    for (int i = k.length - 4; i >= 0; i -= 4) {
      b7 -= b6;
      b6 -= k[i + 3];
      b6 ^= b5;
      b5 -= b4;
      b4 -= k[i + 2];
      b4 ^= b3;
      b3 -= b2;
      b2 -= k[i + 1];
      b2 ^= b1;
      b1 -= b0;
      b0 -= k[i];
      b7 = rotateRight(b7, 9);
      b5 = rotateRight(b5, 7);
      b3 = rotateRight(b3, 3);
      b1 = rotateRight(b1, 5);
      b0 ^= b1;
      b1 ^= b2;
      b2 ^= b3;
      b3 ^= b4;
      b4 ^= b5;
      b5 ^= b6;
      b6 ^= b7;
      b6 = rotateLeft(b6, 13);
      b4 = rotateLeft(b4, 11);
      b2 = rotateLeft(b2, 7);
      b0 = rotateLeft(b0, 9);
    }
    putLongLe(out, outOff, b0);
    putLongLe(out, outOff + 8, b1);
    putLongLe(out, outOff + 16, b2);
    putLongLe(out, outOff + 24, b3);
    putLongLe(out, outOff + 32, b4);
    putLongLe(out, outOff + 40, b5);
    putLongLe(out, outOff + 48, b6);
    putLongLe(out, outOff + 56, b7);
  }
}
