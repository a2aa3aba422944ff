package org.blockzoo.cipher.des;

import org.blockzoo.core.BlockCipher;
import org.blockzoo.core.Words;
import org.jspecify.annotations.Nullable;

/** DES and DESede, which differ only in the number of round keys, one or two blocks at a time. */
final class DesScalar implements BlockCipher {
  final long[] encryptionKeys;
  private long @Nullable [] decryptionKeys;

  DesScalar(byte[] key) {
    encryptionKeys = DesKeySchedule.expand(key);
  }

  @Override
  public int blockBytes() {
    return 8;
  }

  @Override
  public void encrypt(byte[] in, int inOff, byte[] out, int outOff, int blocks) {
    run(encryptionKeys, in, inOff, out, outOff, blocks);
  }

  @Override
  public void decrypt(byte[] in, int inOff, byte[] out, int outOff, int blocks) {
    run(decryptionKeys(), in, inOff, out, outOff, blocks);
  }

  @Override
  public void encryptChain(byte[] state, byte[] in, int inOff, byte[] out, int outOff, int blocks) {
    long first = Words.longLe(state, 0);
    Words.putLongLe(
        state, 0, DesRounds.chain(encryptionKeys, first, in, inOff, out, outOff, blocks));
  }

  private static void run(long[] keys, byte[] in, int inOff, byte[] out, int outOff, int blocks) {
    int at = 0;
    for (; at < 8 * (blocks - 1); at += 16) {
      DesRounds.runTwo(keys, in, inOff + at, out, outOff + at);
    }
    if (at < 8 * blocks) {
      DesRounds.chain(keys, 0, in, inOff + at, out, outOff + at, 1);
    }
  }

  private long[] decryptionKeys() {
    if (decryptionKeys == null) {
      decryptionKeys = new long[encryptionKeys.length];
      for (int i = 0; i < encryptionKeys.length; i++) {
        decryptionKeys[i] = encryptionKeys[encryptionKeys.length - 1 - i];
      }
    }
    return decryptionKeys;
  }
}
