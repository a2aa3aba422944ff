package org.blockzoo.cli.recover;

import static java.nio.charset.StandardCharsets.UTF_8;

/** Writes a word so that a POSIX shell reads it back, and so that it stays on one harmless line. */
final class ShellWord {
  private ShellWord() {}

  static String quote(String word) {
    if (word.matches("[\\w@%+=:,./-]+")) {
      return word;
    }
    if (word.chars().noneMatch(Character::isISOControl)) {
      return "'" + word.replace("'", "'\\''") + "'";
    }
    StringBuilder escaped = new StringBuilder();
    for (byte b : word.getBytes(UTF_8)) {
      escaped.append(
          b >= ' ' && b < 0x7f && "'\\%-".indexOf(b) < 0
              ? String.valueOf((char) b)
              : "\\%03o".formatted(b));
    }
    // Every shell has printf, but drops a line feed at the end of its output.
    return word.endsWith("\n") ? "$'" + escaped + "'" : "\"$(printf '" + escaped + "')\"";
  }
}
