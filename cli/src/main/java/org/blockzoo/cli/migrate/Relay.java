package org.blockzoo.cli.migrate;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import org.blockzoo.cli.error.Failure;
import org.blockzoo.cli.text.BulkOutputStream;
import org.blockzoo.cli.text.PieceInputStream;
import org.blockzoo.cli.text.Transfer;
import org.jspecify.annotations.Nullable;

/**
 * Lets what one thread writes be read by another, in memory. It ends only if the writer has
 * succeeded.
 */
public final class Relay extends PieceInputStream {
  private static final int PIECES = 8;
  private static final byte[] END = {};

  private final BlockingQueue<byte[]> pieces = new ArrayBlockingQueue<>(PIECES);
  private final Thread writer;
  private volatile @Nullable Failure failure;

  private boolean ended;

  public Relay(Transfer source) {
    writer = new Thread(() -> write(source));
    writer.setDaemon(true);
    writer.start();
  }

  @Override
  protected byte @Nullable [] nextPiece() throws IOException {
    try {
      byte[] piece = ended ? END : pieces.take();
      ended = piece.length == 0;
      if (ended && failure != null) {
        throw failure;
      }
      return ended ? null : piece;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException();
    }
  }

  @Override
  public void close() {
    writer.interrupt();
  }

  private void write(Transfer source) {
    OutputStream out =
        new BulkOutputStream() {
          @Override
          public void write(byte[] bytes, int offset, int length) throws IOException {
            if (length > 0) {
              put(Arrays.copyOfRange(bytes, offset, offset + length));
            }
          }
        };
    try {
      try {
        source.writeTo(out);
      } catch (IOException | RuntimeException | Error e) {
        failure = Failure.explaining(e);
      }
      put(END);
    } catch (InterruptedIOException e) {
      // The reader has given up.
    }
  }

  private void put(byte[] bytes) throws InterruptedIOException {
    try {
      pieces.put(bytes);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException();
    }
  }
}
