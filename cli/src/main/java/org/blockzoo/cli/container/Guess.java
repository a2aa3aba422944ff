package org.blockzoo.cli.container;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.blockzoo.cli.recipe.Keying;
import org.blockzoo.cli.recipe.Settings;

/**
 * Settings to try. The padding is left open, since one decryption shows them all.
 *
 * @param rarityBits how much more evidence than the commonest guess it needs
 */
public record Guess(Settings settings, int rarityBits, Unsettled unsettled, List<Habit<?>> habits) {
  /** Which bytes of the result rest on the guess alone. */
  public enum Unsettled {
    NOTHING,
    /**
     * If the IV is wrong, the first block is noise, which that block's own evidence can rule out.
     */
    FIRST_BLOCK,
    /** If the IV is nearly right, the first block is nearly right, and looks as good. */
    FIRST_BITS,
    /** A single block of ECB might be one of CBC, under an IV that is nearly all zeros. */
    ONLY_BLOCK,
    /** What was taken for the IV may be the first block, under an IV that was kept elsewhere. */
    LOST_BLOCK
  }

  /** The rarity is that of the habits, and of whatever else it took to get the key. */
  static Guess of(
      Habits.Pairing pairing,
      Keying keying,
      int keyRarityBits,
      Unsettled unsettled,
      Habit<?>... others) {
    List<Habit<?>> habits = new ArrayList<>(Arrays.asList(others));
    habits.add(pairing.mode());
    int rarityBits = keyRarityBits + pairing.cipherRarityBits();
    for (Habit<?> habit : habits) {
      rarityBits += habit.rarityBits();
    }
    return new Guess(new Settings(pairing.cipher(), keying), rarityBits, unsettled, habits);
  }
}
