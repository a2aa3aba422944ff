package org.blockzoo.cli.layout;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.blockzoo.cli.error.Failure;
import org.blockzoo.cli.option.Arguments;
import org.blockzoo.cli.option.Option;
import org.blockzoo.cli.text.LineReader;
import org.blockzoo.cli.text.Lookahead;
import org.blockzoo.cli.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * One message a line, as in the export of a column. Line n of the result is line n of the input.
 */
public final class Lines extends Table {
  public static final Option OPTION =
      Option.flag(Option.Topic.TEXT, "--lines", "Each line is one value.");
  public static final Option HEADING =
      Option.of(
          Option.Topic.TEXT,
          "--heading",
          "N",
          "Copy the first N lines as they are: they are a title or a heading.");

  private static final int MAX_HEADING_LINES = 5;

  /** What no word is: digits and capitals all mixed up, or the signs of Base64. */
  private static final Pattern CIPHERTEXT =
      Pattern.compile(
          "[=+]|\\d[A-Za-z]+\\d|[a-z][A-Z]+[a-z]?[A-Z\\d]|\\d{5}|^[^A-Za-z\\x80-\\xff]*$");

  private final int headingLines;

  public Lines(int headingLines) {
    this.headingLines = headingLines;
  }

  public static Lines parse(Arguments given) throws Failure {
    return new Lines(given.count(HEADING, 0));
  }

  @Override
  public Arguments arguments() {
    return Arguments.of(OPTION).andIf(headingLines > 0, HEADING, headingLines);
  }

  /** First lines that look like words, and that do not open, are a heading. */
  @Override
  public Table refined(Lookahead file, Predicate<Cell> opens) {
    int heading = 0;
    try {
      Rows rows = rows(new Text(new ByteArrayInputStream(file.startBytes())));
      for (Row row = rows.next();
          row != null && row.line() <= MAX_HEADING_LINES;
          row = rows.next()) {
        if (row.cells().stream()
            .anyMatch(
                cell ->
                    !cell.isMissing()
                        && (!isWords(cell) || (cell.value().length > 12 && opens.test(cell))))) {
          break;
        }
        heading = row.cells().stream().allMatch(Cell::isMissing) ? heading : (int) row.line();
      }
    } catch (IOException e) {
      // The start ends inside a character.
    }
    return new Lines(heading);
  }

  private static boolean isWords(Cell cell) {
    return !CIPHERTEXT.matcher(new String(cell.value(), ISO_8859_1)).find();
  }

  @Override
  Rows rows(Text text) {
    LineReader lines = new LineReader(text, MAX_ROW_BYTES);
    return new Rows() {
      @Override
      public @Nullable Row next() throws IOException {
        byte[] line = lines.next();
        if (line == null) {
          return null;
        }
        byte[] value = LineReader.withoutEnding(line);
        if (line.length != value.length + 1) {
          line = Arrays.copyOf(value, value.length + 1);
        }
        line[value.length] = '\n';
        boolean isValue = lines.number() > headingLines && !Cell.isNull(value);
        return new Row(
            lines.number(),
            line,
            isValue ? List.of(new Cell(0, 0, value.length, unquoted(value))) : List.of());
      }

      @Override
      public byte[] field(Cell old, byte[] value) throws Failure {
        if (hasLineBreak(old.value())) {
          throw Failure.damaged(
              "it has a carriage return or line feed that does not end it as the other lines end");
        }
        if (hasLineBreak(value)) {
          throw Failure.damaged(
              "its value has a line break, which would shift the rows; if the key and the settings"
                  + " are right, decrypt this line by itself, without --lines");
        }
        return Cell.isNull(value)
            ? ('"' + new String(value, ISO_8859_1) + '"').getBytes(ISO_8859_1)
            : value;
      }
    };
  }

  /** Only a value that would pass for a NULL stands in quotes. */
  private static byte[] unquoted(byte[] text) {
    boolean isQuoted =
        text.length >= 2 && text.length <= 6 && text[0] == '"' && text[text.length - 1] == '"';
    byte[] inside = isQuoted ? Arrays.copyOfRange(text, 1, text.length - 1) : text;
    return Cell.isNull(inside) ? inside : text;
  }

  private static boolean hasLineBreak(byte[] value) {
    for (byte b : value) {
      if (b == '\n' || b == '\r') {
        return true;
      }
    }
    return false;
  }
}
