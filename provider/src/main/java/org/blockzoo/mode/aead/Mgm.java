package org.blockzoo.mode.aead;

import java.security.InvalidAlgorithmParameterException;
import javax.crypto.IllegalBlockSizeException;
import org.blockzoo.core.BlockCipher;
import org.blockzoo.core.Lengths;
import org.blockzoo.mode.Mode;
import org.blockzoo.mode.ModeFamily;
import org.blockzoo.mode.block.Counter;
import org.blockzoo.mode.block.Ctr;

/** Multilinear Galois mode of RFC 9058, for blocks of 8 and 16 bytes. */
public final class Mgm extends HashedAead {
  public static final ModeFamily FAMILY =
      ModeFamily.of(
          "MGM",
          (name, n) ->
              Mode.streamable(name, Lengths.of(n), Lengths.range(MIN_TAG_BYTES, n), Mgm::checked)
                  .withIvRule(nonce -> nonce[0] &= Byte.MAX_VALUE));

  private static final int TEXT_DOMAIN = 0x00;
  private static final int HASH_DOMAIN = 0x80;

  private final BlockCipher cipher;
  private final Ctr keystream;

  /** Data and text together must have fewer bits than half a block can count. */
  private final long maxBytes;

  Mgm(BlockCipher cipher, byte[] nonce) {
    super(new MgmHash(cipher, Counter.field(start(cipher, nonce, HASH_DOMAIN), 0, half(cipher))));
    this.cipher = cipher;
    int half = half(cipher);
    maxBytes = (1L << (Byte.SIZE * half - 3)) - 1;
    Counter counter = Counter.field(start(cipher, nonce, TEXT_DOMAIN), half, half);
    keystream = new Ctr(cipher, counter, maxBytes);
  }

  private static Mgm checked(BlockCipher cipher, byte[] nonce, int unusedTagBytes)
      throws InvalidAlgorithmParameterException {
    if (nonce[0] < 0) {
      throw new InvalidAlgorithmParameterException("The first bit of an MGM nonce must be 0");
    }
    return new Mgm(cipher, nonce);
  }

  private static int half(BlockCipher cipher) {
    return cipher.blockBytes() / 2;
  }

  /** The two counters start from the encrypted nonce, and differ in its first bit. */
  private static byte[] start(BlockCipher cipher, byte[] nonce, int domain) {
    byte[] block = nonce.clone();
    block[0] |= (byte) domain;
    cipher.encrypt(block, 0, block, 0, 1);
    return block;
  }

  @Override
  Ctr keystream() {
    return keystream;
  }

  @Override
  public void checkLimit(long aadBytes, long textBytes) {
    if (aadBytes + textBytes > maxBytes) {
      throw new IllegalStateException(
          "An MGM message and its associated data have at most " + maxBytes + " bytes together");
    }
  }

  @Override
  public void checkMinimum(long aadBytes, long textBytes) throws IllegalBlockSizeException {
    // The tag would be the same for every nonce.
    if (aadBytes == 0 && textBytes == 0) {
      throw new IllegalBlockSizeException("MGM needs a message or associated data; both are empty");
    }
  }

  @Override
  public byte[] tag(long aadBytes, long textBytes) {
    byte[] tag = hash.finish(aadBytes, textBytes);
    cipher.encrypt(tag, 0, tag, 0, 1);
    return tag;
  }
}
