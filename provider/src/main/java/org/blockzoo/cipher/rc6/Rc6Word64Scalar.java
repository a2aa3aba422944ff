package org.blockzoo.cipher.rc6;

import static java.lang.Long.rotateLeft;
import static java.lang.Long.rotateRight;
import static org.blockzoo.core.Words.longLe;
import static org.blockzoo.core.Words.putLongLe;

import org.blockzoo.core.BlockCipher;

/** RC6 on 64-bit words, one block at a time. */
final class Rc6Word64Scalar implements BlockCipher {
  static final int BLOCK_BYTES = 32;

  final long[] s;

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
    for (int at = 0; at < blocks * BLOCK_BYTES; at += BLOCK_BYTES) {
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
    for (int at = 0; at < blocks * BLOCK_BYTES; at += BLOCK_BYTES) {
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

  static long f(long x) {
    return rotateLeft(2 * (x * x) + x, 6);
  }

  private static void put(byte[] out, int off, long a, long b, long c, long d) {
    putLongLe(out, off, a);
    putLongLe(out, off + 8, b);
    putLongLe(out, off + 16, c);
    putLongLe(out, off + 24, d);
  }
}
