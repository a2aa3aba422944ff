package org.blockzoo.cli.file;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.OptionalLong;
import java.util.function.LongConsumer;
import org.blockzoo.cli.error.Failure;
import org.blockzoo.cli.terminal.SignalWatch;
import org.blockzoo.cli.text.BulkInputStream;
import org.jspecify.annotations.Nullable;

/**
 * A file or standard input, whose errors come as {@link Failure}s. A pipe that a signal cut off
 * never seems to end.
 */
public final class Input extends BulkInputStream {
  private final InputStream source;
  private final boolean ownsSource;
  private final OptionalLong size;
  private LongConsumer afterEachRead = bytesRead -> {};
  private long position;

  /** Watches a pipe until it has ended. */
  private @Nullable SignalWatch signals;

  private Input(InputStream source, boolean ownsSource, OptionalLong size) {
    this.source = source;
    this.ownsSource = ownsSource;
    this.size = size;
    signals = size.isEmpty() && source instanceof FileInputStream ? new SignalWatch() : null;
  }

  public static Input open(Host host, Path name) throws Failure {
    Path file = host.fileBehindInput(name);
    try {
      OptionalLong size =
          Files.isRegularFile(file) ? OptionalLong.of(Files.size(file)) : OptionalLong.empty();
      if (host.descriptorOf(file).isPresent() && host.isTakenByJvm(file)) {
        throw new IOException("It is closed");
      }
      if (host.isStdin(name)) {
        return new Input(host.stdin(), false, size);
      }
      if (Files.isDirectory(file)) {
        throw new IOException("Is a directory");
      }
      file.getFileSystem().provider().checkAccess(file, AccessMode.READ);
      return new Input(new FileInputStream(file.toFile()), true, size);
    } catch (IOException e) {
      throw Failure.of("cannot read", e);
    }
  }

  /** The length in bytes, which a pipe does not have. */
  public OptionalLong size() {
    return size;
  }

  /** The number of bytes read so far. */
  public long position() {
    return position;
  }

  /** Seeks, in a file that has a size. */
  @Override
  public long skip(long count) throws IOException {
    if (size.isEmpty() || !ownsSource) {
      return super.skip(count);
    }
    long skipped = source.skip(Math.max(0, Math.min(count, size.getAsLong() - position)));
    position += skipped;
    return skipped;
  }

  /** Tells the listener the position after each read. */
  public void afterEachRead(LongConsumer listener) {
    afterEachRead = listener;
  }

  @Override
  public int read(byte[] bytes, int offset, int length) throws Failure {
    try {
      int count = source.read(bytes, offset, length);
      if (count < 0 && signals != null) {
        signals.confirmNoSignal();
        signals = null;
      }
      position += Math.max(count, 0);
      afterEachRead.accept(position);
      return count;
    } catch (IOException e) {
      throw Failure.of("cannot read", e);
    }
  }

  @Override
  public void close() throws IOException {
    if (signals != null) {
      signals.close();
    }
    if (ownsSource) {
      source.close();
    }
  }
}
