package org.blockzoo.cli.layout;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.List;

/**
 * One value in a row of a table. A NULL is no value.
 *
 * @param column its name or number, where a table has several
 * @param from where it begins in the row's text, with any quotes
 * @param value without them
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared or printed.
public record Cell(String column, int from, int to, byte[] value) {
  private static final int LONGEST_MISSING_BYTES = 16;

  /** How databases export a NULL. */
  static boolean isNull(byte[] text) {
    return text.length <= 4 && List.of("", "NULL", "\\N").contains(new String(text, ISO_8859_1));
  }

  /**
   * Whether a value that should be ciphertext was never encrypted. As it happens, NULL is good
   * Base64.
   */
  public boolean isMissing() {
    return value.length <= LONGEST_MISSING_BYTES
        && List.of("", "NULL", "null", "\\N").contains(new String(value, ISO_8859_1).strip());
  }
}
