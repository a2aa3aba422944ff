package org.blockzoo.hash;

import static org.blockzoo.hash.StreebogCompression.BLOCK_BYTES;

import java.util.Arrays;
import java.util.Objects;
import org.blockzoo.core.Words;
import org.jspecify.annotations.Nullable;

/**
 * The Streebog hash function (GOST R 34.11-2012, RFC 6986), for one thread at a time.
 *
 * <p>Messages and digests are byte strings in the order of OpenSSL and Bouncy Castle. The RFC
 * prints both as numbers, so its examples look reversed. Table look-ups depend on the data, so the
 * running time can leak it through the processor's caches.
 */
public final class Streebog implements Hash {
  private static final long[] FIRST_KEYS_256 = firstKeys(32);
  private static final long[] FIRST_KEYS_512 = firstKeys(64);

  private final int digestBytes;
  private final StreebogCompression compression = new StreebogCompression();

  // The standard's 512-bit numbers, least significant byte first.
  private final byte[] h = new byte[BLOCK_BYTES];
  private final byte[] sigma = new byte[BLOCK_BYTES];

  private final byte[] block = new byte[BLOCK_BYTES];
  private int bufferedBytes;

  /** The standard's N, as an unsigned number. It would wrap after 2^61 bytes. */
  private long compressedBits;

  /** The round keys of the next compression, if they are known. Copies share the array. */
  private long @Nullable [] nextKeys;

  /** Starts Streebog-256, given 32, or Streebog-512, given 64. */
  public Streebog(int digestBytes) {
    if (digestBytes != 32 && digestBytes != 64) {
      throw new IllegalArgumentException("A Streebog digest has 32 or 64 bytes: " + digestBytes);
    }
    this.digestBytes = digestBytes;
    reset();
  }

  private static long[] firstKeys(int digestBytes) {
    byte[] iv = new byte[BLOCK_BYTES];
    fillWithIv(iv, digestBytes);
    return new StreebogCompression().roundKeys(iv, 0);
  }

  private static void fillWithIv(byte[] h, int digestBytes) {
    Arrays.fill(h, (byte) (digestBytes == 32 ? 1 : 0));
  }

  @Override
  public int digestBytes() {
    return digestBytes;
  }

  public void update(byte input) {
    block[bufferedBytes++] = input;
    absorbBlockIfFull();
  }

  @Override
  public void update(byte[] in, int off, int length) {
    Objects.checkFromIndexSize(off, length, in.length);
    int end = off + length;
    while (off < end) {
      int taken = Math.min(end - off, BLOCK_BYTES - bufferedBytes);
      if (taken == BLOCK_BYTES) {
        absorb(in, off, BLOCK_BYTES);
      } else {
        System.arraycopy(in, off, block, bufferedBytes, taken);
        bufferedBytes += taken;
        absorbBlockIfFull();
      }
      off += taken;
    }
  }

  public void reset() {
    fillWithIv(h, digestBytes);
    nextKeys = digestBytes == 32 ? FIRST_KEYS_256 : FIRST_KEYS_512;
    Arrays.fill(sigma, (byte) 0);
    Arrays.fill(block, (byte) 0);
    compression.wipe();
    bufferedBytes = 0;
    compressedBits = 0;
  }

  @Override
  public Streebog copy() {
    Streebog copy = new Streebog(digestBytes);
    copy.restore(this);
    return copy;
  }

  @Override
  public void restore(Hash hash) {
    Streebog saved = (Streebog) hash;
    System.arraycopy(saved.h, 0, h, 0, BLOCK_BYTES);
    System.arraycopy(saved.sigma, 0, sigma, 0, BLOCK_BYTES);
    System.arraycopy(saved.block, 0, block, 0, BLOCK_BYTES);
    bufferedBytes = saved.bufferedBytes;
    compressedBits = saved.compressedBits;
    nextKeys = saved.nextKeys;
  }

  @Override
  public void prepareToBeRestored() {
    nextKeys = compression.roundKeys(h, compressedBits);
  }

  @Override
  public void digestInto(byte[] digest) {
    Arrays.fill(block, bufferedBytes, BLOCK_BYTES, (byte) 0);
    block[bufferedBytes] = 1;
    absorb(block, 0, bufferedBytes);

    Arrays.fill(block, (byte) 0);
    Words.putLongLe(block, 0, compressedBits);
    compression.compress(h, 0, block, 0);
    compression.compress(h, 0, sigma, 0);

    System.arraycopy(h, BLOCK_BYTES - digestBytes, digest, 0, digestBytes);
    reset();
  }

  private void absorbBlockIfFull() {
    if (bufferedBytes == BLOCK_BYTES) {
      absorb(block, 0, BLOCK_BYTES);
      bufferedBytes = 0;
    }
  }

  /** Takes in one block, of which all but the first {@code messageBytes} are padding. */
  private void absorb(byte[] in, int off, int messageBytes) {
    if (nextKeys == null) {
      compression.compress(h, compressedBits, in, off);
    } else {
      compression.compress(h, nextKeys, in, off);
      nextKeys = null;
    }
    compressedBits += 8L * messageBytes;
    addToSigma(in, off);
  }

  private void addToSigma(byte[] in, int off) {
    long carry = 0;
    for (int i = 0; i < BLOCK_BYTES; i += 8) {
      long a = Words.longLe(sigma, i);
      long b = Words.longLe(in, off + i);
      long sum = a + b + carry;
      // Testing sum < a instead would lose the carry when b is all ones and a carry came in.
      carry = ((a & b) | ((a | b) & ~sum)) >>> 63;
      Words.putLongLe(sigma, i, sum);
    }
  }
}
