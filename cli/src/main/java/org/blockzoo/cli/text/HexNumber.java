package org.blockzoo.cli.text;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.blockzoo.cli.error.Failure.refuseIf;

import java.util.HexFormat;
import java.util.List;
import org.blockzoo.cli.error.Failure;
import org.blockzoo.cli.option.Arguments;
import org.blockzoo.cli.option.Option;

/**
 * The ciphertext as one number in hex, as Java's {@code BigInteger} prints it, with or without a
 * sign. Leading zeros are lost, so only whole blocks of 8 bytes can be read back.
 */
public final class HexNumber extends OneValue {
  public static final Notation NOTATION = new HexNumber();

  private static final int UNIT_BYTES = 8;

  /** One number in 16 million loses more. */
  private static final int MAX_LOST_BYTES = 3;

  private HexNumber() {
    super(
        Arguments.of(
            Option.flag(
                Option.Topic.TEXT,
                "--hex-number",
                "As one number in hex, as Java's BigInteger prints it.")));
  }

  @Override
  byte[] read(String text) throws Failure {
    boolean isNegative = text.strip().startsWith("-");
    String digits = text.strip().substring(isNegative ? 1 : 0);
    int lostDigits = Math.floorMod(-digits.length(), 2 * UNIT_BYTES);
    if (digits.isEmpty()
        || lostDigits > 2 * MAX_LOST_BYTES
        || !digits.chars().allMatch(HexFormat::isHexDigit)) {
      throw Failure.damaged("the text is not one number in hex that stands for whole blocks");
    }
    byte[] bytes = HexFormat.of().parseHex("0".repeat(lostDigits) + digits);
    return isNegative ? negated(bytes) : bytes;
  }

  @Override
  public byte[] encode(List<byte[]> parts) throws Failure {
    byte[] message = Notation.join(parts);
    refuseIf(
        message.length == 0 || message.length % UNIT_BYTES != 0,
        "--hex-number loses leading zeros, so it needs a mode with whole blocks");
    boolean isNegative = message[0] < 0;
    String digits = HexFormat.of().formatHex(isNegative ? negated(message) : message);
    return ((isNegative ? "-" : "") + digits.replaceFirst("^0{1," + 2 * MAX_LOST_BYTES + "}", ""))
        .getBytes(US_ASCII);
  }

  /** Two's complement, in place. BigInteger would take quadratic time to read the digits. */
  private static byte[] negated(byte[] bytes) {
    for (int at = bytes.length - 1, carry = 1; at >= 0; at--) {
      int sum = (~bytes[at] & 0xff) + carry;
      bytes[at] = (byte) sum;
      carry = sum >> Byte.SIZE;
    }
    return bytes;
  }
}
