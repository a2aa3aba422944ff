package org.blockzoo.cli.evidence;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Whether the start of a plaintext can be what was encrypted, in a format with no tag to say so.
 */
public final class Plausibility {
  /** How much of the start is looked at. */
  public static final int START_BYTES = 1 << 16;

  /** Keys, hashes and tokens are random, and no longer than this. */
  static final int UNJUDGED_BYTES = 32;

  /** Noise passes about once in 2^14 tries. */
  private static final double NOISE_BITS = 15;

  private static final double SLIGHT_BIAS_STRENGTH = 8192;

  /** A first block with this much evidence stands by itself. */
  private static final double SOUND_OPENING_BITS = 4;

  /** Stream modes that begin alike part at a multiple of this. */
  private static final int SECTION_BYTES = 1024;

  private Plausibility() {}

  /** What speaks against a plaintext that begins like this, or nothing. */
  public static Optional<String> objection(byte[] start, Blocks blocks) {
    if (start.length <= UNJUDGED_BYTES) {
      return Optional.empty();
    }
    if (blocks.ivSpoilsOnlyTheStart() && isGarbledBeforeGoodContent(start, blocks.bytes())) {
      return Optional.of(
          "the first block of the result is garbled, and the rest is not, so the IV is wrong");
    }
    int sound = blocks.areWhole() ? 0 : textBeforeNoise(start, blocks);
    if (sound > 0) {
      return Optional.of(
          "the text turns to noise after "
              + sound
              + " bytes, where a mode with key meshing or --short-counter would differ");
    }
    return bits(start, blocks) < NOISE_BITS ? Optional.of("the result is noise") : Optional.empty();
  }

  /** The evidence that these bytes are anything but noise. */
  public static double bits(byte[] bytes, Blocks blocks) {
    Optional<FileType> type = FileType.of(bytes);
    if (type.isPresent()) {
      return type.get().magicBits();
    }
    BitSet skipped =
        blocks.ivReach() == Blocks.IvReach.NONE
            ? Repeats.blocksIn(bytes, blocks.bytes())
            : new BitSet();
    byte[] first = Arrays.copyOf(bytes, Math.min(bytes.length, 256));
    double bits = TextForm.bestFit(first).form().fit(first, 0, skipped).bits();
    if (bits < 4 * NOISE_BITS) {
      // A short header may be all that is not compressed.
      bits =
          Math.max(
              bits, ByteStatistics.bits(bytes, 0, Math.min(bytes.length, 24), skipped, 32) - 1);
      bits =
          Math.max(
              bits,
              ByteStatistics.of(bytes, 0, bytes.length, skipped).bits()
                  - Alphabet.log2(1 + bytes.length / 192.0));
      bits =
          Math.max(
              bits, ByteStatistics.bits(bytes, 0, bytes.length, skipped, SLIGHT_BIAS_STRENGTH));
    }
    return bits;
  }

  /** How many whole sections of text come before nothing but noise, in bytes; or 0. */
  private static int textBeforeNoise(byte[] bytes, Blocks blocks) {
    if (bytes.length <= SECTION_BYTES || FileType.of(bytes).isPresent()) {
      return 0;
    }
    TextForm.Fit text = TextForm.bestFit(Arrays.copyOf(bytes, SECTION_BYTES));
    int sound = (int) text.form().flawIn(bytes) / SECTION_BYTES * SECTION_BYTES;
    byte[] rest = Arrays.copyOfRange(bytes, sound, bytes.length);
    return sound > 0
            && text.bits() >= NOISE_BITS
            && !text.hasNul()
            && rest.length > UNJUDGED_BYTES
            && bits(rest, blocks) < NOISE_BITS
        ? sound
        : 0;
  }

  private static boolean isGarbledBeforeGoodContent(byte[] bytes, int blockBytes) {
    if (bytes.length < 2 * blockBytes) {
      return false;
    }
    byte[] first = Arrays.copyOf(bytes, blockBytes);
    byte[] rest = Arrays.copyOfRange(bytes, blockBytes, Math.min(bytes.length, 1024));
    Optional<FileType> type = FileType.of(bytes);
    if (type.isPresent()) {
      // Only tar has its magic behind the first block, and a checksum over it.
      return type.get().fixedBytes(Integrity.UNCHECKED) == 0
          && type.get().content().suffix().equals(".tar")
          && Decryption.examine(Arrays.copyOf(bytes, Math.min(bytes.length, 512))).integrity.state()
              == Integrity.State.BROKEN;
    }
    // Both cuts may go through a character.
    int from = (int) IntStream.range(0, 3).takeWhile(at -> rest[at] < -64).count();
    byte[] middle = Arrays.copyOfRange(rest, from, rest.length);
    TextForm.Fit text =
        TextForm.bestFit(from == 0 || TextForm.UTF_8.flawIn(middle) >= 0 ? rest : middle);
    TextForm form = text.form();
    boolean isText =
        text.bits() >= NOISE_BITS
            && !text.hasNul()
            && (text.garbledAt() < 0 || text.garbledAt() >= middle.length - 3);
    boolean isUnlikeRest = new Likeness(rest).bits(first) < -4;
    long zeros = zeros(first);
    if (!isText) {
      // Magic numbers are mostly letters, and the other fields of a header have zeros.
      long printable =
          IntStream.range(0, blockBytes)
              .filter(at -> TextModel.isPrintableAscii(first[at]))
              .count();
      return zeros == 0
          && 4 * printable < 3L * blockBytes
          && zeros(Arrays.copyOf(rest, Math.min(rest.length, 24))) >= 4;
    }
    if (form.isWide()) {
      return !form.isClean(first) || (isUnlikeRest && form.fit(first).bits() < -8);
    }
    // A length or a type in front of a text has zeros.
    if (zeros >= 3 || TextForm.UTF_8.flawIn(Arrays.copyOf(bytes, blockBytes + 3)) < 0) {
      return false;
    }
    long flaws =
        IntStream.range(0, blockBytes).filter(at -> TextModel.isFlaw(first[at] & 0xff)).count();
    return flaws > 1
        || (TextForm.CODE_PAGE.fit(first).bits() < SOUND_OPENING_BITS
            && (flaws > 0 || isUnlikeRest || form == TextForm.UTF_8));
  }

  private static long zeros(byte[] bytes) {
    return IntStream.range(0, bytes.length).filter(at -> bytes[at] == 0).count();
  }
}
