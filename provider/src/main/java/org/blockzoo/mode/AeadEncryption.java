package org.blockzoo.mode;

import javax.crypto.BadPaddingException;
import javax.crypto.IllegalBlockSizeException;
import javax.crypto.ShortBufferException;

/** Encrypts one message and appends its tag. It refuses a second, which would reuse the nonce. */
final class AeadEncryption implements Operation {
  private final Aead aead;
  private final Operation text;
  private final int tagBytes;
  private long aadBytes;
  private long textBytes;
  private boolean finished;

  AeadEncryption(Aead aead, Parameters parameters) {
    this.aead = aead;
    this.text = aead.encryption();
    this.tagBytes = parameters.tagBytes();
    aad(parameters.aad(), 0, parameters.aad().length);
  }

  @Override
  public void aad(byte[] in, int inOff, int length) {
    requireUnusedNonce();
    if (textBytes > 0) {
      throw new IllegalStateException("Associated data must come before the plaintext");
    }
    aead.checkLimit(aadBytes + length, 0);
    aead.absorbAad(in, inOff, length);
    aadBytes += length;
  }

  @Override
  public long updateBytes(int inputBytes) {
    return text.updateBytes(inputBytes);
  }

  @Override
  public long finishBytes(int inputBytes) {
    return text.finishBytes(inputBytes) + tagBytes;
  }

  @Override
  public int update(byte[] in, int inOff, int length, byte[] out, int outOff) {
    requireUnusedNonce();
    aead.checkLimit(aadBytes, textBytes + length);
    if (textBytes == 0 && length > 0) {
      aead.endAad();
    }
    int written = text.update(in, inOff, length, out, outOff);
    textBytes += length;
    return written;
  }

  @Override
  public int finish(byte[] in, int inOff, int length, byte[] out, int outOff, int roomBytes)
      throws IllegalBlockSizeException, BadPaddingException, ShortBufferException {
    requireUnusedNonce();
    Operation.requireRoom(finishBytes(length), roomBytes);
    aead.checkMinimum(aadBytes, textBytes + length);
    aead.checkLimit(aadBytes, textBytes + length);
    if (textBytes == 0) {
      aead.endAad();
    }

    finished = true;
    int written = text.finish(in, inOff, length, out, outOff, roomBytes);
    System.arraycopy(aead.tag(aadBytes, textBytes + length), 0, out, outOff + written, tagBytes);
    return written + tagBytes;
  }

  @Override
  public void reserve(int inputBytes) {
    aead.checkLimit(aadBytes, textBytes + inputBytes);
    text.reserve(inputBytes);
  }

  @Override
  public byte[] newOutput(int bytes) {
    return text.newOutput(bytes);
  }

  @Override
  public boolean servesOneMessage() {
    return true;
  }

  private void requireUnusedNonce() {
    if (finished) {
      throw Operation.ivIsSpent();
    }
  }
}
