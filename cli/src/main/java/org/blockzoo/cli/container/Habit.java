package org.blockzoo.cli.container;

import java.util.List;

/**
 * One thing that some programs do when they encrypt.
 *
 * @param value what the search needs in order to try it
 * @param rarityBits how much more evidence than the commonest habit it needs
 * @param programs those that are known for it
 */
public record Habit<T>(T value, int rarityBits, String description, String programs) {
  public static int rarityBits(List<? extends Habit<?>> habits) {
    int sum = 0;
    for (Habit<?> habit : habits) {
      sum += habit.rarityBits;
    }
    return sum;
  }
}
