package org.blockzoo.benchmarks.plain;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.blockzoo.core.Words;

/**
 * PP-2 as the paper of SECURWARE 2013 defines it. The key schedule is partly our reconstruction,
 * and docs/algorithms.md explains each line that is marked so.
 */
final class PlainPp2 implements PlainCipher {
  private static final int[] S = new Tables("pp2", 16).get("S");
  private static final int[] S_INVERSE = Tables.inverse(S);
  private static final long C0 = 0xe3729424edbc5389L;
  private static final long C1 = 0x59f0e217d8ac6b43L;

  /** How the key meets each byte of a 64-bit lane. */
  private static final String KEY_OPERATIONS = "+^-^^-^+";

  /** P moves a bit this far to the right, according to its position modulo 4. */
  private static final int[] DISTANCES = {12, 28, 44, 60};

  private final List<byte[]> k = new ArrayList<>();

  PlainPp2(byte[] key, int blockBytes) {
    int n = 8 * blockBytes;
    int t = n / 64;
    int pieces = (key.length + blockBytes - 1) / blockBytes;
    // This gives every entry of the paper's Table I.
    int r = (n + 5) / 6 + (8 * key.length - n) / 32;
    byte[] filled = Arrays.copyOf(key, pieces * blockBytes); // Reconstructed.
    byte[] c1 = constant(C1, t);
    byte[] x = constant(C0, t); // Reconstructed.
    for (int i = 1; i <= pieces * t + r; i++) {
      boolean takingKey = i <= pieces * (t + 1);
      byte[] iterationKey = rotateBits(c1, i - 1);
      if (takingKey && (i - 1) % (t + 1) == 0) {
        int from = (i - 1) / (t + 1) * blockBytes;
        Bytes.xor(iterationKey, Arrays.copyOfRange(filled, from, from + blockBytes));
      }
      byte[] z = x.clone();
      keyLayer(z, iterationKey, 1); // Reconstructed, with the next line: the element KS.
      Bytes.substitute(z, S);
      permute(z, 1);
      Bytes.xor(x, z);
      if (!takingKey || i % (t + 1) == 0) {
        k.add(x);
      }
      x = z; // Reconstructed.
    }
  }

  @Override
  public int rounds() {
    return k.size();
  }

  @Override
  public List<RoundKey> roundKeys() {
    return Bytes.numbered("k", k.size(), i -> k.get(i - 1).clone());
  }

  @Override
  public void round(int i, byte[] state) {
    keyLayer(state, k.get(i - 1), 1);
    Bytes.substitute(state, S);
    if (i < rounds()) {
      permute(state, 1);
    }
  }

  @Override
  public void decrypt(byte[] block) {
    for (int i = rounds(); i >= 1; i--) {
      if (i < rounds()) {
        permute(block, -1);
      }
      Bytes.substitute(block, S_INVERSE);
      keyLayer(block, k.get(i - 1), -1);
    }
  }

  /** KL, or with the sign -1 its inverse. */
  private static void keyLayer(byte[] x, byte[] key, int sign) {
    for (int j = 0; j < x.length; j++) {
      x[j] =
          (byte)
              switch (KEY_OPERATIONS.charAt(j % 8)) {
                case '+' -> x[j] + sign * key[j];
                case '-' -> x[j] - sign * key[j];
                default -> x[j] ^ key[j];
              };
    }
  }

  /** P as four masked rotations, or with the sign -1 its inverse. */
  private static void permute(byte[] x, int sign) {
    byte[] input = x.clone();
    Arrays.fill(x, (byte) 0);
    for (int position = 0; position < 4; position++) {
      byte[] rotated = rotateBits(input, sign * DISTANCES[position]);
      for (int j = 0; j < x.length; j++) {
        x[j] |= (byte) (rotated[j] & (0x88 >> position));
      }
    }
  }

  /** RR: rotates a whole big-endian word to the right. */
  private static byte[] rotateBits(byte[] word, int distance) {
    int bits = Math.floorMod(distance, 8 * word.length);
    byte[] rotated = new byte[word.length];
    for (int j = 0; j < word.length; j++) {
      int pair = (word[j] & 0xff) << 8 | (word[(j + 1) % word.length] & 0xff);
      rotated[(j + 1 + bits / 8) % word.length] = (byte) (pair >>> (bits % 8));
    }
    return rotated;
  }

  private static byte[] constant(long lane, int t) {
    byte[] constant = new byte[8 * t];
    for (int j = 0; j < t; j++) {
      Words.putLongBe(constant, 8 * j, Long.rotateRight(lane, j));
    }
    return constant;
  }
}
