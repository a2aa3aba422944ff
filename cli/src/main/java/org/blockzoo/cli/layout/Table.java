package org.blockzoo.cli.layout;

import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.blockzoo.cli.error.Failure;
import org.blockzoo.cli.option.Arguments;
import org.blockzoo.cli.option.Option;
import org.blockzoo.cli.text.Lookahead;
import org.blockzoo.cli.text.Notation;
import org.blockzoo.cli.text.Text;
import org.blockzoo.cli.text.Transfer;
import org.jspecify.annotations.Nullable;

/** A layout with many short messages in rows of text. */
public abstract class Table implements Layout {
  /** For a row as it is read, and as it is written. A field has no other limit. */
  public static final int MAX_ROW_BYTES = Notation.MAX_VALUE_BYTES;

  /** How much of a file shows what its values are like. */
  public static final int START_BYTES = 1 << 18;

  public static final Option HEADING =
      Option.of(
          Option.Topic.LAYOUT,
          "--heading",
          "N",
          "Copy the first N lines as they are: they are a title or a heading.");

  /** What no word is: digits and capitals all mixed up, or the signs of Base64. */
  private static final Pattern CIPHERTEXT =
      Pattern.compile(
          "[=+]|\\d[A-Za-z]+\\d|[a-z][A-Z]+[a-z]?[A-Z\\d]|\\d{5}|^[^A-Za-z\\x80-\\xff]*$");

  /**
   * All of the text but the cells is written as it is.
   *
   * @param problem why the row's values cannot be told, or empty
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared or printed.
  record Row(long line, byte[] text, List<Cell> cells, boolean isHeading, String problem) {}

  interface Rows {
    /** Null after the last. */
    @Nullable Row next() throws IOException;

    /** The text that stands for a new value in place of this cell. */
    byte[] field(Cell old, byte[] value, boolean isCiphertext) throws Failure;

    /** What follows the last cell of a row that is written. */
    default byte[] rest(byte[] text) {
      return text;
    }
  }

  /** What chooses a table of this kind. */
  public abstract Option option();

  /** The table of this kind that the options state. */
  public abstract Table parse(Arguments given) throws Failure;

  abstract Rows rows(Text text) throws IOException;

  /** Whether the result has the byte-order mark and the encoding of the input. */
  boolean keepsEncoding() {
    return true;
  }

  /** The tables of this kind that the start of a file might be, the likeliest first. */
  public abstract List<Table> suggestedBy(Lookahead file);

  /**
   * The same table, with what only the right settings can show: a heading, or the columns that
   * open.
   */
  public Table refined(Lookahead file, Predicate<Cell> opens) {
    return this;
  }

  /** The values in the rows that lie wholly within the start of a file. */
  public final List<Cell> firstCells(Lookahead file) {
    return firstRows(file).stream().flatMap(row -> row.cells.stream()).toList();
  }

  final List<Row> firstRows(Lookahead file) {
    List<Row> first = new ArrayList<>();
    try {
      Rows rows = rows(new Text(new ByteArrayInputStream(file.startBytes())));
      for (Row row = rows.next(); row != null; row = rows.next()) {
        first.add(row);
      }
    } catch (IOException e) {
      // The start may end inside a row. A real fault shows when the whole file is read.
      return first;
    }
    return file.startIsAll() || first.isEmpty() ? first : first.subList(0, first.size() - 1);
  }

  static boolean isWords(String text) {
    return !CIPHERTEXT.matcher(text).find();
  }

  static boolean hasLineBreak(byte[] value) {
    for (byte b : value) {
      if (b == '\n' || b == '\r') {
        return true;
      }
    }
    return false;
  }

  /** The same file with each value converted. */
  public final Transfer convert(InputStream in, Conversion conversion, BadRows badRows)
      throws IOException {
    Lookahead file = new Lookahead(in, START_BYTES);
    Text text = new Text(file);
    Rows rows = rows(text);
    conversion.preview(firstCells(file));
    return out -> {
      OutputStream result =
          new BufferedOutputStream(keepsEncoding() ? text.savedAlike(out) : out, 1 << 16);
      OutputStream rejects = new BufferedOutputStream(text.savedAlike(badRows.rejects()), 1 << 16);
      for (Row row = rows.next(); row != null; row = rows.next()) {
        List<byte[]> pieces = List.of();
        try {
          pieces = convert(row, rows, conversion);
          badRows.passed(row.cells.size());
        } catch (Failure e) {
          badRows.add(row.line, e);
        }
        if (row.isHeading || pieces.isEmpty()) {
          rejects.write(row.text);
        }
        for (byte[] piece : badRows.spoilOutput() ? List.<byte[]>of() : pieces) {
          result.write(piece);
        }
      }
      if (badRows.spoilOutput()) {
        badRows.finish();
      }
      rejects.flush();
      result.flush();
    };
  }

  private static List<byte[]> convert(Row row, Rows rows, Conversion conversion) throws Failure {
    if (!row.problem.isEmpty()) {
      throw Failure.damaged(row.problem);
    }
    List<byte[]> pieces = new ArrayList<>();
    int done = 0;
    long length = row.text.length;
    for (Cell cell : row.cells) {
      try {
        byte[] value = conversion.cell(cell);
        if (value != null) {
          byte[] field = rows.field(cell, value, conversion.givesCiphertext());
          pieces.add(Arrays.copyOfRange(row.text, done, cell.from()));
          pieces.add(field);
          length += field.length - (cell.to() - cell.from());
          done = cell.to();
        }
      } catch (Failure e) {
        throw cell.column().isEmpty() ? e : e.in("column " + cell.column());
      }
    }
    if (length > MAX_ROW_BYTES) {
      throw Failure.tooLong("the result", MAX_ROW_BYTES);
    }
    pieces.add(rows.rest(Arrays.copyOfRange(row.text, done, row.text.length)));
    return pieces;
  }

  @Override
  public final boolean equals(@Nullable Object other) {
    return other instanceof Table table && arguments().words().equals(table.arguments().words());
  }

  @Override
  public final int hashCode() {
    return arguments().words().hashCode();
  }
}
