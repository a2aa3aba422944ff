package org.blockzoo.cli.evidence;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.blockzoo.cli.error.Failure;
import org.blockzoo.cli.evidence.Verdict.Doubt;
import org.blockzoo.mode.Padding;

/**
 * Judges the decryption of one message under each ending: as text, as a file, or as other bytes.
 */
public final class MessageJudge {
  private static final double TRAILER_BITS = 16;

  /** Left out of the statistics at both ends, which are too coarse to choose an IV or a padding. */
  private static final int EDGE_BYTES = 32;

  /** A shorter magic number might stand anywhere. */
  private static final int ANCHOR_BITS = 24;

  /** The message under one ending. The bytes are those that are judged. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared or printed.
  private record Cut(Ending ending, int removed, double bits, byte[] bytes, TextForm.Fit text) {}

  private final Decryption message;
  private final Blocks blocks;
  private final Expectation expectation;

  /** Ends at the same place in the ciphertext for every reading, so that they can be compared. */
  private final int startBytes;

  private final int gapAt;

  /** The header is how much of the ciphertext was taken for a salt or an IV. */
  public MessageJudge(Decryption message, Blocks blocks, int headerBytes, Expectation expectation) {
    this.message = message;
    this.blocks = blocks;
    this.expectation = expectation;
    startBytes = Decryption.START_BYTES - headerBytes;
    gapAt = message.length - message.end.length > startBytes ? startBytes : 0;
  }

  /** A verdict for each of these endings that the message could have. */
  public List<Verdict> judge(List<Ending> endings) {
    List<Cut> cuts = new ArrayList<>();
    endings.forEach(ending -> cut(ending, cuts).ifPresent(cuts::add));
    Cut likeliest =
        cuts.stream()
            .max(Comparator.comparingDouble(cut -> cut.bits + cut.text.bits()))
            .orElse(null);
    if (likeliest == null) {
      return List.of();
    }
    TextForm.Fit text = likeliest.text;
    boolean isBlank = message.trailing(0) == message.length;
    List<Cut> complete = cuts.stream().filter(cut -> message.isFileWithout(cut.removed)).toList();
    boolean isFile =
        message.type.isPresent()
            && (text.garbledAt() >= 0 || text.hasNul() || text.bits() < 0 || !complete.isEmpty());
    if (!isFile && !isBlank && text.isMostlyText() && text.bits() > 0) {
      return cuts.stream().map(this::asText).toList();
    }
    byte[] bytes = message.ends(startBytes, 0);
    ByteStatistics all = statistics(bytes, new BitSet());
    double unrepeated = statistics(bytes, new Repeats().in(bytes)).bits();
    return (complete.isEmpty() ? cuts : complete)
        .stream()
            .map(cut -> isFile ? asFile(cut, all, unrepeated) : asUnknown(cut, all, unrepeated))
            .toList();
  }

  private Optional<Cut> cut(Ending ending, List<Cut> earlier) {
    boolean isNone = ending.padding() == Padding.NONE;
    int removed = 0;
    double bits = 0;
    if (!message.isEndSeen()) {
      // Decrypting it all will show if this guess is wrong.
      if (ending.padding() != (blocks.areWhole() ? Padding.PKCS5 : Padding.NONE)) {
        return Optional.empty();
      }
    } else if (!isNone) {
      if (message.length % ending.unitBytes() != 0 || ending.paddingBytes(message) < 0) {
        return Optional.empty();
      }
      try {
        removed = ending.removedBytes(message);
      } catch (Failure lengthUnknown) {
        return Optional.empty();
      }
      bits = ending.bits(message, removed);
    }
    int count = removed;
    byte[] bytes = message.ends(startBytes, removed);
    TextForm.Fit text =
        earlier.stream()
            .filter(cut -> cut.removed == count)
            .map(Cut::text)
            .findFirst()
            .orElseGet(() -> TextForm.bestFit(bytes, gapAt));
    return bits < 0 ? Optional.empty() : Optional.of(new Cut(ending, removed, bits, bytes, text));
  }

  private Verdict asText(Cut cut) {
    TextForm.Fit text = cut.text;
    Set<Doubt> doubts = EnumSet.noneOf(Doubt.class);
    long garbledAt = text.garbledAt() < 0 ? message.flawAt : positionOf(text.garbledAt(), cut);
    if (message.flawAt >= 0) {
      garbledAt = Math.min(garbledAt, message.flawAt);
    }
    if (garbledAt >= 0) {
      doubts.add(Doubt.GARBLED);
    }
    if (cut.ending.padding() == Padding.SPACE && cut.removed > 0) {
      doubts.add(Doubt.SPACES_AT_END);
    } else if (cut.bits == 0
        && message.isEndSeen()
        && message.length % blocks.bytes() == 0
        && text.form().endsOddly(cut.bytes, blocks.areWhole())) {
      doubts.add(Doubt.ODD_END);
    }
    // Records that are filled with zeros may well end in zeros of their own.
    if (text.hasNul() && mayEndInZeroPadding(cut)) {
      doubts.add(Doubt.ZEROS_AT_END);
    }
    // A garbled end takes nothing from what a long start proves.
    byte[] proof =
        text.garbledAt() > EDGE_BYTES * 4 ? Arrays.copyOf(cut.bytes, text.garbledAt()) : cut.bytes;
    double unrepeated = text.form().fit(proof, gapAt, new Repeats().in(proof)).bits();
    String start = text.form().decode(Arrays.copyOf(cut.bytes, 16));
    boolean isStart = start.startsWith("\uFEFF") || start.startsWith("<?xml ");
    Verdict.Opening opening = new Verdict.Opening(text.openingBits(blocks.bytes()), false, isStart);
    return verdict(cut, text.form().content(), text.bits(), unrepeated, opening, doubts, garbledAt);
  }

