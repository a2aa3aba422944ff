package org.blockzoo.cli.evidence;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PushbackInputStream;
import java.util.Arrays;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.Checksum;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;
import java.util.zip.ZipException;
import java.util.zip.ZipInputStream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BoundedInputStream;
import org.blockzoo.core.Words;

/**
 * What a file's own structure and checksums say. A magic number is not enough, since several modes
 * agree on the first block, and some on the first few kilobytes.
 *
 * @param length where the file ends, or -1 if its structure does not tell
 */
record Integrity(State state, long length) {
  static final Integrity UNCHECKED = new Integrity(State.UNCHECKED, -1);

  private static final Integrity BROKEN = new Integrity(State.BROKEN, -1);
  private static final Integrity GOOD_SO_FAR = new Integrity(State.GOOD_SO_FAR, -1);
  private static final int BUFFER_BYTES = 4096;
  private static final int PNG_END = 0x49454e44;
  private static final int TAR_HEADER_BYTES = 512;
  private static final int TAR_CHECKSUM_OFFSET = 148;

  enum State {
    BROKEN(0),
    CUT_SHORT(0),
    UNCHECKED(0),
    GOOD_SO_FAR(24),
    INTACT(40);

    final int bits;

    State(int bits) {
      this.bits = bits;
    }
  }

  interface Check {
    /** Throws {@link EOFException} if the data ends too soon, and another if it is wrong. */
    Integrity read(Cursor in) throws IOException;
  }

  /** A stream that knows its position, and can give back what an inflater did not need. */
  static final class Cursor extends PushbackInputStream {
    private final BoundedInputStream counted;

    private Cursor(BoundedInputStream counted) {
      super(counted, BUFFER_BYTES);
      this.counted = counted;
    }

    /** Reads what it skips, since the stream below passes on only what is read. */
    @Override
    public long skip(long count) throws IOException {
      return IOUtils.skip(this, Math.max(0, count));
    }

    long position() {
      return counted.getCount() - (buf.length - pos);
    }

    byte[] next(int count) throws IOException {
      byte[] bytes = new byte[count];
      IOUtils.readFully(this, bytes);
      return bytes;
    }

    int littleEndian(int bytes) throws IOException {
      return Words.intLe(Arrays.copyOf(next(bytes), Integer.BYTES), 0);
    }

    String peek(int count) throws IOException {
      byte[] next = readNBytes(count);
      unread(next);
      return new String(next, ISO_8859_1);
    }
  }

  /** A failure of the stream itself is thrown, and is no finding. */
  static Integrity of(InputStream in, Check check) throws IOException {
    try {
      return check.read(
          new Cursor(
              BoundedInputStream.builder().setInputStream(in).setPropagateClose(false).get()));
    } catch (EOFException e) {
      return new Integrity(State.CUT_SHORT, -1);
    } catch (ZipException | IllegalArgumentException e) {
      return BROKEN;
    }
  }

  /** The same finding, given that the check saw only the start of the file. */
  Integrity ofStartOnly() {
    return state == State.CUT_SHORT || state == State.INTACT ? GOOD_SO_FAR : this;
  }

  boolean isBroken() {
    return state == State.BROKEN || state == State.CUT_SHORT;
  }

  /** The JDK's reader does not tell where the last member ends, and recurses for each empty one. */
  static Integrity gzip(Cursor in) throws IOException {
    do {
      int flags = in.next(10)[3] & 0xff;
      in.skipNBytes((flags & 4) == 0 ? 0 : in.littleEndian(2));
      for (int names = Integer.bitCount(flags & 24); names > 0; ) {
        names -= in.littleEndian(1) == 0 ? 1 : 0;
      }
      in.skipNBytes(flags & 2);
      Checksum crc = new CRC32();
      long inflatedBytes = inflate(in, new Inflater(true), crc);
      if (flags >= 32
          || in.littleEndian(4) != (int) crc.getValue()
          || in.littleEndian(4) != (int) inflatedBytes) {
        return BROKEN;
      }
    } while (in.peek(3).equals("\037\213\010"));
    return new Integrity(State.INTACT, in.position());
  }

  static Integrity zlib(Cursor in) throws IOException {
    inflate(in, new Inflater(), new CRC32());
    return new Integrity(State.INTACT, in.position());
  }

