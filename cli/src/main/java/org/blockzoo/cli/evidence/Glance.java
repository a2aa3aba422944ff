package org.blockzoo.cli.evidence;

/** A rough and very quick measure of a decryption's first and last bytes, to sift the attempts. */
public final class Glance {
  /** How much of a message's start is looked at. */
  public static final int START_BYTES = 96;

  /** How much of its end, where that can be decrypted. */
  public static final int END_BYTES = 16;

  private static final double ENOUGH_BITS = 18;

  private Glance() {}

  /** Whether a decryption of this length with this measure is worth a judge's time. */
  public static boolean isPromising(double bits, int length) {
    return bits >= Math.min(ENOUGH_BITS, 0.75 * length);
  }

  /** The best stretch of text or of repeated bytes, or a magic number; and any padding. */
  public static double bits(byte[] bytes, Expectation expectation) {
    int length = Math.min(bytes.length, START_BYTES);
    double ascii = 0;
    double high = 0;
    double repeats = 0;
    double han = 0;
    double best = 0;
    for (int at = 0; at < length; at++) {
      int b = bytes[at] & 0xff;
      boolean printable = TextModel.isPrintableAscii(b);
      boolean inUtf8 = b >= 0xc2 && b < 0xf0 && at + 1 < length && bytes[at + 1] < -64;
      ascii = Math.max(0, ascii + (printable ? 1.35 : inUtf8 ? 5 : -4));
      high = Math.max(0, high + (b >= 0x80 ? 0.9 : b == ' ' ? 3 : -3.5));
      repeats = Math.max(0, repeats + (b == 0 || (at > 1 && bytes[at] == bytes[at - 2]) ? 5 : -1));
      han =
          at % 2 == 0 ? han : Math.max(0, han + ((b >= 0x4e && b < 0xa0) || b == 0x30 ? 1.5 : -4));
      best = Math.max(Math.max(best, ascii), Math.max(Math.max(high, repeats), han));
    }
    return best
        + paddingBits(bytes)
        + (FileType.of(bytes).isPresent() ? ENOUGH_BITS : 0)
        + (expectation.find(bytes).isPresent() ? ENOUGH_BITS : 0);
  }

  /** Nearly every padding is a run of one byte below 17, or zeros with a mark at one end. */
  private static int paddingBits(byte[] bytes) {
    int last = bytes.length - 1;
    if (last < 1 || bytes[last] < 0 || bytes[last] > END_BYTES) {
      return 0;
    }
    int count = 1;
    while (count <= last && (bytes[last - count] == bytes[last] || bytes[last - count] == 0)) {
      count++;
    }
    return Byte.SIZE * count - (bytes[last] > count ? 4 : 0);
  }
}
