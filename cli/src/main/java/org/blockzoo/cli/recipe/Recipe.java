package org.blockzoo.cli.recipe;

import java.io.IOException;
import java.io.InputStream;
import org.blockzoo.cli.layout.BadRows;
import org.blockzoo.cli.layout.Cell;
import org.blockzoo.cli.layout.Conversion;
import org.blockzoo.cli.layout.Layout;
import org.blockzoo.cli.layout.Tokens;
import org.blockzoo.cli.option.Arguments;
import org.blockzoo.cli.text.Notation;
import org.blockzoo.cli.text.Transfer;
import org.jspecify.annotations.Nullable;

/**
 * All that opens some data, except the secret. {@code decrypt} parses one, and {@code recover}
 * searches for one, prints it and runs it.
 */
public record Recipe(Layout layout, Notation notation, Settings settings) {
  /** The options that {@code decrypt} parses back to an equal recipe. */
  public Arguments arguments() {
    return settings.arguments().and(notation.arguments()).and(layout.arguments());
  }

  /** The only way to plaintext. If it is checked, a result that cannot be right is refused. */
  public Transfer decrypt(InputStream file, Secret secret, boolean isChecked, BadRows badRows)
      throws IOException {
    return layout.convert(file, decrypter(secret, isChecked), badRows);
  }

  public Transfer encrypt(InputStream file, Secret secret, BadRows badRows) throws IOException {
    return layout.convert(file, encrypter(secret), badRows);
  }

  public Conversion decrypter(Secret secret, boolean isChecked) {
    return new Decrypter(notation, new MessageCipher(settings, secret), isChecked);
  }

  public Conversion encrypter(Secret secret) {
    MessageCipher cipher = new MessageCipher(settings, secret);
    return new Conversion() {
      @Override
      public Transfer file(InputStream plaintext) throws IOException {
        if (notation.encoder().isPresent()) {
          return notation.encoder().get().apply(cipher.encrypt(plaintext));
        }
        // The text must be short enough to be read again, and takes up to six characters for a
        // byte.
        byte[] text =
            notation.encode(
                cipher.encrypt(MessageCipher.readWhole(plaintext, Notation.MAX_VALUE_BYTES / 9)));
        return out -> out.write(Headers.join(text, new byte[] {'\n'}));
      }

      @Override
      public byte @Nullable [] cell(Cell cell) throws IOException {
        // A file of settings gains one new secret at a time, beside those that are encrypted
        // already.
        return layout instanceof Tokens && decrypter(secret, true).opens(cell)
            ? null
            : notation.encode(cipher.encrypt(cell.value()));
      }

      @Override
      public boolean givesCiphertext() {
        return true;
      }
    };
  }
}
