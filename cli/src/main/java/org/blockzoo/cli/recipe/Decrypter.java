package org.blockzoo.cli.recipe;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.blockzoo.cli.error.ExitCode;
import org.blockzoo.cli.error.Failure;
import org.blockzoo.cli.evidence.ColumnCheck;
import org.blockzoo.cli.evidence.Plausibility;
import org.blockzoo.cli.layout.Cell;
import org.blockzoo.cli.layout.Conversion;
import org.blockzoo.cli.text.Lookahead;
import org.blockzoo.cli.text.Notation;
import org.blockzoo.cli.text.Transfer;
import org.jspecify.annotations.Nullable;

/** Decrypts the messages of a file, and looks at each result before it is written. */
final class Decrypter implements Conversion {
  private static final int PREVIEWED_VALUES = 64;
  private static final String UNCHECKED = "--unchecked accepts it anyway";

  private final Notation notation;
  private final MessageCipher cipher;
  private final Settings settings;
  private final boolean isChecked;
  private final Map<String, ColumnCheck> columns = new HashMap<>();

  Decrypter(Notation notation, MessageCipher cipher, boolean isChecked) {
    this.notation = notation;
    this.cipher = cipher;
    this.settings = cipher.settings();
    this.isChecked = isChecked && !settings.cipher().isAuthenticated();
  }

  @Override
  public Transfer file(InputStream in) throws IOException {
    Lookahead padded;
    try {
      padded = new Lookahead(cipher.padded(notation.decode(in)), Plausibility.START_BYTES);
      if (padded.startIsAll()) {
        byte[] plaintext = settings.ending().strip(padded.startBytes());
        check(plaintext);
        return out -> out.write(plaintext);
      }
      check(padded.startBytes());
    } catch (Failure e) {
      throw withSuspects(e);
    }
    return out -> {
      try {
        settings.ending().strip(padded, out);
      } catch (Failure e) {
        throw withSuspects(e);
      }
    };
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
            } catch (IOException e) {
              // The row is named when its turn comes.
            }
          }
          column(name).begin(values, values.size() == tried.size());
        });
  }

  @Override
  public byte @Nullable [] cell(Cell cell) throws IOException {
    if (cell.isMissing()) {
      return null;
    }
    byte[] message = notation.decode(cell.value());
    if (message.length == 0) {
      return message;
    }
    ColumnCheck column = column(cell.column());
    try {
      byte[] padded = cipher.padded(message);
      byte[] value = settings.ending().strip(padded);
      refuse(column.objection(value, padded.length - value.length));
      return column.narrowed(value);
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

  private ColumnCheck column(String name) {
    return columns.computeIfAbsent(
        name, unused -> new ColumnCheck(settings.cipher().blocks(), settings.hasOneKeystream()));
  }

  private void check(byte[] start) throws Failure {
    refuse(
        isChecked ? Plausibility.objection(start, settings.cipher().blocks()) : Optional.empty());
  }

  private void refuse(Optional<String> objection) throws Failure {
    if (isChecked && objection.isPresent()) {
      throw new Failure(ExitCode.WRONG_SECRET, objection.get() + " (" + UNCHECKED + ")");
    }
  }

  private Failure withSuspects(Failure failure) {
    return failure.exitCode() == ExitCode.WRONG_SECRET
        ? failure.because(settings.keying().suspects())
        : failure;
  }
}
