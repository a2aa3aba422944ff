package org.blockzoo.cipher.rc6;

import static java.lang.Long.rotateLeft;
import static java.lang.Long.rotateRight;
import static org.blockzoo.cipher.rc6.Rc6Word64Scalar.BLOCK_BYTES;
import static org.blockzoo.cipher.rc6.Rc6Word64Scalar.f;
import static org.blockzoo.core.Words.longLe;
import static org.blockzoo.core.Words.putLongLe;

import org.blockzoo.kernel.LaneKernel;

/** {@link Rc6Loops} on 64-bit words. */
final class Rc6Word64Loops extends LaneKernel {
  private static final int COLUMNS = 256;

  private final long[] s;
  private final long[][] rows = longRows(4, COLUMNS);

  Rc6Word64Loops(long[] roundKeys) {
    super(BLOCK_BYTES, COLUMNS);
    this.s = roundKeys;
  }

  @Override
  protected void encryptRows(int blocks) {
    int last = s.length - 2;
    add(rows[1], s[0], rows[3], s[1], blocks);
    for (int i = 2; i < last; i += 2) {
      round(rows[0], rows[1], rows[2], rows[3], s[i], s[i + 1], blocks);
      place(rows[1], rows[2], rows[3], rows[0]);
    }
    add(rows[0], s[last], rows[2], s[last + 1], blocks);
  }

  @Override
  protected void decryptRows(int blocks) {
    int last = s.length - 2;
    add(rows[0], -s[last], rows[2], -s[last + 1], blocks);
    for (int i = last - 2; i >= 2; i -= 2) {
      place(rows[3], rows[0], rows[1], rows[2]);
      undoRound(rows[0], rows[1], rows[2], rows[3], s[i], s[i + 1], blocks);
    }
    add(rows[1], -s[0], rows[3], -s[1], blocks);
  }

  private void place(long[] a, long[] b, long[] c, long[] d) {
    rows[0] = a;
    rows[1] = b;
    rows[2] = c;
    rows[3] = d;
  }

  private static void round(
      long[] a, long[] b, long[] c, long[] d, long keyA, long keyC, int blocks) {
    for (int i = 0; i < blocks; i++) {
      long t = f(b[i]);
      long u = f(d[i]);
      a[i] = rotateLeft(a[i] ^ t, (int) u) + keyA;
      c[i] = rotateLeft(c[i] ^ u, (int) t) + keyC;
    }
  }

  private static void undoRound(
      long[] a, long[] b, long[] c, long[] d, long keyA, long keyC, int blocks) {
    for (int i = 0; i < blocks; i++) {
      long t = f(b[i]);
      long u = f(d[i]);
      a[i] = rotateRight(a[i] - keyA, (int) u) ^ t;
      c[i] = rotateRight(c[i] - keyC, (int) t) ^ u;
    }
  }

  private static void add(long[] first, long firstKey, long[] second, long secondKey, int blocks) {
    for (int i = 0; i < blocks; i++) {
      first[i] += firstKey;
      second[i] += secondKey;
    }
  }

  @Override
  protected void load(byte[] in, int off, int blocks) {
    long[] a = rows[0];
    long[] b = rows[1];
    long[] c = rows[2];
    long[] d = rows[3];
    for (int i = 0; i < blocks; i++) {
      a[i] = longLe(in, off + BLOCK_BYTES * i);
      b[i] = longLe(in, off + BLOCK_BYTES * i + 8);
      c[i] = longLe(in, off + BLOCK_BYTES * i + 16);
      d[i] = longLe(in, off + BLOCK_BYTES * i + 24);
    }
  }

  @Override
  protected void store(byte[] out, int off, int blocks) {
    long[] a = rows[0];
    long[] b = rows[1];
    long[] c = rows[2];
    long[] d = rows[3];
    for (int i = 0; i < blocks; i++) {
      putLongLe(out, off + BLOCK_BYTES * i, a[i]);
      putLongLe(out, off + BLOCK_BYTES * i + 8, b[i]);
      putLongLe(out, off + BLOCK_BYTES * i + 16, c[i]);
      putLongLe(out, off + BLOCK_BYTES * i + 24, d[i]);
    }
  }
}
