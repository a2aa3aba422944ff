package org.blockzoo.cli.evidence;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;

/** Text that the user knows the plaintext to hold. If it is empty, nothing is known. */
public record Expectation(String text) {
  /** In text, the characters have earned about half of their bits already. */
  private static final int BITS_PER_BYTE_OF_TEXT = 4;

  /**
   * Where the text was first found, in UTF-8 or UTF-16.
   *
   * @param recurs whether it stands elsewhere too, and so says little about where the data begins
   */
  record Match(int position, int bytes, boolean recurs) {
    double bits(boolean isText) {
      return Math.max(
          0,
          bytes * (isText ? BITS_PER_BYTE_OF_TEXT : Byte.SIZE) - 2 * Alphabet.log2(position + 1));
    }
  }

  Optional<Match> find(byte[] bytes) {
    if (text.isEmpty()) {
      return Optional.empty();
    }
    String plaintext = new String(bytes, ISO_8859_1);
    for (Charset charset : List.of(UTF_8, UTF_16LE)) {
      String wanted = new String(text.getBytes(charset), ISO_8859_1);
      int position = plaintext.indexOf(wanted);
      if (position >= 0) {
        return Optional.of(
            new Match(position, wanted.length(), plaintext.lastIndexOf(wanted) > position));
      }
    }
    return Optional.empty();
  }
}
