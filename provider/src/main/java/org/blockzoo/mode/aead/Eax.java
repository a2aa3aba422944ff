package org.blockzoo.mode.aead;

import org.blockzoo.core.BlockCipher;
import org.blockzoo.core.Lengths;
import org.blockzoo.core.Words;
import org.blockzoo.mac.Cmac;
import org.blockzoo.mode.Mode;
import org.blockzoo.mode.ModeFamily;
import org.blockzoo.mode.block.Ctr;

/** EAX of Bellare, Rogaway and Wagner: CTR, and one CMAC each of nonce, data and ciphertext. */
public final class Eax extends EncryptThenMac {
  /** A tag of half a block is Bouncy Castle's default, without which its data would not open. */
  public static final ModeFamily FAMILY =
      ModeFamily.of(
          "EAX",
          (name, n) ->
              Mode.streamable(
                  name,
                  Lengths.atLeast(0).withDefault(n),
                  Lengths.range(MIN_TAG_BYTES, n).withDefault(n / 2),
                  (cipher, nonce, tagBytes) -> new Eax(cipher, nonce)));

  private static final byte NONCE = 0;
  private static final byte AAD = 1;
  private static final byte CIPHERTEXT = 2;

  private final Cmac cmac;
  private final byte[] prefix;
  private final byte[] nonceMac;
  private final byte[] nonceAndAadMac;
  private final Ctr keystream;

  Eax(BlockCipher cipher, byte[] nonce) {
    cmac = new Cmac(cipher);
    prefix = new byte[cipher.blockBytes()];
    nonceAndAadMac = new byte[prefix.length];
    begin(NONCE);
    cmac.update(nonce, 0, nonce.length);
    nonceMac = cmac.finish();
    keystream = Ctr.fromIv(cipher, nonceMac);
    begin(AAD);
  }

  private void begin(byte part) {
    prefix[prefix.length - 1] = part;
    cmac.update(prefix, 0, prefix.length);
  }

  @Override
  Ctr keystream() {
    return keystream;
  }

  @Override
  public void absorbAad(byte[] in, int inOff, int length) {
    cmac.update(in, inOff, length);
  }

  @Override
  public void endAad() {
    Words.xor(nonceMac, 0, cmac.finish(), 0, nonceAndAadMac, 0, nonceMac.length);
    begin(CIPHERTEXT);
  }

  @Override
  void absorbCiphertext(byte[] in, int inOff, int length) {
    cmac.update(in, inOff, length);
  }

  @Override
  public byte[] tag(long aadBytes, long textBytes) {
    byte[] tag = cmac.finish();
    Words.xor(tag, 0, nonceAndAadMac, 0, tag, 0, tag.length);
    return tag;
  }

  @Override
  void restartMac() {
    cmac.reset();
    begin(AAD);
  }
}
