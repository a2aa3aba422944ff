package org.blockzoo.cli.evidence;

import java.util.BitSet;
import java.util.stream.Stream;

/** Adds up the evidence in a text's characters, and notes where it is garbled. */
final class TextTally {
  /** The least that a wrong IV or a damaged byte garbles. */
  private static final int WINDOW_BYTES = 8;

  /** What it is worth that a whole first block is printable ASCII, however odd it looks. */
  private static final double PRINTABLE_OPENING_BITS = 10;

  /** Outside UTF-8, most bytes are some character, so garbage shows only by not belonging. */
  private static final double GARBLED_WINDOW_BITS = -28;

  /** The same in the first block, where garbage is far likelier. */
  private static final double GARBLED_OPENING_BITS = -16;

  /** The same, where a text has characters beyond ASCII in one place only. */
  private static final double LONE_WINDOW_BITS = 4;

  private static final int END_OF_DOS_FILE = 0x1a;

  /** Nearly every decryption is garbage, which shows by here, even after a garbled block. */
  private static final int TRIAL_BYTES = 64;

  private static final double HOPELESS_BITS = -30;

  private final TextForm form;
  private final int gapAt;
  private final double[] bitsAt;
  private final BitSet flaws = new BitSet();
  private final BitSet beyondAscii = new BitSet();
  private final BitSet nuls = new BitSet();
  private double bits;

  /** A character at the gap, where a long text's middle is left out, may be cut in two. */
  TextTally(TextForm form, int length, int gapAt) {
    this.form = form;
    this.gapAt = gapAt;
    bitsAt = new double[length];
  }

  void add(int at, int character, double earned) {
    if (gapAt > 0 && Math.abs(at - gapAt) < 5) {
      return;
    }
    bits += earned;
    bitsAt[at] = earned;
    flaws.set(
        at,
        TextModel.isFlaw(character) && !(character == END_OF_DOS_FILE && at == bitsAt.length - 1));
    beyondAscii.set(at, character > Byte.MAX_VALUE && character != TextForm.BYTE_ORDER_MARK);
    nuls.set(at, character == 0);
  }

  /** Whether to give up before the character at this position. */
  boolean isHopeless(int at) {
    boolean hopeless =
        at >= TRIAL_BYTES && at < TRIAL_BYTES + 4 && sum(2 * WINDOW_BYTES, at) < HOPELESS_BITS;
    if (hopeless) {
      flaws.set(at, bitsAt.length);
    }
    return hopeless;
  }

  TextForm.Fit fit() {
    double opening = sum(0, WINDOW_BYTES);
    boolean isPrintable =
        bitsAt.length >= WINDOW_BYTES
            && Stream.of(flaws, beyondAscii, nuls)
                .allMatch(odd -> odd.previousSetBit(WINDOW_BYTES - 1) < 0);
    int garbledAt = flaws.nextSetBit(0);
    int strangeAt = form == TextForm.UTF_8 ? -1 : firstStrangeWindow();
    return new TextForm.Fit(
        form,
        bits + (isPrintable ? Math.max(0, PRINTABLE_OPENING_BITS - opening) : 0),
        opening,
        sum(0, 2 * WINDOW_BYTES),
        garbledAt < 0 || (strangeAt >= 0 && strangeAt < garbledAt) ? strangeAt : garbledAt,
        garbledAt < 0 || isDamagedText(garbledAt),
        !nuls.isEmpty());
  }

  /** Damage is noise, with hardly a NUL. The numbers in a binary file have many. */
  private boolean isDamagedText(int garbledAt) {
    if (nuls.get(0, garbledAt + TRIAL_BYTES).cardinality() > (form.isWide() ? 0 : 2)) {
      return false;
    }
    long flawedWindows = flaws.stream().map(at -> at / WINDOW_BYTES).distinct().count();
    return garbledAt >= TRIAL_BYTES
        || 2 * WINDOW_BYTES * flawedWindows <= bitsAt.length + WINDOW_BYTES;
  }

  private int firstStrangeWindow() {
    int first = beyondAscii.nextSetBit(0);
    boolean isLone =
        beyondAscii.length() - first <= 2 * WINDOW_BYTES
            && bitsAt.length - (beyondAscii.length() - first) >= WINDOW_BYTES;
    for (int at = first; at >= 0; at = beyondAscii.nextSetBit(at + 1)) {
      int window = at - at % WINDOW_BYTES;
      if (sum(window, window + WINDOW_BYTES)
          < (isLone
              ? LONE_WINDOW_BITS
              : at < 2 * WINDOW_BYTES ? GARBLED_OPENING_BITS : GARBLED_WINDOW_BITS)) {
        return at;
      }
    }
    return -1;
  }

  private double sum(int from, int to) {
    double sum = 0;
    for (int at = from; at < Math.min(to, bitsAt.length); at++) {
      sum += bitsAt[at];
    }
    return sum;
  }
}
