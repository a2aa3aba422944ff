package org.blockzoo.mode.aead;

import org.blockzoo.core.BlockCipher;
import org.blockzoo.core.Lengths;
import org.blockzoo.mac.Cmac;
import org.blockzoo.mode.Mode;
import org.blockzoo.mode.StreamingAead;
import org.blockzoo.mode.block.CtrAcpkm;

/** CTR-ACPKM over the plaintext followed by its CMAC, as GOST containers use it (RFC 9337). */
public final class CtrAcpkmOmac extends StreamingAead {
  public static final String NAME = "CTR-ACPKM-OMAC";

  private final CtrAcpkm keystream;
  private final Runnable rewind;
  private final Cmac cmac;
  private final Quarantine decrypted = new Quarantine();

  private CtrAcpkmOmac(CtrAcpkm keystream, Cmac cmac) {
    this.keystream = keystream;
    this.rewind = keystream.checkpoint();
    this.cmac = cmac;
  }

  /** The mode under one MAC key. The other key is that of the cipher with which it is started. */
  public static Mode under(BlockCipher macCipher, int sectionBytes) {
    int blockBytes = macCipher.blockBytes();
    return Mode.streamable(
        NAME,
        Lengths.of(blockBytes / 2),
        Lengths.of(blockBytes),
        (cipher, iv, tagBytes) ->
            new CtrAcpkmOmac(new CtrAcpkm(cipher, iv, sectionBytes), new Cmac(macCipher)));
  }

  /** The tag takes a block of keystream too. */
  @Override
  public void checkLimit(long aadBytes, long textBytes) {
    long maxBytes = CtrAcpkm.limitBytes(cmac.macBytes()) - cmac.macBytes();
    if (textBytes > maxBytes) {
      throw new IllegalStateException(
          "A message in " + NAME + " has at most " + maxBytes + " bytes");
    }
  }

  @Override
  public void absorbAad(byte[] in, int inOff, int length) {
    if (length > 0) {
      throw new UnsupportedOperationException("CTR-ACPKM with OMAC takes no associated data");
    }
  }

  @Override
  public void endAad() {}

  @Override
  protected int unitBytes() {
    return 1;
  }

  @Override
  protected void encrypt(byte[] in, int inOff, byte[] out, int outOff, int length) {
    cmac.update(in, inOff, length);
    keystream.process(in, inOff, out, outOff, length);
  }

  @Override
  protected void decrypt(byte[] in, int inOff, byte[] out, int outOff, int length) {
    keystream.process(in, inOff, out, outOff, length);
    cmac.update(out, outOff, length);
  }

  @Override
  public void examine(byte[] in, int inOff, int length) {
    decrypt(in, inOff, decrypted.allocate(length), 0, length);
  }

  @Override
  public byte[] tag(long aadBytes, long textBytes) {
    byte[] tag = cmac.finish();
    keystream.process(tag, 0, tag, 0, tag.length);
    return tag;
  }

  @Override
  public void release(byte[] in, int inOff, byte[] out, int outOff, int length) {
    decrypted.release(out, outOff);
  }

  @Override
  public void restart() {
    decrypted.wipe();
    cmac.reset();
    rewind.run();
  }
}
