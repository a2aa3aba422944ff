package org.blockzoo.cipher.magma;

import java.nio.ByteOrder;
import org.blockzoo.core.BlockCipher;
import org.blockzoo.core.MacChain;
import org.blockzoo.core.Words;

/**
 * The rounds of Magma and GOST 28147-89, by four look-ups each. Independent blocks go four at a
 * time, since a round mostly waits for its look-ups.
 *
 * <p>The two ciphers differ only in S-boxes and byte order. Either reads a block as one long, whose
 * low half enters the first round's function.
 */
final class MagmaScalar implements BlockCipher, MacChain {
  static final int BLOCK_BYTES = 8;
  static final int KEY_WORDS = 8;
  static final int ROUNDS = 32;

  private static final int MAC_ROUNDS = 16;

  final ByteOrder order;
  final int[] encryption = new int[ROUNDS];
  final int[] decryption = new int[ROUNDS];
  private final SBoxes boxes;
  private final int[] table;

  MagmaScalar(SBoxes boxes, ByteOrder order, byte[] key) {
    this.order = order;
    this.boxes = boxes;
    table = boxes.table();
    for (int i = 0; i < KEY_WORDS; i++) {
      int word = order == ByteOrder.BIG_ENDIAN ? Words.intBe(key, 4 * i) : Words.intLe(key, 4 * i);
      encryption[i] = encryption[8 + i] = encryption[16 + i] = encryption[31 - i] = word;
      decryption[i] = decryption[15 - i] = decryption[23 - i] = decryption[31 - i] = word;
    }
  }

  /** Encryption runs through the key three times forwards, and then once backwards. */
  static int keyWord(int round) {
    return round < 3 * KEY_WORDS ? round % KEY_WORDS : ROUNDS - 1 - round;
  }

  @Override
  public int blockBytes() {
    return BLOCK_BYTES;
  }

  @Override
  public void encrypt(byte[] in, int inOff, byte[] out, int outOff, int blocks) {
    run(encryption, in, inOff, out, outOff, blocks);
  }

  @Override
  public void decrypt(byte[] in, int inOff, byte[] out, int outOff, int blocks) {
    run(decryption, in, inOff, out, outOff, blocks);
  }

  @Override
  public void encryptChain(byte[] state, byte[] in, int inOff, byte[] out, int outOff, int blocks) {
    write(state, 0, chain(encryption, read(state, 0), in, inOff, out, outOff, blocks));
  }

  @Override
  public void absorb(byte[] state, byte[] in, int inOff, int blocks) {
    int[] k = encryption;
    long block = read(state, 0);
    for (int at = 0; at < blocks * BLOCK_BYTES; at += BLOCK_BYTES) {
      int[] t = table();
      block ^= read(in, inOff + at);
      int a = (int) (block >>> 32);
      int b = (int) block;
      for (int i = 0; i < MAC_ROUNDS; i += 2) {
        a = round(t, a, b + k[i]);
        b = round(t, b, a + k[i + 1]);
      }
      block = join(a, b);
    }
    write(state, 0, block);
  }

  private void run(int[] k, byte[] in, int inOff, byte[] out, int outOff, int blocks) {
    int at = 0;
    for (; at < (blocks - 3) * BLOCK_BYTES; at += 4 * BLOCK_BYTES) {
      runFour(k, in, inOff + at, out, outOff + at);
    }
    for (; at < blocks * BLOCK_BYTES; at += BLOCK_BYTES) {
      chain(k, 0, in, inOff + at, out, outOff + at, 1);
    }
  }

  /**
   * With the halves kept apart, a block's first round overlaps the last round of the one before.
   */
  private long chain(
      int[] k, long state, byte[] in, int inOff, byte[] out, int outOff, int blocks) {
    int a = (int) (state >>> 32);
    int b = (int) state;
    for (int at = 0; at < blocks * BLOCK_BYTES; at += BLOCK_BYTES) {
      int[] t = table();
      long block = read(in, inOff + at);
      a ^= (int) (block >>> 32);
      b ^= (int) block;
      for (int i = 0; i < ROUNDS; i += 2) {
        a = round(t, a, b + k[i]);
        b = round(t, b, a + k[i + 1]);
      }
      int swapped = a;
      a = b;
      b = swapped;
      write(out, outOff + at, join(a, b));
    }
    return join(a, b);
  }

  private void runFour(int[] k, byte[] in, int inOff, byte[] out, int outOff) {
    int[] t = table();
    long first = read(in, inOff);
    long second = read(in, inOff + 8);
    long third = read(in, inOff + 16);
    long fourth = read(in, inOff + 24);
    int a0 = (int) (first >>> 32);
    int b0 = (int) first;
    int a1 = (int) (second >>> 32);
    int b1 = (int) second;
    int a2 = (int) (third >>> 32);
    int b2 = (int) third;
    int a3 = (int) (fourth >>> 32);
    int b3 = (int) fourth;
    for (int i = 0; i < ROUNDS; i += 2) {
      a0 = round(t, a0, b0 + k[i]);
      a1 = round(t, a1, b1 + k[i]);
      a2 = round(t, a2, b2 + k[i]);
      a3 = round(t, a3, b3 + k[i]);
      b0 = round(t, b0, a0 + k[i + 1]);
      b1 = round(t, b1, a1 + k[i + 1]);
      b2 = round(t, b2, a2 + k[i + 1]);
      b3 = round(t, b3, a3 + k[i + 1]);
    }
    write(out, outOff, join(b0, a0));
    write(out, outOff + 8, join(b1, a1));
    write(out, outOff + 16, join(b2, a2));
    write(out, outOff + 24, join(b3, a3));
  }

  /** The outer bytes take one step less to extract, so their look-ups come first. */
  private static int round(int[] t, int half, int sum) {
    return ((half ^ t[sum & 0xff]) ^ t[768 + (sum >>> 24)])
        ^ (t[256 + (sum >>> 8 & 0xff)] ^ t[512 + (sum >>> 16 & 0xff)]);
  }

  /**
   * Where only Magma's boxes are in use, C2 sees a constant here and drops the bounds checks. It
   * needs many calls to see that, so each block makes one.
   */
  private int[] table() {
    return boxes == Magma.S_BOXES ? MagmaTable.TABLE : table;
  }

  private long read(byte[] bytes, int off) {
    return order == ByteOrder.BIG_ENDIAN ? Words.longBe(bytes, off) : Words.longLe(bytes, off);
  }

  private void write(byte[] bytes, int off, long block) {
    Words.putLongLe(bytes, off, order == ByteOrder.BIG_ENDIAN ? Long.reverseBytes(block) : block);
  }

  private static long join(int high, int low) {
    return (long) high << 32 | Integer.toUnsignedLong(low);
  }

  private static final class MagmaTable {
    static final int[] TABLE = Magma.S_BOXES.table();
  }
}
