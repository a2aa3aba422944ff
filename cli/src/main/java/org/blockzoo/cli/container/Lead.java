package org.blockzoo.cli.container;

import java.util.function.Consumer;

/**
 * One way to a key, with all the ciphers, modes and IVs that it might serve. The search follows the
 * common ones first, and stops once one has proved right.
 */
public record Lead(int rarityBits, Guesses guesses) {
  static Lead of(Guess only) {
    return new Lead(only.rarityBits(), action -> action.accept(only));
  }

  /** There are too many to keep. */
  public interface Guesses {
    void forEach(Consumer<Guess> action);
  }
}
