package org.blockzoo.mode.aead;

import org.blockzoo.mode.StreamingAead;
import org.blockzoo.mode.block.Ctr;

/** What EAX, GCM and MGM share: counter mode, and a tag that covers its ciphertext. */
abstract class EncryptThenMac extends StreamingAead {
  static final int MIN_TAG_BYTES = 4;

  abstract Ctr keystream();

  abstract void absorbCiphertext(byte[] in, int inOff, int length);

  /** Forgets the data and ciphertext that have been absorbed. */
  abstract void restartMac();

  @Override
  protected final int unitBytes() {
    return 1;
  }

  @Override
  protected final void encrypt(byte[] in, int inOff, byte[] out, int outOff, int length) {
    keystream().process(in, inOff, out, outOff, length);
    absorbCiphertext(out, outOff, length);
  }

  @Override
  protected final void decrypt(byte[] in, int inOff, byte[] out, int outOff, int length) {
    absorbCiphertext(in, inOff, length);
    keystream().process(in, inOff, out, outOff, length);
  }

  @Override
  public final void examine(byte[] in, int inOff, int length) {
    absorbCiphertext(in, inOff, length);
  }

  @Override
  public final void release(byte[] in, int inOff, byte[] out, int outOff, int length) {
    keystream().process(in, inOff, out, outOff, length);
  }

  @Override
  public final void restart() {
    keystream().rewind();
    restartMac();
  }
}
