package org.blockzoo.cli.format;

import java.util.Arrays;
import org.blockzoo.core.Words;

/** BLAKE2b without a key (RFC 7693). Argon2id hashes only a few kilobytes with it. */
final class Blake2b {
  static final int MAX_DIGEST_BYTES = 64;

  private static final int BLOCK_BYTES = 128;
  private static final int ROUNDS = 12;

  private static final long[] IV = {
    0x6a09e667f3bcc908L, 0xbb67ae8584caa73bL, 0x3c6ef372fe94f82bL, 0xa54ff53a5f1d36f1L,
    0x510e527fade682d1L, 0x9b05688c2b3e6c1fL, 0x1f83d9abfb41bd6bL, 0x5be0cd19137e2179L
  };

  /** The order in which each round reads the message's words, one to a digit. */
  private static final long[] SIGMA = {
    0x0123456789abcdefL, 0xea489fd61c02b753L, 0xb8c052fdae367194L, 0x7931dcbe265a40f8L,
    0x905724afe1bc683dL, 0x2c6a0b834d75fe19L, 0xc51fed4a0763928bL, 0xdb7ec13950f4862aL,
    0x6fe9b308c2d714a5L, 0xa2847615fb9e3cd0L
  };

  private Blake2b() {}

  static byte[] hash(byte[] message, int digestBytes) {
    long[] h = IV.clone();
    h[0] ^= 0x01010000 | digestBytes;
    int done = 0;
    do {
      byte[] block = Arrays.copyOfRange(message, done, done + BLOCK_BYTES);
      done = Math.min(done + BLOCK_BYTES, message.length);
      compress(h, block, done, done == message.length);
    } while (done < message.length);
    byte[] digest = new byte[digestBytes];
    for (int i = 0; i < digestBytes; i++) {
      digest[i] = (byte) (h[i / Long.BYTES] >>> (Byte.SIZE * (i % Long.BYTES)));
    }
    return digest;
  }

  private static void compress(long[] h, byte[] block, int bytesSoFar, boolean last) {
    long[] m = new long[16];
    for (int i = 0; i < m.length; i++) {
      m[i] = Words.longLe(block, Long.BYTES * i);
    }
    long[] v = Arrays.copyOf(h, 16);
    System.arraycopy(IV, 0, v, 8, 8);
    v[12] ^= bytesSoFar;
    v[14] ^= last ? -1 : 0;
    for (int round = 0; round < ROUNDS; round++) {
      // The four columns, and then the four diagonals.
      for (int i = 0; i < 8; i++) {
        int slope = i / 4;
        int b = 4 + (i + slope) % 4;
        int c = 8 + (i + 2 * slope) % 4;
        int d = 12 + (i + 3 * slope) % 4;
        int words = (int) (SIGMA[round % SIGMA.length] >>> (56 - 8 * i));
        halfOfG(v, i % 4, b, c, d, m[words >>> 4 & 15], 32, 24);
        halfOfG(v, i % 4, b, c, d, m[words & 15], 16, 63);
      }
    }
    for (int i = 0; i < h.length; i++) {
      h[i] ^= v[i] ^ v[i + 8];
    }
  }

  private static void halfOfG(long[] v, int a, int b, int c, int d, long x, int r1, int r2) {
    v[a] += v[b] + x;
    v[d] = Long.rotateRight(v[d] ^ v[a], r1);
    v[c] += v[d];
    v[b] = Long.rotateRight(v[b] ^ v[c], r2);
  }
}
