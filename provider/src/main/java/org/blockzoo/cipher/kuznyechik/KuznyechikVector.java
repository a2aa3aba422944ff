package org.blockzoo.cipher.kuznyechik;

import static jdk.incubator.vector.ByteVector.fromArray;
import static jdk.incubator.vector.VectorOperators.XOR;
import static org.blockzoo.cipher.kuznyechik.KuznyechikScalar.BLOCK_BYTES;
import static org.blockzoo.cipher.kuznyechik.KuznyechikTables.PI;
import static org.blockzoo.cipher.kuznyechik.KuznyechikTables.PI_INVERSE;
import static org.blockzoo.cipher.kuznyechik.KuznyechikTables.substituteBlocks;
import static org.blockzoo.kernel.Species.BYTES;

import org.blockzoo.core.Kernel;
import org.blockzoo.core.Words;
import org.jspecify.annotations.Nullable;

/**
 * Kuznyechik with each table row loaded as one 128-bit vector, which halves the loads. Indices need
 * ordinary registers, so the state stays in the output array, and a round passes over many blocks
 * so that none waits for its own store.
 *
 * <p>The tables are copied as bytes: a second width of {@code LongVector} in the JVM would make JDK
 * 17 box the vectors of other kernels.
 */
final class KuznyechikVector implements Kernel {
  private static final byte[] FORWARD = toBytes(KuznyechikTables.FORWARD);

  /** Leaves most of the first cache to the table. */
  private static final int BATCH_BYTES = 1024;

  private final KuznyechikKeys keys;
  private final byte[] encryptionKeys;
  private byte @Nullable [] decryptionKeys;

  KuznyechikVector(KuznyechikKeys keys) {
    this.keys = keys;
    this.encryptionKeys = toBytes(keys.encryption());
  }

  @Override
  public void encrypt(byte[] in, int inOff, byte[] out, int outOff, int blocks) {
    byte[] k = encryptionKeys;
    int length = blocks * BLOCK_BYTES;
    for (int done = 0, step; done < length; done += step) {
      step = Math.min(BATCH_BYTES, length - done);
      addFirstKey(k, in, inOff + done, out, outOff + done, step);
      for (int keyAt = BLOCK_BYTES; keyAt < k.length; keyAt += BLOCK_BYTES) {
        forwardRound(k, keyAt, out, outOff + done, outOff + done + step);
      }
    }
  }

  @Override
  public void decrypt(byte[] in, int inOff, byte[] out, int outOff, int blocks) {
    if (decryptionKeys == null) {
      decryptionKeys = toBytes(keys.decryption());
    }
    byte[] k = decryptionKeys;
    int length = blocks * BLOCK_BYTES;
    substituteBlocks(PI, in, inOff, out, outOff, length, 0, 0);
    for (int done = 0, step; done < length; done += step) {
      step = Math.min(BATCH_BYTES, length - done);
      for (int keyAt = BLOCK_BYTES; keyAt < k.length; keyAt += BLOCK_BYTES) {
        inverseRound(k, keyAt, out, outOff + done, outOff + done + step);
      }
    }
    substituteBlocks(
        PI_INVERSE, out, outOff, out, outOff, length, Words.longLe(k, 0), Words.longLe(k, 8));
  }

  private static void addFirstKey(
      byte[] keys, byte[] in, int inOff, byte[] out, int outOff, int length) {
    for (int at = 0; at < length; at += BLOCK_BYTES) {
      fromArray(BYTES, in, inOff + at)
          .lanewise(XOR, fromArray(BYTES, keys, 0))
          .intoArray(out, outOff + at);
    }
  }

