package org.blockzoo.cli.text;

import java.io.IOException;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** A stream whose bytes are made piece by piece. */
public abstract class PieceInputStream extends BulkInputStream {
  private @Nullable ByteBuffer piece = ByteBuffer.allocate(0);

  protected PieceInputStream() {}

  /** The next bytes, of which there may be none, or null after the last. */
  protected abstract byte @Nullable [] nextPiece() throws IOException;

  @Override
  public final int read(byte[] bytes, int offset, int length) throws IOException {
    while (length > 0 && piece != null && !piece.hasRemaining()) {
      byte[] next = nextPiece();
      piece = next == null ? null : ByteBuffer.wrap(next);
    }
    if (piece == null) {
      return -1;
    }
    int count = Math.min(length, piece.remaining());
    piece.get(bytes, offset, count);
    return count;
  }
}
