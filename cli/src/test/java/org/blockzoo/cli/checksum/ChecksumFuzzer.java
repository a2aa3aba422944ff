package org.blockzoo.cli.checksum;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.util.Optional;
import org.blockzoo.cli.error.ExitCode;
import org.blockzoo.cli.error.Failure;

/** A Jazzer target: any input is read or refused as a list, and comes back as a file name. */
public final class ChecksumFuzzer {
  private ChecksumFuzzer() {}

  public static void fuzzerTestOneInput(byte[] input) throws IOException {
    String name = new String(input, UTF_8);
    if (!name.isEmpty() && name.indexOf(0) < 0) {
      assertComesBack(new ChecksumLine("0".repeat(64), name));
    }
    try {
      ChecksumReader reader = new ChecksumReader(new ByteArrayInputStream(input));
      for (Optional<ChecksumLine> line = reader.next(); line.isPresent(); line = reader.next()) {
        assertComesBack(line.get());
      }
    } catch (Failure | CharacterCodingException refused) {
      assertEquals(ExitCode.DAMAGED, Failure.explaining(refused).exitCode());
    }
  }

  private static void assertComesBack(ChecksumLine line) throws IOException {
    for (ChecksumLine.Layout layout : ChecksumLine.Layout.values()) {
      byte[] written = (line.format(layout) + "\n").getBytes(UTF_8);
      assertEquals(Optional.of(line), new ChecksumReader(new ByteArrayInputStream(written)).next());
    }
  }
}
