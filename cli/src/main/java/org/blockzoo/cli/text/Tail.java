package org.blockzoo.cli.text;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;

/** Passes on all but the last bytes of a stream, which may turn out to be padding. */
public final class Tail extends BulkOutputStream {
  private final OutputStream allButLast;
  private final byte[] held;
  private int heldBytes;
  private long length;

  public Tail(OutputStream allButLast, int lastBytes) {
    this.allButLast = allButLast;
    held = new byte[lastBytes];
  }

  @Override
  public void write(byte[] bytes, int offset, int count) throws IOException {
    int surplus = Math.max(0, count - (held.length - heldBytes));
    int old = Math.min(surplus, heldBytes);
    allButLast.write(held, 0, old);
    allButLast.write(bytes, offset, surplus - old);
    System.arraycopy(held, old, held, 0, heldBytes - old);
    int kept = count - (surplus - old);
    System.arraycopy(bytes, offset + count - kept, held, heldBytes - old, kept);
    heldBytes += kept - old;
    length += count;
  }

  public byte[] last() {
    return Arrays.copyOf(held, heldBytes);
  }

  /** All that was written, with the last bytes. */
  public long length() {
    return length;
  }
}
