package org.blockzoo.cli.recipe;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
  private static final String UNCHECKED = "--unchecked writes it anyway";

  private final Notation notation;
  private final MessageCipher cipher;
  private final Settings settings;
  private final boolean isChecked;
  private final Map<Integer, ColumnCheck> columns = new HashMap<>();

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
    Map<Integer, List<byte[]>> values = new HashMap<>();
    Map<Integer, Integer> tried = new HashMap<>();
    for (Cell cell : first) {
      if (!cell.isMissing() && tried.merge(cell.column(), 1, Integer::sum) <= PREVIEWED_VALUES) {
        try {
          byte[] value = settings.ending().strip(cipher.padded(notation.decode(cell.value())));
          values.computeIfAbsent(cell.column(), column -> new ArrayList<>()).add(value);
        } catch (IOException e) {
          // The row is named when its turn comes.
        }
      }
    }
    values.forEach((column, some) -> columns.put(column, checkOf(some)));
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
    try {
      byte[] padded = cipher.padded(message);
      byte[] value = settings.ending().strip(padded);
      ColumnCheck column = columns.get(cell.column());
      if (column == null || !column.isText()) {
        column = afterBadStart(cell.column(), value, column);
      }
      refuse(column.objection(value, padded.length - value.length));
      return column.narrowed(value);
    } catch (Failure e) {
      throw e.exitCode() == ExitCode.WRONG_SECRET
          ? e.because("the secret or a setting is wrong, or the row is damaged or a heading")
          : e;
    }
  }

  /** The first values may have been NULL, or under another key. A sure text then shows the form. */
  private ColumnCheck afterBadStart(int column, byte[] value, @Nullable ColumnCheck earlier) {
    if (earlier != null && (settings.hasOneKeystream() || value.length < 2 * Long.BYTES)) {
      return earlier;
    }
    ColumnCheck own = checkOf(List.of(value));
    if (own.isUnicode()) {
      columns.put(column, own);
    }
    return earlier == null || own.isUnicode() ? own : earlier;
  }

  private ColumnCheck checkOf(List<byte[]> values) {
    return new ColumnCheck(values, settings.cipher().blocks(), settings.hasOneKeystream());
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
