package org.blockzoo.cli.layout;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import org.apache.commons.csv.CSVException;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.io.input.TeeInputStream;
import org.blockzoo.cli.error.Failure;
import org.blockzoo.cli.text.BulkOutputStream;
import org.blockzoo.cli.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * The records of a table as Commons CSV reads them, each with its own bytes, so that what is not
 * converted stays exactly as it was. One byte is one character here, whatever the code page.
 */
final class Records {
  /**
   * Field i lies from {@code bounds[i]} to just before the delimiter or line end at {@code bounds[i
   * + 1] - 1}.
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared or printed.
  record Raw(long line, byte[] text, List<String> values, int[] bounds) {}

  /** What the parser may have read beyond the end of a record. */
  private static final int READ_AHEAD_BYTES = 1 << 16;

  private final Delimiter delimiter;
  private final CSVParser parser;
  private final Iterator<CSVRecord> parsed;

  /** What has been read, from the start of the next record. */
  private byte[] window = new byte[READ_AHEAD_BYTES];

  private int start;
  private int end;
  private long line = 1;

  Records(Text text, Delimiter delimiter) throws IOException {
    this.delimiter = delimiter;
    OutputStream keeper =
        new BulkOutputStream() {
          @Override
          public void write(byte[] bytes, int offset, int length) throws Failure {
            keep(bytes, offset, length);
          }
        };
    parser =
        CSVParser.parse(
            new InputStreamReader(new TeeInputStream(text.bytes(), keeper), ISO_8859_1),
            delimiter.format());
    parsed = parser.iterator();
  }

  /** Null after the last. */
  @Nullable Raw next() throws IOException {
    line = parser.getCurrentLineNumber() + 1;
    List<String> values;
    try {
      if (!parsed.hasNext()) {
        return null;
      }
      values = Arrays.asList(parsed.next().values());
    } catch (UncheckedIOException e) {
      throw e.getCause() instanceof CSVException
          ? Failure.damaged(
              "line "
                  + line
                  + ": a quote is not closed, or has text behind it, so the rows after it cannot be told apart")
          : Failure.explaining(e);
    }
    int[] bounds = new int[values.size() + 1];
    int at = start;
    for (int field = 0; field < values.size(); field++) {
      String value = values.get(field);
      boolean isQuoted = delimiter != Delimiter.COPY && at < end && window[at] == '"';
      at +=
          isQuoted
              ? 2 + value.length() + (int) value.chars().filter(c -> c == '"').count()
              : value.length();
      // The parser passes over spaces behind a closing quote.
      while (at < end
          && window[at] != delimiter.character
          && window[at] != '\r'
          && window[at] != '\n') {
        at++;
      }
      bounds[field + 1] = ++at - start;
    }
    at = Math.min(end, at + (at < end && window[at - 1] == '\r' && window[at] == '\n' ? 1 : 0));
    if (at - start > Table.MAX_ROW_BYTES) {
      throw tooLong();
    }
    byte[] text = Arrays.copyOfRange(window, start, at);
    start = at;
    return new Raw(line, text, values, bounds);
  }

  private void keep(byte[] bytes, int offset, int length) throws Failure {
    int needed = end - start + length;
    if (needed > Table.MAX_ROW_BYTES + READ_AHEAD_BYTES) {
      throw tooLong();
    }
    if (end + length > window.length) {
      window =
          Arrays.copyOfRange(
              window, start, start + needed + Math.max(READ_AHEAD_BYTES, needed / 4));
      end -= start;
      start = 0;
    }
    System.arraycopy(bytes, offset, window, end, length);
    end += length;
  }

  private Failure tooLong() {
    return Failure.tooLong("the row on line " + line, Table.MAX_ROW_BYTES)
        .advising("a quote may not be closed");
  }
}
