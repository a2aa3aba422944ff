package org.blockzoo.cli.evidence;

import java.util.Arrays;
import java.util.Locale;

/**
 * The probability of each next character in a text. It knows a little English and how words are
 * built, and learns the rest, such as the script, from the text itself. Its probabilities add up to
 * at most 1, which is what keeps random bytes from scoring.
 */
final class TextModel {
  /** Stands for bytes that are no character. */
  static final int INVALID = -1;

  private static final String LETTERS = "etaoinsrhldcumfpgwybvkxjqz";

  /** The kinds of ASCII character, each with its commoner members first. */
  private static final String[] KINDS = {
    LETTERS,
    LETTERS.toUpperCase(Locale.ROOT),
    "0123456789",
    " ",
    "\n\r\t",
    ".,\"-:/_=()'<>;@*{}#+[]!?&%$|\\~`^",
    "\0\33\14\32\1\2\3\4\5\6\7\10\13\16\17\20\21\22\23\24\25\26\27\30\31\34\35\36\37\177"
  };

  /** Each member of a kind is this much rarer than the one before it. */
  private static final double[] DECAY = {0.88, 0.95, 0.95, 1, 0.4, 0.9, 0.9};

  private static final int LINE_END = 4;
  private static final int CONTROL = 6;
  private static final int BEYOND_ASCII = 7;
  private static final int NO_CHARACTER = 8;

  /** After a character of each kind, how likely each kind is. */
  private static final double[][] NEXT_KIND = {
    // lower, upper, digit, space, line end, punctuation, control, beyond ASCII, none
    {740, 12, 12, 140, 15, 70, 1, 10, 1},
    {480, 340, 30, 60, 15, 60, 1, 10, 1},
    {70, 40, 600, 90, 40, 160, 1, 5, 1},
    {560, 130, 80, 100, 5, 80, 1, 45, 1},
    {280, 260, 100, 100, 70, 130, 1, 60, 1},
    {330, 80, 140, 200, 80, 160, 1, 10, 1},
    {150, 150, 100, 50, 30, 100, 380, 30, 10},
    {100, 5, 10, 120, 15, 40, 1, 710, 1},
    {100, 100, 40, 20, 10, 130, 100, 100, 400}
  };

  private static final double KIND_STRENGTH = 16;
  private static final double MEMBER_STRENGTH = 32;
  private static final double[][] MEMBERS = new double[KINDS.length][];
  private static final byte[] KIND_OF = new byte[128];

  static {
    for (int kind = 0; kind < KINDS.length; kind++) {
      MEMBERS[kind] = new double[KINDS[kind].length()];
      for (int rank = 0; rank < MEMBERS[kind].length; rank++) {
        MEMBERS[kind][rank] = Math.pow(DECAY[kind], rank);
        KIND_OF[KINDS[kind].charAt(rank)] = (byte) kind;
      }
    }
  }

  private final Alphabet[] nextKind = new Alphabet[NEXT_KIND.length];
  private final Alphabet[] members = new Alphabet[KINDS.length];
  private final Scripts scripts;
  private int previousKind = LINE_END;

  TextModel(Scripts scripts) {
    this.scripts = scripts;
    Arrays.setAll(nextKind, kind -> new Alphabet(NEXT_KIND[kind], KIND_STRENGTH));
    Arrays.setAll(members, kind -> new Alphabet(MEMBERS[kind], MEMBER_STRENGTH));
  }

  /** Whether text is unlikely to hold this. NUL, form feed and escape are common enough. */
  static boolean isFlaw(int character) {
    return character == INVALID
        || (character > 0
            && character < 128
            && isControl(character)
            && character != '\f'
            && character != 0x1b);
  }

  static boolean isPrintableAscii(int character) {
    return character >= 0 && character < 128 && !isControl(character);
  }

  private static boolean isControl(int ascii) {
    return KIND_OF[ascii] == CONTROL;
  }

  /** Returns the evidence in a character that took this many bytes. It may be negative. */
  double see(int character, int bytes) {
    int kind =
        character == INVALID ? NO_CHARACTER : character < 128 ? KIND_OF[character] : BEYOND_ASCII;
    double probability = nextKind[previousKind].see(kind);
    previousKind = kind;
    if (kind == NO_CHARACTER) {
      return Alphabet.log2(probability);
    }
    probability *=
        kind == BEYOND_ASCII
            ? scripts.see(character)
            : members[kind].see(KINDS[kind].indexOf(character));
    return Alphabet.log2(probability) + Byte.SIZE * bytes;
  }
}
