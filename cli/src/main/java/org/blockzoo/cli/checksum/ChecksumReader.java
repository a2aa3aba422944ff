package org.blockzoo.cli.checksum;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import org.blockzoo.cli.error.Failure;
import org.blockzoo.cli.text.LineReader;
import org.blockzoo.cli.text.Text;

/** Reads a checksum file, passing over blank lines, # comments and byte-order marks. */
public final class ChecksumReader {
  private static final int MAX_LINE_BYTES = 1 << 16;

  private final LineReader lines;
  private long firstMalformedLine;
  private boolean foundChecksum;

  public ChecksumReader(InputStream in) throws IOException {
    lines = new LineReader(new Text(in), MAX_LINE_BYTES);
  }

  /**
   * The next checksum, or nothing at the end.
   *
   * @throws Failure at the end if a line was malformed, so that the other lines still get checked
   */
  public Optional<ChecksumLine> next() throws IOException {
    for (byte[] bytes = lines.next(); bytes != null; bytes = lines.next()) {
      // Files that were joined have a mark on a later line too.
      String line = new String(LineReader.withoutEnding(bytes), UTF_8).replaceFirst("^\uFEFF", "");
      if (line.isBlank() || line.stripLeading().startsWith("#")) {
        continue;
      }
      Optional<ChecksumLine> checksum = ChecksumLine.parse(line);
      if (checksum.isPresent()) {
        foundChecksum = true;
        return checksum;
      }
      if (firstMalformedLine == 0) {
        firstMalformedLine = lines.number();
      }
    }
    if (firstMalformedLine > 0) {
      throw Failure.damaged(
          "line "
              + firstMalformedLine
              + " is not a Streebog checksum in hex or Base64 with a file name");
    }
    if (!foundChecksum) {
      throw Failure.damaged("the file holds no checksums");
    }
    return Optional.empty();
  }
}
