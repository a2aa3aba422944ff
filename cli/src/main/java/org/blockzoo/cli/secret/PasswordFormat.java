package org.blockzoo.cli.secret;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.blockzoo.cli.error.Failure;

/** How a password file becomes the bytes that another program hashed. */
public enum PasswordFormat implements SecretFormat {
  /** The one line of UTF-8, as for Blockzoo's own format, but not normalised. */
  TEXT,
  /** The same line in UTF-16LE, as Windows programs hash it. */
  UTF_16,
  /** What {@code openssl -pass file:} takes. */
  AS_OPENSSL,
  /** Every byte before the first line feed. */
  WHOLE_LINE;

  /** OpenSSL reads a password file into a buffer of 1024 bytes. */
  static final int OPENSSL_MAX_BYTES = 1023;

  static final String UNCUT_ADVICE =
      "; a file that Blockzoo 1.0.0 encrypted under it needs --uncut-password";

  @Override
  public byte[] read(byte[] file) throws Failure {
    return switch (this) {
      case TEXT -> SecretText.password(file, "the password file").getBytes(UTF_8);
      case UTF_16 ->
          SecretText.password(file, "the password file").getBytes(StandardCharsets.UTF_16LE);
      case AS_OPENSSL -> cutAsOpenSslDoes(SecretText.firstLine(file));
      case WHOLE_LINE -> SecretText.firstLine(file);
    };
  }

  private static byte[] cutAsOpenSslDoes(byte[] line) throws Failure {
    int length = 0;
    while (length < Math.min(line.length, OPENSSL_MAX_BYTES) && line[length] != 0) {
      length++;
    }
    if (length == 0) {
      throw Failure.usage(
          "the password begins with a NUL byte, which OpenSSL refuses" + UNCUT_ADVICE);
    }
    return Arrays.copyOf(line, length);
  }
}
