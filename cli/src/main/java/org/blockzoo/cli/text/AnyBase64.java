package org.blockzoo.cli.text;

import java.util.Arrays;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.blockzoo.cli.error.Failure;
import org.blockzoo.cli.option.Option;

/** Base64 as other programs write it: also URL-safe, unpadded or percent-encoded. */
public final class AnyBase64 extends Digits {
  public static final Notation NOTATION = new AnyBase64();

  private AnyBase64() {
    super(Option.flag(Option.Topic.TEXT, "--base64", "As Base64, of any common kind."), "");
  }

  @Override
  public byte[] encode(List<byte[]> parts) {
    return Base64.getEncoder().encode(Notation.join(parts));
  }

  /** In lines, as {@code openssl enc -a} writes them. */
  @Override
  public Optional<UnaryOperator<Transfer>> encoder() {
    return Optional.of(message -> message.inBase64("", ""));
  }

  /** Hex is good Base64 too, but is never meant so. */
  @Override
  public boolean isSuggestedBy(String start) {
    return 10 * start.replaceAll("[\\p{XDigit}\\s:-]", "").length() >= start.length();
  }

  @Override
  TextDecoder decoder(String ending, boolean oneValue) {
    return new Decoder(ending, oneValue);
  }

  private static final class Decoder extends Base64Decoder {
    private final boolean oneWord;
    private int escapeDigitsDue;
    private int escaped;
    private boolean standardAlphabet;
    private boolean urlAlphabet;

    /** In a text that should be one word, a space is never layout. */
    Decoder(String ending, boolean oneWord) {
      super(ending);
      this.oneWord = oneWord;
    }

    @Override
    int digit(int character) throws Failure {
      if (escapeDigitsDue == 0 && character != '%') {
        return inStandardAlphabet(character);
      }
      if (escapeDigitsDue == 0) {
        escapeDigitsDue = 2;
        escaped = 0;
        return NO_DIGIT;
      }
      if (!HexFormat.isHexDigit(character)) {
        throw notBase64();
      }
      escaped = 16 * escaped + HexFormat.fromHexDigit(character);
      escapeDigitsDue--;
      boolean isDigit = escapeDigitsDue == 0 && escaped != '\r' && escaped != '\n';
      return isDigit ? inStandardAlphabet(escaped) : NO_DIGIT;
    }

    private int inStandardAlphabet(int character) throws Failure {
      standardAlphabet |= character == '+' || character == '/';
      urlAlphabet |= character == '-' || character == '_';
      if (standardAlphabet && urlAlphabet) {
        throw notBase64();
      }
      return character == '-' ? '+' : character == '_' ? '/' : character;
    }

    @Override
    byte[] decodeRest(byte[] digits, boolean spaceBetweenDigits) throws Failure {
      // Without padding to count on, dropping such a space would shift all that follows it.
      if (spaceBetweenDigits && (oneWord || digits.length > 0)) {
        throw Failure.damaged("the Base64 text has a space in it; a URL may have made that of a +");
      }
      if (escapeDigitsDue > 0) {
        throw notBase64();
      }
      if (digits.length == 0) {
        return digits;
      }
      byte[] group = Arrays.copyOf(digits, GROUP_DIGITS);
      Arrays.fill(group, digits.length, GROUP_DIGITS, (byte) '=');
      return decodeGroups(group);
    }
  }
}