  static Integrity zip(Cursor in) throws IOException {
    try (ZipInputStream zip = new ZipInputStream(in, ISO_8859_1)) {
      Integrity found = BROKEN;
      while (zip.getNextEntry() != null) {
        zip.transferTo(OutputStream.nullOutputStream());
        found = new Integrity(State.INTACT, -1);
      }
      return found;
    } catch (ZipException e) {
      String words = String.valueOf(e.getMessage());
      // The JDK reads a stored entry that ends too soon as a wrong one, and cannot read every
      // entry.
      if (words.contains("EOF")) {
        throw new EOFException();
      }
      return words.matches(".*(encrypted|compression method|only DEFLATED).*") ? UNCHECKED : BROKEN;
    }
  }

  static Integrity png(Cursor in) throws IOException {
    Checksum crc = new CRC32();
    DataInputStream chunks = new DataInputStream(new CheckedInputStream(in, crc));
    chunks.readLong();
    for (int type = 0; type != PNG_END; ) {
      int length = chunks.readInt();
      crc.reset();
      type = chunks.readInt();
      if (length < 0 || (type & 0xc0c0c0c0) != 0x40404040) {
        return BROKEN; // A chunk's type is four letters.
      }
      chunks.skipNBytes(length);
      if ((int) crc.getValue() != chunks.readInt()) {
        return BROKEN;
      }
    }
    return new Integrity(State.INTACT, in.position());
  }

  /** Each entry has a header with a checksum. Zeros follow the last, unless they were left out. */
  static Integrity tar(Cursor in) throws IOException {
    while (!in.peek(TAR_HEADER_BYTES).chars().allMatch(c -> c == 0)) {
      byte[] header = in.next(TAR_HEADER_BYTES);
      int sum = 0;
      for (int i = 0; i < header.length; i++) {
        sum += i >= TAR_CHECKSUM_OFFSET && i < TAR_CHECKSUM_OFFSET + 8 ? ' ' : header[i] & 0xff;
      }
      if (sum
          != Integer.parseInt(new String(header, TAR_CHECKSUM_OFFSET, 8, ISO_8859_1).trim(), 8)) {
        return BROKEN;
      }
      // Long and sparse entries have forms of their own.
      String size = new String(header, 124, 12, ISO_8859_1).trim();
      if (!size.matches("[0-7]+") || header[156] == 'S') {
        break;
      }
      in.skipNBytes((Long.parseLong(size, 8) + TAR_HEADER_BYTES - 1) & -TAR_HEADER_BYTES);
    }
    return GOOD_SO_FAR;
  }

  /** Follows the lengths of the blocks, as RFC 8878 lays them out. Their content is not checked. */
  static Integrity zstandard(Cursor in) throws IOException {
    do {
      in.skipNBytes(4);
      int flags = in.littleEndian(1);
      int window = ~flags >> 5 & 1;
      int contentSize = flags >> 6 == 0 ? 1 - window : 1 << (flags >> 6);
      in.skipNBytes((long) window + (1 << (flags & 3) >> 1) + contentSize);
      for (int block = 0; (block & 1) == 0; ) {
        block = in.littleEndian(3);
        if ((block & 6) == 6 || block >> 3 > 1 << 17) {
          return BROKEN;
        }
        in.skipNBytes((block & 6) == 2 ? 1 : block >> 3);
      }
      in.skipNBytes(flags & 4);
    } while (in.peek(4).equals("(\265/\375"));
    return new Integrity(State.UNCHECKED, in.position());
  }

  /** Reads one stream to its very end, and returns the length of its content. */
  private static long inflate(Cursor in, Inflater inflater, Checksum content) throws IOException {
    byte[] input = new byte[BUFFER_BYTES];
    byte[] output = new byte[BUFFER_BYTES];
    try {
      int count = 0;
      while (!inflater.finished()) {
        int inflated = inflater.inflate(output);
        content.update(output, 0, inflated);
        if (inflated == 0 && !inflater.finished() && inflater.needsInput()) {
          count = in.read(input);
          if (count < 0) {
            throw new EOFException();
          }
          inflater.setInput(input, 0, count);
        } else if (inflater.needsDictionary()) {
          throw new DataFormatException();
        }
      }
      in.unread(input, count - inflater.getRemaining(), inflater.getRemaining());
      return inflater.getBytesWritten();
    } catch (DataFormatException e) {
      throw new IllegalArgumentException(e);
    } finally {
      inflater.end();
    }
  }
}
