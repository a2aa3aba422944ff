package org.blockzoo.cli.recover;

import java.util.Arrays;
import org.blockzoo.cli.error.Failure;
import org.blockzoo.cli.evidence.Decryption;
import org.blockzoo.cli.recipe.Headers;
import org.blockzoo.cli.recipe.MessageCipher;

/**
 * One message of ciphertext, or its start and perhaps its end.
 *
 * @param end empty if the start is all, or if the end was not read
 * @param length that of the whole message, or -1 if the end was not read
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared or printed.
record Excerpt(byte[] start, byte[] end, long length) {
  /** Enough for the end that is judged, and before it for the blocks that a gap spoils. */
  static final int END_BYTES = Decryption.END_BYTES + 48;

  /** A multiple of every block that is tried. */
  private static final int GAP_UNIT_BYTES = 16;

  static Excerpt whole(byte[] message) {
    return new Excerpt(message, new byte[0], message.length);
  }

  boolean isWhole() {
    return length == start.length;
  }

  /**
   * About so much of the start and of the end. Whole blocks are left out between them, so a mode
   * that survives a gap decrypts the end rightly, with its padding.
   */
  Excerpt shortened(int startBytes, int endBytes) {
    if (isWhole() && length < startBytes + endBytes + GAP_UNIT_BYTES) {
      return this;
    }
    byte[] last = isWhole() ? start : end;
    int kept = startBytes + (int) (Math.max(0, length) % GAP_UNIT_BYTES);
    return new Excerpt(
        Arrays.copyOf(start, Math.min(kept, start.length)),
        Arrays.copyOfRange(last, Math.max(0, last.length - endBytes), last.length),
        length);
  }

  /** Decrypts the start and the end as if they were one message. */
  byte[] padded(MessageCipher cipher) throws Failure {
    return length < 0
        ? cipher.paddedStart(start, cipher.open(start))
        : cipher.padded(isWhole() ? start : Headers.join(start, end));
  }

  Decryption examine(MessageCipher cipher) throws Failure {
    byte[] plain = padded(cipher);
    if (isWhole()) {
      return Decryption.examine(plain);
    }
    boolean seesEnd = length >= 0 && cipher.settings().cipher().survivesGaps();
    byte[] last =
        Arrays.copyOfRange(
            plain, plain.length - (seesEnd ? Decryption.END_BYTES : 0), plain.length);
    long plainBytes =
        length < 0 ? Long.MAX_VALUE : length - start.length - end.length + plain.length;
    return Decryption.examine(Arrays.copyOf(plain, plain.length - end.length))
        .continuedTo(last, plainBytes);
  }
}
