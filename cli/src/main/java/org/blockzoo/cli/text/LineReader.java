package org.blockzoo.cli.text;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import org.blockzoo.cli.error.Failure;
import org.jspecify.annotations.Nullable;

/**
 * The lines of a text, as bytes. Unlike {@code BufferedReader}, this stops soon in a large file
 * with no line ends, and a lone CR ends a line only in a file that has no LF.
 */
public final class LineReader {
  private final InputStream text;
  private final int maxBytes;
  private final byte terminator;
  private final byte[] buffer = new byte[1 << 16];
  private int position;
  private int limit;
  private long number;

  public LineReader(Text text, int maxBytes) {
    this.text = text.bytes();
    this.maxBytes = maxBytes;
    String start = text.bytes().start();
    terminator = (byte) (start.indexOf('\n') < 0 && start.indexOf('\r') >= 0 ? '\r' : '\n');
  }

  public static byte[] withoutEnding(byte[] line) {
    int length = line.length;
    while (length > 0 && (line[length - 1] == '\n' || line[length - 1] == '\r')) {
      length--;
    }
    return Arrays.copyOf(line, length);
  }

  /** The number of the line that was last asked for, from 1. */
  public long number() {
    return number;
  }

  /** The next line with its ending, or null after the last. */
  public byte @Nullable [] next() throws IOException {
    number++;
    ByteArrayOutputStream line = new ByteArrayOutputStream();
    boolean ended = false;
    while (!ended && (position < limit || refill())) {
      int start = position;
      while (position < limit && !ended) {
        ended = buffer[position++] == terminator;
      }
      if (line.size() + position - start > maxBytes) {
        throw Failure.tooLong("line " + number, maxBytes);
      }
      line.write(buffer, start, position - start);
    }
    return line.size() == 0 ? null : line.toByteArray();
  }

  private boolean refill() throws IOException {
    position = 0;
    limit = text.read(buffer);
    return limit > 0;
  }
}
