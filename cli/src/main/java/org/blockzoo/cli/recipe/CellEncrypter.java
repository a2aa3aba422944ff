package org.blockzoo.cli.recipe;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.blockzoo.cli.error.Failure.refuseIf;

import org.blockzoo.cli.error.Failure;
import org.blockzoo.cli.layout.Cell;
import org.blockzoo.cli.layout.Conversion;
import org.blockzoo.cli.text.Notation;
import org.blockzoo.mode.Padding;
import org.jspecify.annotations.Nullable;

/**
 * Encrypts the values of a table.
 *
 * @param sparesEncrypted whether those that are encrypted already stay, as in a file of settings,
 *     which gains one new secret at a time
 */
record CellEncrypter(Notation notation, MessageCipher cipher, boolean sparesEncrypted)
    implements Conversion {
  /** One byte of padding and seven of text, the least that a block of Jasypt's has. */
  private static final double SURE_BITS = 17;

  private static final double BITS_PER_BYTE_OF_UTF_8 = 1.3;

  @Override
  public byte @Nullable [] cell(Cell cell) throws Failure {
    return sparesEncrypted && isEncrypted(cell)
        ? null
        : notation.encode(cipher.encrypt(cell.value()));
  }

  @Override
  public boolean givesCiphertext() {
    return true;
  }

  /** A password may be good Base64 and open by chance, and must not be left in the clear. */
  private boolean isEncrypted(Cell cell) throws Failure {
    Settings settings = cipher.settings();
    if (!new CellDecrypter(notation, cipher, !settings.checksItself()).opens(cell)) {
      return false;
    }
    byte[] padded = cipher.padded(notation.decode(cell.value()));
    byte[] value = settings.ending().strip(padded);
    int paddingBytes =
        settings.ending().padding() == Padding.PKCS5 ? padded.length - value.length : 0;
    int textBytes = new String(value, UTF_8).indexOf('\uFFFD') < 0 ? value.length : 0;
    refuseIf(
        !settings.checksItself()
            && Byte.SIZE * paddingBytes + BITS_PER_BYTE_OF_UTF_8 * textBytes < SURE_BITS,
        "cannot tell whether its value is encrypted already; encrypt the new value by itself with --lines, and put the result in its ENC( )");
    return true;
  }
}
