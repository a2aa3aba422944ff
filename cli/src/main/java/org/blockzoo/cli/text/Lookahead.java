package org.blockzoo.cli.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;

/** A stream whose beginning can be looked at first, to tell one format from another. */
public final class Lookahead extends PushbackInputStream {
  private static final int USUAL_BYTES = 1024;

  private final int startBytes;
  private final byte[] start;

  public Lookahead(InputStream in) throws IOException {
    this(in, USUAL_BYTES);
  }

  public Lookahead(InputStream in, int startBytes) throws IOException {
    super(in, startBytes);
    this.startBytes = startBytes;
    start = readNBytes(startBytes);
    unread(start);
  }

  /** The caller must not change the array. */
  public byte[] startBytes() {
    return start;
  }

  /** The start, one byte to a character. */
  public String start() {
    return new String(start, ISO_8859_1);
  }

  /** Whether the stream is known to end within its start. */
  public boolean startIsAll() {
    return start.length < startBytes;
  }
}
