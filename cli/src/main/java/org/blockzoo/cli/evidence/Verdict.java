package org.blockzoo.cli.evidence;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.Set;
import java.util.zip.CRC32;
import java.util.zip.Checksum;

/**
 * What a decryption seems to hold if it ends in one way, and how sure that is.
 *
 * @param bits all the evidence, for comparing one decryption with another
 * @param proofBits the part of it that chance could not have repeated
 * @param paddedShare the share of the messages that had padding
 * @param garbledAt the position of the first garbled byte, or -1 if that is not known
 */
public record Verdict(
    Ending ending,
    double bits,
    double proofBits,
    Content content,
    Opening opening,
    Set<Doubt> doubts,
    double paddedShare,
    long garbledAt,
    Plaintext plaintext) {

  /**
   * What speaks for the first block, which alone depends on the IV in most modes.
   *
   * @param bits the evidence in that block
   * @param isFixed whether none of its bytes could be anything else
   * @param isStart whether nothing could have come before it
   */
  public record Opening(double bits, boolean isFixed, boolean isStart) {}

  /** Enough of a plaintext to tell it from another, and to show how it begins. */
  public record Plaintext(long startChecksum, long checksum, long length, String preview) {
    private static final int PREVIEW_BYTES = 64;

    /** The bytes are all of it, or its start and its end. */
    static Plaintext of(byte[] bytes, long length, TextForm form) {
      Checksum checksum = new CRC32();
      int start = Math.min(bytes.length, Decryption.START_BYTES / 2);
      checksum.update(bytes, 0, start);
      long startChecksum = checksum.getValue();
      checksum.update(bytes, start, bytes.length - start);
      return new Plaintext(
          startChecksum,
          checksum.getValue(),
          length,
          form.decode(Arrays.copyOf(bytes, Math.min(start, PREVIEW_BYTES))));
    }

    public boolean hasSameBytes(Plaintext other) {
      return checksum == other.checksum && length == other.length;
    }
  }

  /**
   * A kind of plaintext.
   *
   * @param suffix for a file that holds it; empty for text
   */
  public record Content(String name, String suffix) {
    public static final Content UNKNOWN = new Content("data of no known type", ".out");

    public boolean isKnownFile() {
      return !isText() && !name.equals(UNKNOWN.name);
    }

    public boolean isText() {
      return suffix.isEmpty();
    }
  }

  /** What the evidence leaves open. */
  public enum Doubt {
    LACKS_EXPECTED,
    GARBLED,
    /** Zeros or spaces at the end may be content or padding. */
    ZEROS_AT_END,
    SPACES_AT_END,
    /** No known padding and no trailer marks the end, and what is there is odd. */
    ODD_END
  }

  /**
   * The same where so many bits of a tag or an envelope were right. Only a tag rules out damage.
   */
  public Verdict checked(long checkBits, boolean isTag) {
    Set<Doubt> left =
        EnumSet.of(Doubt.LACKS_EXPECTED, isTag ? Doubt.LACKS_EXPECTED : Doubt.GARBLED);
    left.retainAll(doubts);
    return new Verdict(
        ending,
        Math.max(0, bits) + checkBits,
        Math.max(0, proofBits) + checkBits,
        content,
        opening,
        left,
        1,
        garbledAt,
        plaintext);
  }

  public boolean has(Doubt doubt) {
    return doubts.contains(doubt);
  }

  public boolean isGarbledAtStart() {
    return has(Doubt.GARBLED) && garbledAt >= 0 && garbledAt < ending.unitBytes();
  }
}
