package org.blockzoo.cli.secret;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.blockzoo.cli.error.Failure.refuseIf;

import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.blockzoo.cli.error.Failure;
import org.blockzoo.cli.option.Option;
import org.blockzoo.cli.text.AnyBase64;
import org.blockzoo.cli.text.Hex;
import org.blockzoo.cli.text.Notation;
import org.blockzoo.cli.text.NumberList;

/** How another program's key is written down. */
public enum KeyFormat implements SecretFormat {
  HEX,
  BASE64,
  /** Numbers, as they stand in source code. */
  LIST,
  /** The one line's characters are the key, in UTF-8. */
  TEXT,
  /** Every byte of the file is part of the key. */
  BINARY;

  public static final Option OPTION =
      Option.of(
              Option.Topic.KEY,
              "--key-format",
              "FORMAT",
              "With --raw: how the key is written. Default: hex.")
          .taking(Stream.of(values()));

  @Override
  public byte[] read(byte[] given) throws Failure {
    byte[] key =
        switch (this) {
          // Hex is often typed in groups, with whatever space a web page had between them.
          case HEX ->
              decode(
                  Hex.NOTATION,
                  SecretText.withoutSpace(text(given)),
                  "an even number of hex digits");
          case BASE64 -> decode(AnyBase64.NOTATION, text(given), "Base64");
          case LIST ->
              decode(NumberList.NOTATION, text(given), "a list of numbers from -128 to 255");
          case TEXT -> SecretText.onlyLine(given, "the key file", "key").getBytes(UTF_8);
          case BINARY -> given;
        };
    refuseIf(key.length == 0, "the key is empty");
    return key;
  }

  /** Reads an IV or a salt, which is in hex unless a format and a colon come first. */
  public static byte[] parseValue(Option option, String value) throws Failure {
    try {
      for (KeyFormat format : List.of(HEX, BASE64, LIST, TEXT)) {
        if (value.startsWith(format + ":")) {
          byte[] rest = value.substring(format.toString().length() + 1).getBytes(UTF_8);
          return format == TEXT ? rest : format.read(rest);
        }
      }
      return HexFormat.of().parseHex(value);
    } catch (Failure | IllegalArgumentException e) {
      throw Failure.usage(
          option
              + " takes an even number of hex digits, or another notation behind text:, base64: or list:");
    }
  }

  private static String text(byte[] given) throws Failure {
    return SecretText.decode(given, "the key file");
  }

  private static byte[] decode(Notation notation, String text, String expected) throws Failure {
    try {
      return notation.decode(text.getBytes(UTF_8));
    } catch (Failure e) {
      throw Failure.usage(
          "the key is not "
              + expected
              + "; --key-format takes "
              + String.join(", ", OPTION.words()));
    }
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
