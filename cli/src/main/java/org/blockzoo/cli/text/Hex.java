package org.blockzoo.cli.text;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.OutputStream;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.blockzoo.cli.error.Failure;
import org.blockzoo.cli.option.Option;

/**
 * Hex digits in either case, whose pairs may be joined by dashes, as .NET prints them, or colons.
 */
public final class Hex extends Digits {
  public static final Notation NOTATION = new Hex();

  /** SQL Server and MySQL put 0x before the digits, and PostgreSQL \x, which COPY doubles. */
  private Hex() {
    super(Option.flag(Option.Topic.TEXT, "--hex", "As hex."), "(0[xX]|\\\\{1,2}x)?");
  }

  @Override
  public byte[] encode(List<byte[]> parts) {
    return HexFormat.of().formatHex(Notation.join(parts)).getBytes(US_ASCII);
  }

  @Override
  public Optional<UnaryOperator<Transfer>> encoder() {
    return Optional.of(message -> out -> write(message, out));
  }

  private static void write(Transfer message, OutputStream out) throws IOException {
    message.writeTo(
        new BulkOutputStream() {
          @Override
          public void write(byte[] bytes, int offset, int length) throws IOException {
            out.write(HexFormat.of().formatHex(bytes, offset, offset + length).getBytes(US_ASCII));
          }
        });
    out.write('\n');
  }

  @Override
  TextDecoder decoder(String ending, boolean oneValue) {
    return new TextDecoder(2, ending) {
      private int digitsInARow;

      @Override
      int digit(int character) throws Failure {
        if ((character == '-' || character == ':') && digitsInARow == 2) {
          digitsInARow = 0;
          return NO_DIGIT;
        }
        if (!HexFormat.isHexDigit(character)) {
          throw Failure.damaged("the hex text is damaged: a character is not a hex digit");
        }
        digitsInARow = Math.min(digitsInARow + 1, 3);
        return character;
      }

      @Override
      byte[] decodeGroups(byte[] digits) {
        return HexFormat.of().parseHex(new String(digits, US_ASCII));
      }

      @Override
      byte[] decodeRest(byte[] digits, boolean spaceBetweenDigits) throws Failure {
        if (digits.length > 0) {
          throw Failure.damaged("the hex text is damaged: it has an odd number of digits");
        }
        return digits;
      }
    };
  }
}
