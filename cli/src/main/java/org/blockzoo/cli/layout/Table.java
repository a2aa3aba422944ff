package org.blockzoo.cli.layout;

import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.blockzoo.cli.error.Failure;
import org.blockzoo.cli.text.Lookahead;
import org.blockzoo.cli.text.Notation;
import org.blockzoo.cli.text.Text;
import org.blockzoo.cli.text.Transfer;
import org.jspecify.annotations.Nullable;

/** A layout with many short messages in rows of text. */
public abstract class Table implements Layout {
  /** For a row as it is read, and as it is written. */
  public static final int MAX_ROW_BYTES = Notation.MAX_VALUE_BYTES;

  /** How much of a file shows what its values are like. */
  public static final int START_BYTES = 1 << 18;

  /** All of the text but the cells is written as it is. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared or printed.
  record Row(long line, byte[] text, List<Cell> cells) {}

  interface Rows {
    /** Null after the last. */
    @Nullable Row next() throws IOException;

    /** The text that stands for a new value in place of this cell. */
    byte[] field(Cell old, byte[] value) throws Failure;
  }

  abstract Rows rows(Text text) throws IOException;

  /**
   * The same table, with what only the right settings can show: a heading, or the columns that
   * open.
   */
  public abstract Table refined(Lookahead file, Predicate<Cell> opens);

  /** The values in the rows that lie wholly within the start of a file. */
  public final List<Cell> firstCells(Lookahead file) {
    List<Cell> cells = new ArrayList<>();
    List<Cell> last = List.of();
    try {
      Rows rows = rows(new Text(new ByteArrayInputStream(file.startBytes())));
      for (Row row = rows.next(); row != null; row = rows.next()) {
        cells.addAll(last);
        last = row.cells;
      }
    } catch (IOException e) {
      // The start may end inside a row. Any real fault shows when the whole file is read.
    }
    cells.addAll(file.startIsAll() ? last : List.of());
    return cells;
  }

  @Override
  public final Transfer convert(InputStream in, Conversion conversion, BadRows badRows)
      throws IOException {
    Lookahead file = new Lookahead(in, START_BYTES);
    Rows rows = rows(new Text(file));
    conversion.preview(firstCells(file));
    return out -> {
      OutputStream result = new BufferedOutputStream(out, 1 << 16);
      for (Row row = rows.next(); row != null; row = rows.next()) {
        Optional<List<byte[]>> pieces = convert(row, rows, conversion, badRows);
        if (pieces.isPresent() && badRows.isEmpty()) {
          for (byte[] piece : pieces.get()) {
            result.write(piece);
          }
        }
      }
      badRows.finish();
      result.flush();
    };
  }

  private static Optional<List<byte[]>> convert(
      Row row, Rows rows, Conversion conversion, BadRows badRows) throws IOException {
    List<byte[]> pieces = new ArrayList<>();
    try {
      int done = 0;
      long length = row.text.length;
      for (Cell cell : row.cells) {
        byte[] value = conversion.cell(cell);
        if (value != null) {
          byte[] field = rows.field(cell, value);
          pieces.add(Arrays.copyOfRange(row.text, done, cell.from()));
          pieces.add(field);
          length += field.length - (cell.to() - cell.from());
          done = cell.to();
        }
      }
      if (length > MAX_ROW_BYTES) {
        throw Failure.tooLong("the result", MAX_ROW_BYTES);
      }
      pieces.add(Arrays.copyOfRange(row.text, done, row.text.length));
      badRows.passed();
      return Optional.of(pieces);
    } catch (Failure e) {
      badRows.add(row.line, e);
      return Optional.empty();
    }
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
