package org.blockzoo.mode;

import javax.crypto.AEADBadTagException;
import javax.crypto.IllegalBlockSizeException;

/** Checks a message's tag, and only then releases its plaintext. */
final class AeadDecryption implements WholeMessage {
  private final String modeName;
  private final Aead aead;
  private final TagCheck check;

  AeadDecryption(String modeName, Aead aead, Parameters parameters) {
    this.modeName = modeName;
    this.aead = aead;
    this.check = new TagCheck(aead, parameters);
  }

  @Override
  public void aad(byte[] in, int inOff, int length) {
    check.aad(in, inOff, length);
  }

  @Override
  public long outputBytes(long inputBytes) {
    return Math.max(0, inputBytes - check.tagBytes);
  }

  @Override
  public void checkLimit(long inputBytes) {
    check.checkLimit(outputBytes(inputBytes));
  }

  @Override
  public String adviceIfTooLarge() {
    return aead instanceof StreamingAead
        ? "Decrypt it in pieces with the mode " + modeName + Mode.STREAMING
        : modeName + " has no streaming form";
  }

  @Override
  public void process(byte[] in, int inOff, int length, byte[] out, int outOff)
      throws AEADBadTagException, IllegalBlockSizeException {
    check.checkMinimum(length);
    int textBytes = length - check.tagBytes;
    aead.endAad();
    aead.examine(in, inOff, textBytes);
    check.verify(textBytes, in, inOff + textBytes);
    aead.release(in, inOff, out, outOff, textBytes);
  }

  @Override
  public void restart() {
    check.restart();
  }
}
