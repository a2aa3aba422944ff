package org.blockzoo.cli.recipe;

import java.io.IOException;
import java.io.InputStream;
import org.blockzoo.cli.error.ExitCode;
import org.blockzoo.cli.error.Failure;
import org.blockzoo.cli.layout.BadRows;
import org.blockzoo.cli.layout.Conversion;
import org.blockzoo.cli.layout.Layout;
import org.blockzoo.cli.layout.Table;
import org.blockzoo.cli.layout.Tokens;
import org.blockzoo.cli.option.Arguments;
import org.blockzoo.cli.text.Notation;
import org.blockzoo.cli.text.Transfer;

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
    return layout instanceof Table table
        ? table.convert(file, cellDecrypter(secret, isChecked), badRows)
        : new FileDecrypter(notation, new MessageCipher(settings, secret), isChecked).open(file);
  }

  public Transfer encrypt(InputStream file, Secret secret, BadRows badRows) throws IOException {
    MessageCipher cipher = new MessageCipher(settings, secret);
    if (layout instanceof Table table) {
      return table.convert(
          file, new CellEncrypter(notation, cipher, table instanceof Tokens), badRows);
    }
    if (notation.encoder().isPresent()) {
      return notation.encoder().get().apply(cipher.encrypt(file));
    }
    // The text must be short enough to be read again, and takes up to six characters a byte.
    byte[] text =
        notation.encode(
            cipher.encrypt(MessageCipher.readWhole(file, Notation.MAX_VALUE_BYTES / 9)));
    return out -> out.write(Headers.join(text, new byte[] {'\n'}));
  }

  public Conversion cellDecrypter(Secret secret, boolean isChecked) {
    return new CellDecrypter(notation, new MessageCipher(settings, secret), isChecked);
  }

  /** The refusal of a result that only a checked decryption makes. */
  static Failure objecting(String objection) {
    return new Failure(ExitCode.WRONG_SECRET, objection + " (--unchecked accepts it anyway)");
  }
}
