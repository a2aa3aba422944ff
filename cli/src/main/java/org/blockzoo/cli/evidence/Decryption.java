package org.blockzoo.cli.evidence;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Optional;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.TeeInputStream;
import org.blockzoo.cli.text.Lookahead;
import org.blockzoo.cli.text.Tail;

/** What one pass over a decrypted message showed. Any padding is still on it. */
public final class Decryption {
  /** What is kept of the start, for the finer judges. */
  static final int START_BYTES = 2048;

  /** What is kept of the end: any padding, and the trailer of a file before it. */
  public static final int END_BYTES = 256;

  final byte[] start;

  /** Empty if the end was not seen. It overlaps the start in a short message. */
  final byte[] end;

  final long length;
  final Optional<FileType> type;
  final Integrity integrity;

  /** Where a text has its first flaw before the end, or -1. */
  final long flawAt;

  private Decryption(
      byte[] start,
      byte[] end,
      long length,
      Optional<FileType> type,
      Integrity integrity,
      long flawAt) {
    this.start = start;
    this.end = end;
    this.length = length;
    this.type = type;
    this.integrity = integrity;
    this.flawAt = flawAt;
  }

  /** Examines every byte. */
  public static Decryption examine(InputStream padded) throws IOException {
    Lookahead in = new Lookahead(padded, START_BYTES);
    FlawFinder flaws = new FlawFinder(TextForm.bestFit(in.startBytes()).form());
    return read(in, flaws, true).withFlawAt(flaws.first());
  }

  public static Decryption examine(byte[] padded) {
    try {
      return examine(new ByteArrayInputStream(padded));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Passes on all but the end. A file's structure is followed only if its length is needed. */
  static Decryption read(Lookahead in, OutputStream allButEnd, boolean followsStructure)
      throws IOException {
    byte[] start = Arrays.copyOf(in.startBytes(), Math.min(in.startBytes().length, START_BYTES));
    Optional<FileType> type = followsStructure ? FileType.of(start) : Optional.empty();
    Tail tail = new Tail(allButEnd, END_BYTES);
    Integrity integrity =
        type.isPresent()
            ? Integrity.of(new TeeInputStream(in, tail), type.get().check())
            : Integrity.UNCHECKED;
    IOUtils.copy(in, tail, in.startIsAll() ? START_BYTES : 1 << 16);
    return new Decryption(start, tail.last(), tail.length(), type, integrity, -1);
  }

  /** A value that is too short, or has no need, to be examined. */
  static Decryption of(byte[] padded) {
    return new Decryption(padded, padded, padded.length, Optional.empty(), Integrity.UNCHECKED, -1);
  }

  /** The message of which this was only the start. Its end may be empty. */
  public Decryption continuedTo(byte[] trueEnd, long trueLength) {
    return new Decryption(start, trueEnd, trueLength, type, integrity.ofStartOnly(), flawAt);
  }

  private Decryption withFlawAt(long position) {
    return new Decryption(start, end, length, type, integrity, position);
  }

  public long length() {
    return length;
  }

  boolean isEndSeen() {
    return end.length > 0 || length == 0;
  }

  /** How many of the last bytes have this value. */
  int trailing(int value) {
    int count = 0;
    while (count < end.length && end[end.length - 1 - count] == value) {
      count++;
    }
    return count;
  }

  /** The end, without its last bytes. */
  byte[] endLess(int removedBytes) {
    return Arrays.copyOf(end, end.length - removedBytes);
  }

  /**
   * The message without its last bytes, or if it is long, so much of its start and then its end.
   */
  byte[] ends(int startBytes, int removedBytes) {
    long skipped = Math.max(0, length - end.length - startBytes);
    // An even gap keeps UTF-16 in step.
    int kept = (int) (skipped == 0 ? length - end.length : startBytes - skipped % 2);
    byte[] joined = Arrays.copyOf(start, kept + end.length - removedBytes);
    System.arraycopy(end, 0, joined, kept, end.length - removedBytes);
    return joined;
  }

  /** Whether a file of a known type is complete without the last bytes. */
  boolean isFileWithout(int removedBytes) {
    return type.isPresent()
        && isEndSeen()
        && (integrity.length() >= 0
            ? integrity.length() == length - removedBytes
            : type.get().end().isAt(start, endLess(removedBytes), length - removedBytes));
  }
}
