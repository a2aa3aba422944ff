package org.blockzoo.cli.layout;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.blockzoo.cli.text.Transfer;
import org.jspecify.annotations.Nullable;

/** What becomes of each message, wherever it lies. */
public interface Conversion {
  /** Converts a file that is one message. */
  Transfer file(InputStream in) throws IOException;

  /** Shows the first values of a table, before any is converted. */
  default void preview(List<Cell> first) {}

  /** Converts one value of a table, or gives null to leave it as it is. */
  byte @Nullable [] cell(Cell cell) throws IOException;

  default boolean opens(Cell cell) {
    try {
      return cell(cell) != null;
    } catch (IOException e) {
      return false;
    }
  }

  /** Whether it gives ciphertext, which some layouts mark. */
  boolean givesCiphertext();
}
