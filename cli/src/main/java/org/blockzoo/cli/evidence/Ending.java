package org.blockzoo.cli.evidence;

import static org.blockzoo.cli.error.Failure.refuseIf;

import java.io.IOException;
import java.io.OutputStream;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import org.blockzoo.cli.error.ExitCode;
import org.blockzoo.cli.error.Failure;
import org.blockzoo.cli.text.Lookahead;
import org.blockzoo.mode.Padding;

/**
 * How a message ends: the one place where the tool adds or removes padding.
 *
 * @param unitBytes what the padding fills up to a multiple of; usually the block
 * @param knownBytes the length of the plaintext, if the user gave it
 */
public record Ending(Padding padding, int unitBytes, OptionalLong knownBytes) {
  private static final SecureRandom RANDOM = new SecureRandom();

  public Ending(Padding padding, int unitBytes) {
    this(padding, unitBytes, OptionalLong.empty());
  }

  /** Whether the padding cannot be told from content that ends in the same byte. */
  public boolean isLossy() {
    return padding == Padding.MCRYPT || padding == Padding.ZERO_BYTE || padding == Padding.SPACE;
  }

  /** What follows a message of this length and last byte. */
  public byte[] paddingFor(long length, byte last) throws Failure {
    if (padding == Padding.NONE || padding == Padding.STEALING) {
      return new byte[0];
    }
    refuseIf(
        isLossy() && length > 0 && last == (padding == Padding.SPACE ? ' ' : 0),
        "the input ends in the byte that "
            + padding
            + " adds, which decryption would take away;"
            + " choose another padding, such as PKCS5Padding");
    byte[] bytes = new byte[padding.lengthFor(length, unitBytes)];
    padding.write(bytes, last, RANDOM);
    return bytes;
  }

  /** Copies a message without its padding. A short one with bad padding yields nothing. */
  public void strip(Lookahead padded, OutputStream out) throws IOException {
    Decryption message = Decryption.read(padded, out, isLossy());
    out.write(message.endLess(removedBytes(message)));
  }

  public byte[] strip(byte[] padded) throws Failure {
    boolean mayBeFile = isLossy() && FileType.of(padded).isPresent();
    int removed = removedBytes(mayBeFile ? Decryption.examine(padded) : Decryption.of(padded));
    return Arrays.copyOf(padded, padded.length - removed);
  }

  /**
   * How many bytes are padding by the padding's own rule. Negative if there is none of this kind.
   */
  int paddingBytes(Decryption message) {
    int end = message.end.length;
    if (end == 0) {
      return isLossy() || padding == Padding.NONE || padding == Padding.STEALING ? 0 : -1;
    }
    return padding.lengthAt(message.end, end, Math.min(end, unitBytes));
  }

  /** The same, less any bytes that a file of a known type or UTF-16 needs. */
  int removedBytes(Decryption message) throws Failure {
    int count = paddingBytes(message);
    if (count < 0) {
      throw message.length == 0
          ? Failure.damaged("the data is cut short: with " + padding + " it has at least one block")
          : new Failure(ExitCode.WRONG_SECRET, "bad padding");
    }
    if (knownBytes.isPresent()) {
      long most = message.length - (isLossy() ? 0 : count);
      long least = message.length - count - unitBytes;
      if (knownBytes.getAsLong() > most || knownBytes.getAsLong() < least) {
        throw Failure.damaged(
            "the plaintext has %d bytes, and --length can drop at most %d of them"
                .formatted(message.length - count, unitBytes));
      }
      return (int) (message.length - knownBytes.getAsLong());
    }
    return isLossy() && count > 0 ? sparingContent(message, count) : count;
  }

  private int sparingContent(Decryption message, int count) throws Failure {
    for (int removed = count; removed >= 0; removed--) {
      if (message.isFileWithout(removed)) {
        return removed;
      }
    }
    byte[] content = message.ends(Decryption.START_BYTES, count);
    boolean isText = TextForm.UTF_8.isClean(content) && !TextForm.hasNul(content);
    if (!isText
        && padding != Padding.SPACE
        && message.type.filter(FileType::mayEndInZeros).isPresent()) {
      throw Failure.damaged(
          "its last %d zeros may be padding or part of the %s, which does not show its own end; give its length with --length"
              .formatted(count, message.type.get().content().name()));
    }
    boolean cutsACharacter =
        !isText
            && content.length % 2 == 1
            && TextForm.isWideText(message.ends(Decryption.START_BYTES, count - 1));
    return cutsACharacter ? count - 1 : count;
  }

  /**
   * The evidence in so many bytes of this padding. Negative if no program would have written them.
   */
  double bits(Decryption message, int removed) {
    int last = message.end.length - 1;
    return switch (padding) {
      case ISO10126 -> Alphabet.log2(256.0 / unitBytes);
      case X923 ->
          IntStream.range(1, removed).allMatch(i -> message.end[last - i] == 0)
              ? Byte.SIZE * removed
              : -1;
      // Its zeros are read by the commoner padding too, which spares what a file needs.
      case TBC -> message.end[last] == 0 ? -1 : Byte.SIZE * removed;
      default -> Byte.SIZE * removed;
    };
  }
}
