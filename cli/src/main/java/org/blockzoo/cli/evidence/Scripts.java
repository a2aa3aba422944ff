package org.blockzoo.cli.evidence;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Predicts characters beyond ASCII. A text keeps to a few runs of neighbouring code points. */
final class Scripts {
  private static final int HAN_START = 0x4e00;
  private static final int HAN_END = 0xa000;
  private static final int HANGUL_START = 0xac00;
  private static final int HANGUL_END = 0xd7a4;

  /** Unicode's third plane and all after it are next to unused. */
  static final int END = 0x20000;

  private static final int UNICODE_RUN = 128;
  private static final int CODE_PAGE_RUN = 32;

  private final boolean codePage;
  private final Map<Integer, Integer> seenByRun = new HashMap<>();
  private int seen;

  /** In a code page, the characters are the bytes from 128 to 255, whatever they stand for. */
  Scripts(boolean codePage) {
    this.codePage = codePage;
  }

  /** Returns the probability that this character had. */
  double see(int character) {
    if (codePage) {
      // The Windows and ISO code pages keep their letters in the last 64 places.
      return see(character / CODE_PAGE_RUN, CODE_PAGE_RUN, character >= 0xc0 ? 0.42 : 0.08);
    }
    if (character >= HAN_START && character < HAN_END) {
      return see(HAN_START, HAN_END - HAN_START, 0.2);
    }
    if (character >= HANGUL_START && character < HANGUL_END) {
      return see(HANGUL_START, HANGUL_END - HANGUL_START, 0.05);
    }
    // The alphabets come first, in 15 runs. Most other scripts and the symbols end by U+3100.
    double prior = character < 0x800 ? 0.45 / 15 : character < 0x3100 ? 0.1 / 82 : 0.05 / 926;
    // Punctuation, kana and the full-width forms.
    if (List.of(0x2000, 0x3000, 0x3080, 0xff00).contains(character & -UNICODE_RUN)) {
      prior = 0.15 / 4;
    }
    return see(character / UNICODE_RUN, UNICODE_RUN, prior);
  }

  private double see(int run, int characters, double prior) {
    int before = seenByRun.merge(run, 1, Integer::sum) - 1;
    return (before + prior) / ++seen / characters;
  }
}
