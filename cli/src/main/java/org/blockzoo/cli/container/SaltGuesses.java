package org.blockzoo.cli.container;

import java.util.List;
import org.blockzoo.cli.recipe.Salt;

/** The salts to try when none is given. */
final class SaltGuesses {
  static final List<Habit<Salt>> USUAL =
      List.of(
          new Habit<>(Salt.NONE, 0, "No salt", "Ruby, .NET"),
          inFront(16, 0),
          inFront(8, 1),
          zeros(8, 2),
          inFront(32, 2),
          inFront(20, 3),
          inFront(64, 3),
          zeros(16, 4));

  private SaltGuesses() {}

  static Habit<Salt> inFront(int bytes, int rarityBits) {
    return new Habit<>(
        new Salt.InFront(bytes),
        rarityBits,
        "A salt of " + bytes + " bytes in front of the data",
        ".NET, Java, Node");
  }

  static Habit<Salt> zeros(int bytes, int rarityBits) {
    return new Habit<>(
        Salt.of(new byte[bytes]),
        rarityBits,
        "A salt of " + bytes + " zeros",
        "Jasypt's ZeroSaltGenerator, .NET");
  }
}
