package org.blockzoo.cli.secret;

import java.io.IOException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import org.blockzoo.cli.error.Failure;
import org.blockzoo.cli.text.Text;

/** Reads keys and passwords as people save them. No message repeats any part of one. */
final class SecretText {
  private SecretText() {}

  /** Hex digits in either case, with any white space. */
  static byte[] key(byte[] file) throws Failure {
    String digits = withoutSpace(decode(file, "the key file"));
    if (digits.isEmpty() || !digits.chars().allMatch(HexFormat::isHexDigit)) {
      throw Failure.usage(
          "the key file must hold hex digits and nothing else; 'blockzoo keygen' makes one");
    }
    if (digits.length() % 2 != 0) {
      throw Failure.usage("the key file holds an odd number of hex digits: " + digits.length());
    }
    return HexFormat.of().parseHex(digits);
  }

  static String withoutSpace(String text) {
    return text.replaceAll("(?U)\\s", "");
  }

  static String password(byte[] file, String source) throws Failure {
    return onlyLine(file, source, "password");
  }

  /** The only line that is not blank. Its spaces are part of the secret. */
  static String onlyLine(byte[] file, String source, String kind) throws Failure {
    List<String> lines = decode(file, source).lines().filter(line -> !line.isBlank()).toList();
    if (lines.isEmpty()) {
      throw empty(kind);
    }
    if (lines.size() > 1) {
      throw Failure.usage(
          source + " holds " + lines.size() + " lines, and a " + kind + " is one line");
    }
    return lines.get(0);
  }

  /** Every byte before the first line feed. */
  static byte[] firstLine(byte[] file) throws Failure {
    int length = 0;
    while (length < file.length && file[length] != '\n') {
      length++;
    }
    if (length == 0) {
      throw empty("password");
    }
    return Arrays.copyOf(file, length);
  }

  static String decode(byte[] bytes, String source) throws Failure {
    try {
      return Text.decode(bytes);
    } catch (IOException e) {
      throw Failure.usage(
          source
              + " is not UTF-8 text, but perhaps Latin-1, binary, or UTF-16 without a byte-order mark");
    }
  }

  private static Failure empty(String kind) {
    return Failure.usage("the " + kind + " is empty");
  }
}
