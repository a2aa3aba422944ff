package org.blockzoo.cli.layout;

import java.util.List;
import org.blockzoo.cli.error.Failure;
import org.jspecify.annotations.Nullable;

/** What becomes of each value of a table. */
public interface Conversion {
  /** Shows the first values, before any is converted. */
  default void preview(List<Cell> first) {}

  /** Converts one value, or gives null to leave it as it is. */
  byte @Nullable [] cell(Cell cell) throws Failure;

  /** Whether the cell holds ciphertext that converts. */
  default boolean opens(Cell cell) {
    try {
      return !cell.isMissing() && cell(cell) != null;
    } catch (Failure e) {
      return false;
    }
  }

  /** Whether it gives ciphertext, which some layouts mark. */
  boolean givesCiphertext();
}
