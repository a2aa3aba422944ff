package org.blockzoo.cli.layout;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.blockzoo.cli.error.Failure;
import org.blockzoo.cli.option.Arguments;
import org.blockzoo.cli.option.Option;
import org.blockzoo.cli.text.LineReader;
import org.blockzoo.cli.text.Lookahead;
import org.blockzoo.cli.text.Notation;
import org.blockzoo.cli.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * One message a line, as in the export of a column. Line n of the result is line n of the input.
 */
public final class Lines extends Table {
  public static final Option OPTION =
      Option.flag(Option.Topic.LAYOUT, "--lines", "Each line is one value.");

  private static final int MAX_HEADING_LINES = 5;

  /** A shorter line may open as text by chance. */
  private static final int SURE_CHARACTERS = 12;

  private final int headingLines;

  public Lines(int headingLines) {
    this.headingLines = headingLines;
  }

  @Override
  public Option option() {
    return OPTION;
  }

  @Override
  public Table parse(Arguments given) throws Failure {
    return new Lines(given.count(HEADING, 0));
  }

  @Override
  public Arguments arguments() {
    return Arguments.of(OPTION).andIf(headingLines > 0, HEADING, headingLines);
  }

  @Override
  public List<Table> suggestedBy(Lookahead file) {
    return firstRows(file).size() < 2 ? List.of() : List.of(refined(file, cell -> false));
  }

  /** First lines that look like words, and that do not open, are a heading. */
  @Override
  public Table refined(Lookahead file, Predicate<Cell> opens) {
    long heading = 0;
    for (Row row : new Lines(0).firstRows(file)) {
      for (Cell cell : row.cells().stream().filter(cell -> !cell.isMissing()).toList()) {
        if (row.line() > MAX_HEADING_LINES
            || !isWords(new String(cell.value(), ISO_8859_1))
            || (cell.value().length > SURE_CHARACTERS && opens.test(cell))) {
          return new Lines((int) heading);
        }
        heading = row.line();
      }
    }
    return new Lines(0);
  }

  @Override
  boolean keepsEncoding() {
    return false;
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
        boolean isHeading = lines.number() <= headingLines;
        List<Cell> cells =
            isHeading || Cell.isNull(value)
                ? List.of()
                : List.of(new Cell("", 0, value.length, unquoted(value)));
        String problem =
            hasLineBreak(value)
                ? "it has a carriage return or line feed that does not end it as the other lines end"
                : "";
        return new Row(lines.number(), line, cells, isHeading, problem);
      }

      @Override
      public byte[] field(Cell old, byte[] value, boolean isCiphertext) throws Failure {
        if (hasLineBreak(value)) {
          throw Failure.damaged(
              "its value has a line break, which would shift the rows; with --column 1, it is written in quotes");
        }
        return Cell.isNull(value)
            ? ('"' + new String(value, ISO_8859_1) + '"').getBytes(ISO_8859_1)
            : value;
      }

      @Override
      public byte[] rest(byte[] text) {
        return Notation.join(List.of(LineReader.withoutEnding(text), new byte[] {'\n'}));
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
}