  private static void forwardRound(byte[] keys, int keyAt, byte[] data, int from, int to) {
    for (int at = from; at < to; at += BLOCK_BYTES) {
      fromArray(BYTES, keys, keyAt)
          .lanewise(XOR, fromArray(BYTES, FORWARD, row(data, at, 0)))
          .lanewise(XOR, fromArray(BYTES, FORWARD, row(data, at, 1)))
          .lanewise(XOR, fromArray(BYTES, FORWARD, row(data, at, 2)))
          .lanewise(XOR, fromArray(BYTES, FORWARD, row(data, at, 3)))
          .lanewise(XOR, fromArray(BYTES, FORWARD, row(data, at, 4)))
          .lanewise(XOR, fromArray(BYTES, FORWARD, row(data, at, 5)))
          .lanewise(XOR, fromArray(BYTES, FORWARD, row(data, at, 6)))
          .lanewise(XOR, fromArray(BYTES, FORWARD, row(data, at, 7)))
          .lanewise(XOR, fromArray(BYTES, FORWARD, row(data, at, 8)))
          .lanewise(XOR, fromArray(BYTES, FORWARD, row(data, at, 9)))
          .lanewise(XOR, fromArray(BYTES, FORWARD, row(data, at, 10)))
          .lanewise(XOR, fromArray(BYTES, FORWARD, row(data, at, 11)))
          .lanewise(XOR, fromArray(BYTES, FORWARD, row(data, at, 12)))
          .lanewise(XOR, fromArray(BYTES, FORWARD, row(data, at, 13)))
          .lanewise(XOR, fromArray(BYTES, FORWARD, row(data, at, 14)))
          .lanewise(XOR, fromArray(BYTES, FORWARD, row(data, at, 15)))
          .intoArray(data, at);
    }
  }

  private static void inverseRound(byte[] keys, int keyAt, byte[] data, int from, int to) {
    for (int at = from; at < to; at += BLOCK_BYTES) {
      fromArray(BYTES, keys, keyAt)
          .lanewise(XOR, fromArray(BYTES, Inverse.TABLE, row(data, at, 0)))
          .lanewise(XOR, fromArray(BYTES, Inverse.TABLE, row(data, at, 1)))
          .lanewise(XOR, fromArray(BYTES, Inverse.TABLE, row(data, at, 2)))
          .lanewise(XOR, fromArray(BYTES, Inverse.TABLE, row(data, at, 3)))
          .lanewise(XOR, fromArray(BYTES, Inverse.TABLE, row(data, at, 4)))
          .lanewise(XOR, fromArray(BYTES, Inverse.TABLE, row(data, at, 5)))
          .lanewise(XOR, fromArray(BYTES, Inverse.TABLE, row(data, at, 6)))
          .lanewise(XOR, fromArray(BYTES, Inverse.TABLE, row(data, at, 7)))
          .lanewise(XOR, fromArray(BYTES, Inverse.TABLE, row(data, at, 8)))
          .lanewise(XOR, fromArray(BYTES, Inverse.TABLE, row(data, at, 9)))
          .lanewise(XOR, fromArray(BYTES, Inverse.TABLE, row(data, at, 10)))
          .lanewise(XOR, fromArray(BYTES, Inverse.TABLE, row(data, at, 11)))
          .lanewise(XOR, fromArray(BYTES, Inverse.TABLE, row(data, at, 12)))
          .lanewise(XOR, fromArray(BYTES, Inverse.TABLE, row(data, at, 13)))
          .lanewise(XOR, fromArray(BYTES, Inverse.TABLE, row(data, at, 14)))
          .lanewise(XOR, fromArray(BYTES, Inverse.TABLE, row(data, at, 15)))
          .intoArray(data, at);
    }
  }

  private static int row(byte[] data, int at, int position) {
    return BLOCK_BYTES * (256 * position + (data[at + position] & 0xff));
  }

  private static byte[] toBytes(long[] words) {
    byte[] bytes = new byte[Long.BYTES * words.length];
    for (int i = 0; i < words.length; i++) {
      Words.putLongLe(bytes, Long.BYTES * i, words[i]);
    }
    return bytes;
  }

  private static final class Inverse {
    static final byte[] TABLE = toBytes(KuznyechikTables.Inverse.TABLE);
  }
}
