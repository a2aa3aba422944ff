package org.blockzoo.cli.text;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import org.blockzoo.cli.error.Failure;
import org.jspecify.annotations.Nullable;

/**
 * Decodes one text piece by piece. White space is ignored, and nothing else is: the JDK's and
 * Commons Codec's streams either refuse line breaks or skip every character they do not know.
 */
public abstract class TextDecoder {
  /** What {@link #digit} returns for a character that adds no digit. */
  static final int NO_DIGIT = -1;

  private static final int BUFFER_BYTES = 16384;

  private final int groupDigits;
  private final String ending;
  private final String endingWithoutSpaces;
  private byte[] leftOver = {};
  private int endingSeen;
  private boolean digitInLine;
  private boolean spaceAfterDigit;
  private boolean spaceBetweenDigits;

  /** The ending must follow the digits. It may be empty, and does not begin with a digit. */
  TextDecoder(int groupDigits, String ending) {
    this.groupDigits = groupDigits;
    this.ending = ending;
    this.endingWithoutSpaces = ending.replace(" ", "");
  }

  /** The digit that a character stands for, in the form that {@link #decodeGroups} takes. */
  abstract int digit(int character) throws Failure;

  abstract byte[] decodeGroups(byte[] digits) throws Failure;

  /** Decodes the digits that follow the last whole group, of which there may be none. */
  abstract byte[] decodeRest(byte[] digits, boolean spaceBetweenDigits) throws Failure;

  /** Decodes a stream in constant memory. */
  public final InputStream decode(InputStream text) {
    return new PieceInputStream() {
      private final byte[] buffer = new byte[BUFFER_BYTES];

      private boolean ended;

      @Override
      protected byte @Nullable [] nextPiece() throws IOException {
        if (ended) {
          return null;
        }
        int count = text.read(buffer);
        ended = count < 0;
        return ended ? finish() : update(buffer, 0, count);
      }
    };
  }

  final byte[] update(byte[] text, int from, int to) throws Failure {
    byte[] digits = Arrays.copyOf(leftOver, leftOver.length + to - from);
    int count = leftOver.length;
    for (int i = from; i < to; i++) {
      int c = text[i] & 0xff;
      if (c == '\n' || c == '\r') {
        digitInLine = false;
        spaceAfterDigit = false;
      } else if (c == ' ' || c == '\t') {
        spaceAfterDigit = digitInLine;
      } else if (endingSeen > 0 || (!ending.isEmpty() && c == ending.charAt(0))) {
        checkEnding(c);
      } else {
        digitInLine = true;
        spaceBetweenDigits |= spaceAfterDigit;
        int digit = digit(c);
        if (digit != NO_DIGIT) {
          digits[count++] = (byte) digit;
        }
      }
    }
    int whole = count - count % groupDigits;
    leftOver = Arrays.copyOfRange(digits, whole, count);
    return whole == 0 ? new byte[0] : decodeGroups(Arrays.copyOf(digits, whole));
  }

  final byte[] finish() throws Failure {
    if (endingSeen < endingWithoutSpaces.length()) {
      throw Failure.damaged("the text is cut short: it does not end with " + ending);
    }
    return decodeRest(leftOver, spaceBetweenDigits);
  }

  private void checkEnding(int c) throws Failure {
    if (endingSeen == endingWithoutSpaces.length()) {
      throw Failure.damaged("there is more text after the closing " + ending);
    }
    if (c != endingWithoutSpaces.charAt(endingSeen++)) {
      throw Failure.damaged("the text is damaged, or its last line is not " + ending);
    }
  }
}
