package org.blockzoo.cli.recipe;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.blockzoo.cli.error.ExitCode;
import org.blockzoo.cli.error.Failure;
import org.blockzoo.cli.evidence.ColumnCheck;
import org.blockzoo.cli.layout.Cell;
import org.blockzoo.cli.layout.Conversion;
import org.blockzoo.cli.text.Notation;
import org.jspecify.annotations.Nullable;

/** Decrypts the values of a table, and holds each against the others of its column. */
final class CellDecrypter implements Conversion {
  private static final int PREVIEWED_VALUES = 64;

  private final Notation notation;
  private final MessageCipher cipher;
  private final Settings settings;
  private final boolean isChecked;
  private final Map<String, ColumnCheck> columns = new HashMap<>();

  CellDecrypter(Notation notation, MessageCipher cipher, boolean isChecked) {
    this.notation = notation;
    this.cipher = cipher;
    this.settings = cipher.settings();
    this.isChecked = isChecked;
  }

  @Override
  public void preview(List<Cell> first) {
    Map<String, List<Cell>> byColumn =
        first.stream()
            .filter(cell -> !cell.isMissing())
            .collect(Collectors.groupingBy(Cell::column));
    byColumn.forEach(
        (name, cells) -> {
          List<Cell> tried = cells.subList(0, Math.min(cells.size(), PREVIEWED_VALUES));
          List<byte[]> values = new ArrayList<>();
          for (Cell cell : tried) {
            try {
              values.add(settings.ending().strip(cipher.padded(notation.decode(cell.value()))));
            } catch (Failure e) {
              // The row is named when its turn comes.
            }
          }
          column(name).begin(values, values.size() == tried.size());
        });
  }

  @Override
  public byte @Nullable [] cell(Cell cell) throws Failure {
    if (cell.isMissing()) {
      return cell.value().length == 0 ? emptyString() : null;
    }
    byte[] message = notation.decode(cell.value());
    if (message.length == 0) {
      return emptyString();
    }
    ColumnCheck column = column(cell.column());
    try {
      byte[] padded = cipher.padded(message);
      byte[] value = settings.ending().strip(padded);
      Optional<String> objection = column.objection(value, padded.length - value.length);
      if (objection.isPresent() && isChecked && !settings.cipher().isAuthenticated()) {
        throw Recipe.objecting(objection.get());
      }
      // A value that is unlike its column may be in another encoding, so it keeps its bytes.
      return objection.isPresent() ? value : column.narrowed(value);
    } catch (Failure e) {
      column.noteFailure();
      throw e.exitCode() == ExitCode.WRONG_SECRET
          ? e.because("the secret or a setting is wrong, or the row is damaged or a heading")
          : e;
    }
  }

  @Override
  public boolean givesCiphertext() {
    return false;
  }

  /** Many programs never encrypt one. But where a tag vouches for the others, it may be a loss. */
  private byte[] emptyString() throws Failure {
    if (isChecked && settings.cipher().isAuthenticated()) {
      throw Recipe.objecting("its value has no tag: it was emptied, or never encrypted");
    }
    return new byte[0];
  }

  private ColumnCheck column(String name) {
    return columns.computeIfAbsent(
        name,
        unused ->
            new ColumnCheck(
                settings.cipher().blocks(), settings.hasOneKeystream(), settings.ending()));
  }
}
