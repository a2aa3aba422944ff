package org.blockzoo.cipher.pages;

import static org.blockzoo.core.Words.longLe;
import static org.blockzoo.core.Words.putLongLe;

import org.blockzoo.core.Kernel;

/**
 * PAGES+, equations 1 to 24, with each 128-bit word as two longs. Carries come from a bitwise
 * formula, since JDK 17 compiles an unsigned comparison to an unpredictable branch.
 */
final class PagesPlusScalar extends PagesScalar {
  static final int BLOCK_BYTES = 64;

  PagesPlusScalar(long[] roundKeys) {
    super(roundKeys, BLOCK_BYTES);
  }

  @Override
  Kernel newLoops() {
    return new PagesPlusLoops(roundKeys);
  }

  @Override
  Kernel newVectorKernel() {
    return new PagesPlusVector(roundKeys);
  }

  @Override
  void encryptBlock(byte[] in, int inOff, byte[] out, int outOff) {
    long[] k = roundKeys;
    long lo0 = longLe(in, inOff);
    long hi0 = longLe(in, inOff + 8);
    long lo1 = longLe(in, inOff + 16);
    long hi1 = longLe(in, inOff + 24);
    long lo2 = longLe(in, inOff + 32);
    long hi2 = longLe(in, inOff + 40);
    long lo3 = longLe(in, inOff + 48);
    long hi3 = longLe(in, inOff + 56);
    for (int i = 0; i < k.length; i += 4) {
      long t = lo0; // b0 >>>= 19
      lo0 = shiftRight(lo0, hi0, 19);
      hi0 = shiftRight(hi0, t, 19);
      t = lo2; // b2 >>>= 21
      lo2 = shiftRight(lo2, hi2, 21);
      hi2 = shiftRight(hi2, t, 21);
      lo2 ^= lo3; // b2 ^= b3
      hi2 ^= hi3;
      lo1 ^= lo2; // b1 ^= b2
      hi1 ^= hi2;
      lo0 ^= lo1; // b0 ^= b1
      hi0 ^= hi1;
      t = lo1; // b1 <<<= 7
      lo1 = shiftLeft(lo1, hi1, 7);
      hi1 = shiftLeft(hi1, t, 7);
      t = lo3; // b3 <<<= 9
      lo3 = shiftLeft(lo3, hi3, 9);
      hi3 = shiftLeft(hi3, t, 9);
      hi0 += k[i + 1] + carry(lo0, k[i]); // b0 += K[2r]
      lo0 += k[i];
      hi1 += hi0 + carry(lo1, lo0); // b1 += b0
      lo1 += lo0;
      lo2 ^= lo1; // b2 ^= b1
      hi2 ^= hi1;
      hi2 += k[i + 3] + carry(lo2, k[i + 2]); // b2 += K[2r + 1]
      lo2 += k[i + 2];
      hi3 += hi2 + carry(lo3, lo2); // b3 += b2
      lo3 += lo2;
    }
    putLongLe(out, outOff, lo0);
    putLongLe(out, outOff + 8, hi0);
    putLongLe(out, outOff + 16, lo1);
    putLongLe(out, outOff + 24, hi1);
    putLongLe(out, outOff + 32, lo2);
    putLongLe(out, outOff + 40, hi2);
    putLongLe(out, outOff + 48, lo3);
    putLongLe(out, outOff + 56, hi3);
  }

  @Override
  void decryptBlock(byte[] in, int inOff, byte[] out, int outOff) {
    long[] k = roundKeys;
    long lo0 = longLe(in, inOff);
    long hi0 = longLe(in, inOff + 8);
    long lo1 = longLe(in, inOff + 16);
    long hi1 = longLe(in, inOff + 24);
    long lo2 = longLe(in, inOff + 32);
    long hi2 = longLe(in, inOff + 40);
    long lo3 = longLe(in, inOff + 48);
    long hi3 = longLe(in, inOff + 56);
    for (int i = k.length - 4; i >= 0; i -= 4) {
      hi3 -= hi2 + borrow(lo3, lo2); // b3 -= b2
      lo3 -= lo2;
      hi2 -= k[i + 3] + borrow(lo2, k[i + 2]); // b2 -= K[2r + 1]
      lo2 -= k[i + 2];
      lo2 ^= lo1; // b2 ^= b1
      hi2 ^= hi1;
      hi1 -= hi0 + borrow(lo1, lo0); // b1 -= b0
      lo1 -= lo0;
      hi0 -= k[i + 1] + borrow(lo0, k[i]); // b0 -= K[2r]
      lo0 -= k[i];
      long t = lo3; // b3 >>>= 9
      lo3 = shiftRight(lo3, hi3, 9);
      hi3 = shiftRight(hi3, t, 9);
      t = lo1; // b1 >>>= 7
      lo1 = shiftRight(lo1, hi1, 7);
      hi1 = shiftRight(hi1, t, 7);
      lo0 ^= lo1; // b0 ^= b1
      hi0 ^= hi1;
      lo1 ^= lo2; // b1 ^= b2
      hi1 ^= hi2;
      lo2 ^= lo3; // b2 ^= b3
      hi2 ^= hi3;
      t = lo2; // b2 <<<= 21
      lo2 = shiftLeft(lo2, hi2, 21);
      hi2 = shiftLeft(hi2, t, 21);
      t = lo0; // b0 <<<= 19
      lo0 = shiftLeft(lo0, hi0, 19);
      hi0 = shiftLeft(hi0, t, 19);
    }
    putLongLe(out, outOff, lo0);
    putLongLe(out, outOff + 8, hi0);
    putLongLe(out, outOff + 16, lo1);
    putLongLe(out, outOff + 24, hi1);
    putLongLe(out, outOff + 32, lo2);
    putLongLe(out, outOff + 40, hi2);
    putLongLe(out, outOff + 48, lo3);
    putLongLe(out, outOff + 56, hi3);
  }

  private static long shiftRight(long half, long otherHalf, int bits) {
    return (half >>> bits) | (otherHalf << (64 - bits));
  }

  private static long shiftLeft(long half, long otherHalf, int bits) {
    return (half << bits) | (otherHalf >>> (64 - bits));
  }

  static long carry(long a, long b) {
    return ((a & b) | ((a | b) & ~(a + b))) >>> 63;
  }

  static long borrow(long a, long b) {
    return carry(a - b, b);
  }
}
