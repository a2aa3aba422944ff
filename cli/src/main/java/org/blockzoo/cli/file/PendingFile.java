package org.blockzoo.cli.file;

import java.io.Closeable;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Objects;
import org.blockzoo.cli.error.Cleanup;
import org.jspecify.annotations.Nullable;

/** An owner-only temporary file beside its target, which is renamed on success or else deleted. */
final class PendingFile implements Closeable {
  static final String PREFIX = ".blockzoo-";
  static final String SUFFIX = ".tmp";

  private final Path target;
  private final boolean replaces;
  private final Cleanup cleanup;
  private @Nullable Path temporary;
  private @Nullable FileOutputStream stream;
  private boolean discarded;

  PendingFile(Path name, boolean overwrite) throws IOException {
    // Renaming onto a symbolic link would replace the link, and not the file that it leads to.
    target = Files.exists(name) ? name.toRealPath() : name.toAbsolutePath();
    replaces = overwrite;
    cleanup = new Cleanup(this::discard);
  }

  /**
   * Synchronised, like the other steps, so that the clean-up after Ctrl-C cannot fall within it.
   */
  synchronized OutputStream open() throws IOException {
    if (discarded) {
      throw new InterruptedIOException();
    }
    Path folder = Objects.requireNonNull(target.getParent());
    temporary = Files.createTempFile(folder, PREFIX, SUFFIX);
    stream = new FileOutputStream(temporary.toFile());
    return stream;
  }

  void publish() throws IOException {
    try (FileOutputStream written = Objects.requireNonNull(stream)) {
      Disk.syncContents(written);
    }
    rename();
    Disk.syncName(target);
  }

  @Override
  public void close() throws IOException {
    cleanup.close();
  }

  private synchronized void rename() throws IOException {
    if (temporary == null) {
      throw new InterruptedIOException();
    }
    try {
      if (replaces) {
        Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
      } else {
        Files.move(temporary, target);
      }
      temporary = null;
    } catch (FileAlreadyExistsException e) {
      throw new IOException("Another program has just created it", e);
    }
  }

  /** Closes first, because Windows cannot delete an open file. */
  private synchronized void discard() throws IOException {
    discarded = true;
    try {
      if (stream != null) {
        stream.close();
      }
    } finally {
      if (temporary != null) {
        Files.deleteIfExists(temporary);
        temporary = null;
      }
    }
  }
}
