package org.blockzoo.mode;

import java.security.MessageDigest;
import java.util.Arrays;
import javax.crypto.AEADBadTagException;
import javax.crypto.IllegalBlockSizeException;

/** What both ways to decrypt with a tag share: the associated data, and the verdict at the end. */
final class TagCheck {
  final int tagBytes;

  private final Aead aead;
  private final byte[] firstAad;
  private long aadBytes;

  TagCheck(Aead aead, Parameters parameters) {
    this.aead = aead;
    this.tagBytes = parameters.tagBytes();
    this.firstAad = parameters.aad();
    aad(firstAad, 0, firstAad.length);
  }

  void aad(byte[] in, int inOff, int length) {
    aead.checkLimit(aadBytes + length, 0);
    aead.absorbAad(in, inOff, length);
    aadBytes += length;
  }

  void checkLimit(long textBytes) {
    aead.checkLimit(aadBytes, textBytes);
  }

  /** Refuses a whole input, tag included, that no encryption could have written. */
  void checkMinimum(long inputBytes) throws AEADBadTagException, IllegalBlockSizeException {
    if (inputBytes < tagBytes) {
      throw new AEADBadTagException(
          "The input of " + inputBytes + " bytes is shorter than its tag of " + tagBytes);
    }
    aead.checkMinimum(aadBytes, inputBytes - tagBytes);
  }

  /** Compares the tag of all that the mode has absorbed with the one in the array. */
  void verify(long textBytes, byte[] in, int tagOff) throws AEADBadTagException {
    byte[] expected = Arrays.copyOf(aead.tag(aadBytes, textBytes), tagBytes);
    if (!MessageDigest.isEqual(expected, Arrays.copyOfRange(in, tagOff, tagOff + tagBytes))) {
      throw new AEADBadTagException(
          "The tag does not match: the key, nonce or associated data is wrong, or the message is damaged");
    }
  }

  void restart() {
    aead.restart();
    aadBytes = 0;
    aad(firstAad, 0, firstAad.length);
  }
}
