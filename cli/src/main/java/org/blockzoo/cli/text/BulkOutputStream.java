package org.blockzoo.cli.text;

import java.io.IOException;
import java.io.OutputStream;

/** A stream that only has to say how to write many bytes. */
public abstract class BulkOutputStream extends OutputStream {
  protected BulkOutputStream() {}

  @Override
  public final void write(int b) throws IOException {
    write(new byte[] {(byte) b}, 0, 1);
  }

  @Override
  public abstract void write(byte[] bytes, int offset, int length) throws IOException;
}
