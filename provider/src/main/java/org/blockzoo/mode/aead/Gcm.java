package org.blockzoo.mode.aead;

import java.util.Arrays;
import org.blockzoo.core.BlockCipher;
import org.blockzoo.core.Lengths;
import org.blockzoo.core.Words;
import org.blockzoo.mode.Mode;
import org.blockzoo.mode.ModeFamily;
import org.blockzoo.mode.block.Counter;
import org.blockzoo.mode.block.Ctr;

/** Galois/counter mode of NIST SP 800-38D, for any cipher with a 16-byte block. */
public final class Gcm extends HashedAead {
  /** A nonce of this length starts the counter directly; any other is hashed first. */
  private static final int USUAL_NONCE_BYTES = 12;

  private static final int BLOCK_BYTES = 16;
  private static final long MAX_TEXT_BYTES = (1L << 36) - 32;

  public static final ModeFamily FAMILY =
      ModeFamily.of(
              "GCM",
              (name, n) ->
                  Mode.streamable(
                      name,
                      Lengths.atLeast(1).withDefault(USUAL_NONCE_BYTES),
                      Lengths.range(MIN_TAG_BYTES, n),
                      (cipher, nonce, tagBytes) -> new Gcm(cipher, nonce)))
          .onlyForBlocksOf(BLOCK_BYTES);

  private final byte[] tagMask = new byte[BLOCK_BYTES];
  private final Ctr keystream;

  Gcm(BlockCipher cipher, byte[] nonce) {
    super(new Ghash(cipher));
    byte[] counter;
    if (nonce.length == USUAL_NONCE_BYTES) {
      counter = Arrays.copyOf(nonce, BLOCK_BYTES);
      counter[BLOCK_BYTES - 1] = 1;
    } else {
      hash.update(nonce, 0, nonce.length);
      counter = hash.finish(0, nonce.length);
    }
    cipher.encrypt(counter, 0, tagMask, 0, 1);
    int field = BLOCK_BYTES - Integer.BYTES;
    Words.putIntBe(counter, field, Words.intBe(counter, field) + 1);
    keystream = new Ctr(cipher, Counter.field(counter, field, Integer.BYTES), MAX_TEXT_BYTES);
  }

  @Override
  Ctr keystream() {
    return keystream;
  }

  @Override
  public void checkLimit(long aadBytes, long textBytes) {
    if (textBytes > MAX_TEXT_BYTES) {
      throw new IllegalStateException("A GCM message has at most " + MAX_TEXT_BYTES + " bytes");
    }
  }

  @Override
  public byte[] tag(long aadBytes, long textBytes) {
    byte[] tag = hash.finish(aadBytes, textBytes);
    Words.xor(tag, 0, tagMask, 0, tag, 0, BLOCK_BYTES);
    return tag;
  }
}
