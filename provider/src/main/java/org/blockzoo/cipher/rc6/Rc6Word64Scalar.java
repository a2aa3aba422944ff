package org.blockzoo.cipher.rc6;

import static java.lang.Long.rotateLeft;
import static java.lang.Long.rotateRight;
import static org.blockzoo.core.Words.longLe;
import static org.blockzoo.core.Words.putLongLe;

import org.blockzoo.core.BlockCipher;

/** RC6 on 64-bit words, two blocks at a time, since a round mostly waits for its products. */
final class Rc6Word64Scalar implements BlockCipher {
  private static final int BLOCK_BYTES = 32;

  private final long[] s;

  Rc6Word64Scalar(byte[] key, int rounds) {
    s = Rc6KeySchedule.expand(key, 64, rounds);
  }

  @Override
  public int blockBytes() {
    return BLOCK_BYTES;
  }

  @Override
  public void encrypt(byte[] in, int inOff, byte[] out, int outOff, int blocks) {
    int last = s.length - 2;
    int at = 0;
    for (; at < (blocks - 1) * BLOCK_BYTES; at += 2 * BLOCK_BYTES) {
      encryptTwo(in, inOff + at, out, outOff + at);
    }
    if (at < blocks * BLOCK_BYTES) {
      long a = longLe(in, inOff + at);
      long b = longLe(in, inOff + at + 8) + s[0];
      long c = longLe(in, inOff + at + 16);
      long d = longLe(in, inOff + at + 24) + s[1];
      for (int i = 2; i < last; i += 2) {
        long t = f(b);
        long u = f(d);
        long newA = rotateLeft(a ^ t, (int) u) + s[i];
        a = b;
        b = rotateLeft(c ^ u, (int) t) + s[i + 1];
        c = d;
        d = newA;
      }
      put(out, outOff + at, a + s[last], b, c + s[last + 1], d);
    }
  }

  @Override
  public void decrypt(byte[] in, int inOff, byte[] out, int outOff, int blocks) {
    int last = s.length - 2;
    int at = 0;
    for (; at < (blocks - 1) * BLOCK_BYTES; at += 2 * BLOCK_BYTES) {
      decryptTwo(in, inOff + at, out, outOff + at);
    }
    if (at < blocks * BLOCK_BYTES) {
      long a = longLe(in, inOff + at) - s[last];
      long b = longLe(in, inOff + at + 8);
      long c = longLe(in, inOff + at + 16) - s[last + 1];
      long d = longLe(in, inOff + at + 24);
      for (int i = last - 2; i >= 2; i -= 2) {
        long t = f(a);
        long u = f(c);
        long oldA = rotateRight(d - s[i], (int) u) ^ t;
        d = c;
        c = rotateRight(b - s[i + 1], (int) t) ^ u;
        b = a;
        a = oldA;
      }
      put(out, outOff + at, a, b - s[0], c, d - s[1]);
    }
  }

  private void encryptTwo(byte[] in, int inOff, byte[] out, int outOff) {
    int last = s.length - 2;
    long a0 = longLe(in, inOff);
    long b0 = longLe(in, inOff + 8) + s[0];
    long c0 = longLe(in, inOff + 16);
    long d0 = longLe(in, inOff + 24) + s[1];
    long a1 = longLe(in, inOff + 32);
    long b1 = longLe(in, inOff + 40) + s[0];
    long c1 = longLe(in, inOff + 48);
    long d1 = longLe(in, inOff + 56) + s[1];
    for (int i = 2; i < last; i += 2) {
      long t0 = f(b0);
      long u0 = f(d0);
      long newA0 = rotateLeft(a0 ^ t0, (int) u0) + s[i];
      a0 = b0;
      b0 = rotateLeft(c0 ^ u0, (int) t0) + s[i + 1];
      c0 = d0;
      d0 = newA0;
      long t1 = f(b1);
      long u1 = f(d1);
      long newA1 = rotateLeft(a1 ^ t1, (int) u1) + s[i];
      a1 = b1;
      b1 = rotateLeft(c1 ^ u1, (int) t1) + s[i + 1];
      c1 = d1;
      d1 = newA1;
    }
    put(out, outOff, a0 + s[last], b0, c0 + s[last + 1], d0);
    put(out, outOff + BLOCK_BYTES, a1 + s[last], b1, c1 + s[last + 1], d1);
  }

  private void decryptTwo(byte[] in, int inOff, byte[] out, int outOff) {
    int last = s.length - 2;
    long a0 = longLe(in, inOff) - s[last];
    long b0 = longLe(in, inOff + 8);
    long c0 = longLe(in, inOff + 16) - s[last + 1];
    long d0 = longLe(in, inOff + 24);
    long a1 = longLe(in, inOff + 32) - s[last];
    long b1 = longLe(in, inOff + 40);
    long c1 = longLe(in, inOff + 48) - s[last + 1];
    long d1 = longLe(in, inOff + 56);
    for (int i = last - 2; i >= 2; i -= 2) {
      long t0 = f(a0);
      long u0 = f(c0);
      long oldA0 = rotateRight(d0 - s[i], (int) u0) ^ t0;
      d0 = c0;
      c0 = rotateRight(b0 - s[i + 1], (int) t0) ^ u0;
      b0 = a0;
      a0 = oldA0;
      long t1 = f(a1);
      long u1 = f(c1);
      long oldA1 = rotateRight(d1 - s[i], (int) u1) ^ t1;
      d1 = c1;
      c1 = rotateRight(b1 - s[i + 1], (int) t1) ^ u1;
      b1 = a1;
      a1 = oldA1;
    }
    put(out, outOff, a0, b0 - s[0], c0, d0 - s[1]);
    put(out, outOff + BLOCK_BYTES, a1, b1 - s[0], c1, d1 - s[1]);
  }

  private static long f(long x) {
    return rotateLeft(2 * (x * x) + x, 6);
  }

  private static void put(byte[] out, int off, long a, long b, long c, long d) {
    putLongLe(out, off, a);
    putLongLe(out, off + 8, b);
    putLongLe(out, off + 16, c);
    putLongLe(out, off + 24, d);
  }
}