  private Verdict asFile(Cut cut, ByteStatistics statistics, double unrepeated) {
    FileType type = message.type.orElseThrow();
    boolean isComplete = message.isFileWithout(cut.removed);
    Set<Doubt> doubts = EnumSet.noneOf(Doubt.class);
    if (message.integrity.isBroken()) {
      doubts.add(Doubt.GARBLED);
    }
    if (!isComplete && mayEndInZeroPadding(cut)) {
      doubts.add(Doubt.ZEROS_AT_END);
    } else if (!isComplete
        && message.isEndSeen()
        && (cut.bits < Byte.SIZE || cut.ending.isLossy())) {
      boolean endsNearby =
          IntStream.range(0, Math.min(message.end.length, 2 * EDGE_BYTES))
              .anyMatch(message::isFileWithout);
      if (endsNearby
          || (type.showsItsEnd() && statistics.endIsNoise())
          || cut.removed > 0
          || !type.mayEndInZeros()) {
        doubts.add(Doubt.ODD_END);
      }
    }
    double bits =
        type.magicBits() + message.integrity.state().bits + (isComplete ? TRAILER_BITS : 0);
    Verdict.Opening opening =
        new Verdict.Opening(
            Byte.SIZE * Math.min(type.fixedBytes(message.integrity), blocks.bytes()),
            type.fixedBytes(message.integrity) >= blocks.bytes(),
            bits >= ANCHOR_BITS);
    return verdict(
        cut, type.content(), bits + statistics.bits(), bits + unrepeated, opening, doubts, -1);
  }

  private Verdict asUnknown(Cut cut, ByteStatistics statistics, double unrepeated) {
    Set<Doubt> doubts = EnumSet.noneOf(Doubt.class);
    double keptBits = 0;
    if (mayEndInZeroPadding(cut)) {
      doubts.add(Doubt.ZEROS_AT_END);
      // The zeros are evidence either way, and keeping them loses nothing.
      keptBits = cut.removed > 0 ? -2 : Byte.SIZE * Math.min(message.trailing(0), blocks.bytes());
    } else if (cut.bits < Byte.SIZE || cut.ending.isLossy()) {
      if (statistics.bits() > 0 && statistics.endIsNoise()) {
        doubts.add(Doubt.GARBLED);
      } else if (blocks.areWhole() || cut.removed > 0) {
        doubts.add(Doubt.ODD_END);
      }
    }
    byte[] first = Arrays.copyOf(cut.bytes, Math.min(cut.bytes.length, blocks.bytes()));
    Verdict.Opening opening = new Verdict.Opening(Plausibility.bits(first, blocks), false, false);
    return verdict(
        cut,
        Verdict.Content.UNKNOWN,
        statistics.bits() + keptBits,
        unrepeated + keptBits,
        opening,
        doubts,
        -1);
  }

  /** Adds what the ending and the expected text say to what the content says. */
  private Verdict verdict(
      Cut cut,
      Verdict.Content content,
      double bits,
      double unrepeated,
      Verdict.Opening opening,
      Set<Doubt> doubts,
      long garbledAt) {
    Optional<Expectation.Match> match = expectation.find(cut.bytes);
    if (match.isEmpty() && !expectation.text().isEmpty()) {
      doubts.add(Doubt.LACKS_EXPECTED);
    }
    double expectedBits = match.map(found -> found.bits(content.isText())).orElse(0.0);
    match = match.filter(found -> found.position() == 0);
    long length = message.length - cut.removed;
    return new Verdict(
        cut.ending,
        bits + cut.bits + expectedBits,
        Math.min(bits, unrepeated) + cut.bits + expectedBits,
        content,
        new Verdict.Opening(
            opening.bits()
                + (length < blocks.bytes() ? cut.bits : 0)
                + (match.isPresent() ? expectedBits : 0),
            opening.isFixed()
                || match
                    .filter(found -> found.bytes() >= Math.min(blocks.bytes(), length))
                    .isPresent(),
            opening.isStart() || match.filter(found -> !found.recurs()).isPresent()),
        doubts,
        cut.removed > 0 ? 1 : 0,
        garbledAt,
        Verdict.Plaintext.of(
            cut.bytes, length, content.isText() ? cut.text.form() : TextForm.CODE_PAGE));
  }

  /** Whether the ending takes zeros away or leaves them, on no evidence. */
  private boolean mayEndInZeroPadding(Cut cut) {
    return message.length % blocks.bytes() == 0
        && message.trailing(0) > 0
        && (cut.removed == 0 || cut.ending.padding() != Padding.ISO7816);
  }

  private long positionOf(int judged, Cut cut) {
    return gapAt > 0 && judged >= gapAt
        ? message.length - cut.removed - cut.bytes.length + judged
        : judged;
  }

  private static ByteStatistics statistics(byte[] bytes, BitSet skipped) {
    return ByteStatistics.of(bytes, EDGE_BYTES, bytes.length - EDGE_BYTES, skipped);
  }
}
