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
     * The user gave the IV. A mistake in it would show in any content but that of no known type.
     */
    UNCHECKED_IV,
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
    return of(pairing, keying, keyRarityBits, unsettled, new ArrayList<>(Arrays.asList(others)));
  }

  /** The list becomes the guess's own. */
  static Guess of(
      Habits.Pairing pairing,
      Keying keying,
      int keyRarityBits,
      Unsettled unsettled,
      List<Habit<?>> habits) {
    habits.add(pairing.mode());
    return new Guess(
        new Settings(pairing.cipher(), keying),
        keyRarityBits + pairing.cipherRarityBits() + Habit.rarityBits(habits),
        unsettled,
        habits);
  }
}
