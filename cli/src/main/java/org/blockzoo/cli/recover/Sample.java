package org.blockzoo.cli.recover;

import java.util.List;
import org.blockzoo.cli.container.Habit;
import org.blockzoo.cli.layout.Layout;
import org.blockzoo.cli.layout.Table;
import org.blockzoo.cli.text.Notation;

/**
 * The ciphertext in a file, if the file is laid out in one particular way.
 *
 * @param messages some of its values, with the most telling first, or else its one message
 * @param headerBytes how much of the first message the notation itself sets apart as a salt or an
 *     IV
 * @param habits those that the layout and the notation show
 */
record Sample(
    Layout layout,
    Notation notation,
    List<Excerpt> messages,
    int headerBytes,
    List<Habit<?>> habits) {
  boolean isTable() {
    return layout instanceof Table;
  }

  int rarityBits() {
    return Habit.rarityBits(habits);
  }

  Sample with(Layout other) {
    return new Sample(other, notation, messages, headerBytes, habits);
  }
}
