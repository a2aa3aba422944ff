package org.blockzoo.cli.text;

import java.util.Arrays;
import java.util.Base64;
import org.blockzoo.cli.error.Failure;

/** Padded Base64 in the standard alphabet, which has only one spelling for any bytes. */
public class Base64Decoder extends TextDecoder {
  static final int GROUP_DIGITS = 4;

  private boolean padded;

  /** The ending is what must follow the Base64, or empty. */
  public Base64Decoder(String ending) {
    super(GROUP_DIGITS, ending);
  }

  @Override
  int digit(int character) throws Failure {
    return character;
  }

  @Override
  final byte[] decodeGroups(byte[] digits) throws Failure {
    if (padded) {
      throw notBase64();
    }
    byte[] decoded;
    try {
      decoded = Base64.getDecoder().decode(digits);
    } catch (IllegalArgumentException e) {
      throw notBase64();
    }
    padded = digits[digits.length - 1] == '=';
    // The decoder ignores the spare bits before the padding, so a change there would go unseen.
    if (padded && !Arrays.equals(digits, Base64.getEncoder().encode(decoded))) {
      throw notBase64();
    }
    return decoded;
  }

  @Override
  byte[] decodeRest(byte[] digits, boolean spaceBetweenDigits) throws Failure {
    if (digits.length > 0) {
      throw notBase64();
    }
    return digits;
  }

  static Failure notBase64() {
    return Failure.damaged("the Base64 text is damaged: a character is wrong, extra or missing");
  }
}
