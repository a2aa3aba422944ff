package org.blockzoo.cli.file;

import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.Objects;

/** Puts a file on the disk itself, so that {@code encrypt f && rm f} survives a power cut. */
final class Disk {
  private Disk() {}

  static void syncContents(FileOutputStream file) throws IOException {
    sync(file.getChannel());
  }

  /** A file's name is part of its folder, which has to be synced by itself. */
  static void syncName(Path file) throws IOException {
    FileChannel folder;
    try {
      folder = FileChannel.open(Objects.requireNonNull(file.toRealPath().getParent()));
    } catch (FileSystemException e) {
      return; // Windows opens no folder, and nobody can open one without the right to read it.
    }
    try (folder) {
      sync(folder);
    }
  }

  private static void sync(FileChannel channel) throws IOException {
    try {
      channel.force(true);
    } catch (IOException e) {
      if (!Objects.equals(e.getMessage(), wordsForUnsupported())) {
        throw e;
      }
    }
  }

  /**
   * A file system says EINVAL if it has no such operation. Java tells only the locale's words for
   * that, so this asks a device that always says so.
   */
  private static String wordsForUnsupported() {
    try (FileChannel device = FileChannel.open(Path.of("/dev/null"))) {
      device.force(true);
      return "Invalid argument";
    } catch (IOException e) {
      return String.valueOf(e.getMessage());
    }
  }
}
