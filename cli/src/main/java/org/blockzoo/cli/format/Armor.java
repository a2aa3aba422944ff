package org.blockzoo.cli.format;

import java.io.IOException;
import java.io.InputStream;
import org.blockzoo.cli.text.Base64Decoder;
import org.blockzoo.cli.text.Lookahead;
import org.blockzoo.cli.text.Text;
import org.blockzoo.cli.text.Transfer;

/** The text form of an encrypted file: Base64 between two marker lines. */
public final class Armor {
  public static final String BEGIN = "-----BEGIN BLOCKZOO ENCRYPTED FILE-----";
  static final String END = "-----END BLOCKZOO ENCRYPTED FILE-----";

  private Armor() {}

  public static Transfer wrap(Transfer binary) {
    return binary.inBase64(BEGIN + "\n", END + "\n");
  }

  static boolean begins(Lookahead text) {
    return Text.shownStart(text).startsWith(BEGIN);
  }

  static InputStream unwrap(InputStream file) throws IOException {
    Lookahead text = new Text(file).bytes();
    text.skipNBytes((long) text.start().indexOf(BEGIN) + BEGIN.length());
    return new Base64Decoder(END).decode(text);
  }
}
