package org.blockzoo.benchmarks.plain;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** SAFER+ as Cylink's AES submission defines it, with either key schedule. */
final class PlainSaferPlus implements PlainCipher {
  private static final int BLOCK_BYTES = 16;

  /** Powers of 45 modulo 257, with 256 written as 0. */
  private static final int[] EXP =
      IntStream.iterate(1, x -> 45 * x % 257).limit(256).map(x -> x % 256).toArray();

  private static final int[] LOG = Tables.inverse(EXP);

  /** The Armenian shuffle: where each byte comes from, counting from 0. */
  private static final int[] SHUFFLE = {8, 11, 12, 15, 2, 1, 6, 5, 10, 9, 14, 13, 0, 7, 4, 3};

  private static final int[] UNSHUFFLE = Tables.inverse(SHUFFLE);

  private final int rounds;
  private final byte[][] k;

  private PlainSaferPlus(int keyBytes, byte[] oddSource, byte[] evenSource) {
    rounds = keyBytes / 2;
    k = new byte[1 + 2 * rounds + 1][];
    for (int i = 1; i < k.length; i++) {
      k[i] = subkey(i, withParityByte(i % 2 == 1 ? oddSource : evenSource));
    }
  }

  /** The schedule of 1998, which draws every subkey from one register. */
  static PlainSaferPlus original(byte[] key) {
    return new PlainSaferPlus(key.length, key, key);
  }

  /**
   * The Unified schedule of 1999. That two registers take turns, the first serving the odd subkeys,
   * is our reconstruction: see docs/algorithms.md.
   */
  static PlainSaferPlus unified(byte[] key) {
    byte[] first = Arrays.copyOf(key, BLOCK_BYTES);
    byte[] second = key.length == 16 ? first : Arrays.copyOfRange(key, 16, 32);
    if (key.length == 24) {
      for (int j = 0; j < 8; j++) {
        second[8 + j] = (byte) (key[j] ^ key[8 + j] ^ key[16 + j]);
      }
    }
    return new PlainSaferPlus(key.length, first, second);
  }

  private static byte[] withParityByte(byte[] bytes) {
    byte[] register = Arrays.copyOf(bytes, bytes.length + 1);
    for (byte each : bytes) {
      register[bytes.length] ^= each;
    }
    return register;
  }

  /** For each further subkey the register's bytes turn 3 bits, and the window moves one byte. */
  private static byte[] subkey(int i, byte[] register) {
    int turn = 3 * (i - 1) % 8;
    byte[] subkey = new byte[BLOCK_BYTES];
    for (int j = 0; j < BLOCK_BYTES; j++) {
      int x = register[(i - 1 + j) % register.length] & 0xff;
      subkey[j] = (byte) ((x << turn | x >>> (8 - turn)) + bias(i, j + 1));
    }
    return subkey;
  }

  private static int bias(int i, int j) {
    int once = exp(17 * i + j);
    return i == 1 ? 0 : i <= 17 ? exp(once) : once;
  }

  @Override
  public int rounds() {
    return rounds;
  }

  @Override
  public List<RoundKey> roundKeys() {
    return Bytes.numbered("K", 2 * rounds + 1, i -> k[i].clone());
  }

  @Override
  public void round(int i, byte[] s) {
    byte[] first = k[2 * i - 1];
    byte[] second = k[2 * i];
    for (int j = 0; j < BLOCK_BYTES; j++) {
      s[j] =
          (byte)
              (xorsFirst(j) ? exp(s[j] ^ first[j]) + second[j] : log(s[j] + first[j]) ^ second[j]);
    }
    for (int level = 1; level <= 4; level++) {
      // The pseudo-Hadamard transform: (a, b) becomes (2a + b, a + b).
      for (int j = 0; j < BLOCK_BYTES; j += 2) {
        s[j + 1] += s[j];
        s[j] += s[j + 1];
      }
      if (level < 4) {
        shuffle(s, SHUFFLE);
      }
    }
  }

  @Override
  public void end(byte[] s) {
    outputStep(s, 1);
  }

  @Override
  public void decrypt(byte[] s) {
    outputStep(s, -1);
    for (int i = rounds; i >= 1; i--) {
      for (int level = 4; level >= 1; level--) {
        if (level < 4) {
          shuffle(s, UNSHUFFLE);
        }
        for (int j = 0; j < BLOCK_BYTES; j += 2) {
          s[j] -= s[j + 1];
          s[j + 1] -= s[j];
        }
      }
      byte[] first = k[2 * i - 1];
      byte[] second = k[2 * i];
      for (int j = 0; j < BLOCK_BYTES; j++) {
        s[j] =
            (byte)
                (xorsFirst(j)
                    ? log(s[j] - second[j]) ^ first[j]
                    : exp(s[j] ^ second[j]) - first[j]);
      }
    }
  }

  /** Applies the last subkey, or with the sign -1 removes it. */
  private void outputStep(byte[] s, int sign) {
    byte[] last = k[2 * rounds + 1];
    for (int j = 0; j < BLOCK_BYTES; j++) {
      s[j] = (byte) (xorsFirst(j) ? s[j] ^ last[j] : s[j] + sign * last[j]);
    }
  }

  /** The designers' bytes 1, 4, 5, 8, 9, 12, 13 and 16. The others add their first subkey. */
  private static boolean xorsFirst(int j) {
    return j % 4 == 0 || j % 4 == 3;
  }

  private static void shuffle(byte[] s, int[] sources) {
    byte[] input = s.clone();
    for (int j = 0; j < BLOCK_BYTES; j++) {
      s[j] = input[sources[j]];
    }
  }

  private static int exp(int x) {
    return EXP[x & 0xff];
  }

  private static int log(int x) {
    return LOG[x & 0xff];
  }
}
