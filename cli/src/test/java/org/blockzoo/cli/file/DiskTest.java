package org.blockzoo.cli.file;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

class DiskTest {
  @Test
  @EnabledOnOs(OS.LINUX)
  void aFolderThatCannotBeSyncedIsNoError() throws IOException {
    try (FileChannel folder = FileChannel.open(Path.of("/proc"))) {
      assertThrows(IOException.class, () -> folder.force(true));
    }
    assertDoesNotThrow(() -> Disk.syncName(Path.of("/proc/version")));
  }
}
