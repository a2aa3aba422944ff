package org.blockzoo.cli.container;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.blockzoo.cli.option.Option;
import org.blockzoo.cli.recipe.Keying;
import org.blockzoo.cli.secret.KeyFormat;

/** The keys that programs use for bare ciphertext. */
final class BareGuesses {
  private static final List<Habit<KeyFormat>> FORMATS =
      List.of(
          new Habit<>(KeyFormat.HEX, 0, "A key in hex", "openssl enc -K"),
          new Habit<>(
              KeyFormat.TEXT,
              0,
              "The characters themselves as the key",
              "PHP, Perl, Java, pgcrypto"),
          new Habit<>(KeyFormat.BASE64, 1, "A key in Base64", "ColdFusion, .NET, PHP"),
          new Habit<>(
              KeyFormat.BINARY,
              2,
              "Every byte of a file as the key",
              "Any program that reads a key file"));

  private static final Habit<Option> FITTED =
      new Habit<>(
          Option.KEY_LENGTH,
          2,
          "A key filled with zeros or cut",
          "mcrypt, PHP, pgcrypto, openssl enc -K, web tools");

  private BareGuesses() {}

  static List<Habit<?>> habits() {
    List<Habit<?>> habits = new ArrayList<>(FORMATS);
    habits.add(FITTED);
    habits.addAll(IvGuesses.habits());
    return habits;
  }

  static List<Lead> leads(byte[] start, Clues clues) {
    IvGuesses ivs = new IvGuesses(start, clues);
    return List.of(
        new Lead(
            0, action -> Habits.FAMILIES.forEach(family -> plainKeys(family, ivs, clues, action))));
  }

  private static void plainKeys(
      Habits.Family family, IvGuesses ivs, Clues clues, Consumer<Guess> action) {
    Set<ByteBuffer> seen = new HashSet<>();
    for (Habit<KeyFormat> format : FORMATS) {
      byte[] key = clues.secretAs(format.value()).orElse(new byte[0]);
      Set<Integer> lengths = new LinkedHashSet<>(List.of(key.length));
      lengths.addAll(family.keyBytes());
      for (int length : lengths) {
        if (key.length == 0
            || !family.algorithm().keySizes().accepts(length)
            || !seen.add(ByteBuffer.wrap(Arrays.copyOf(key, length)))) {
          continue;
        }
        boolean isFitted = length != key.length;
        for (Habits.Pairing pairing : family.pairings()) {
          for (IvGuesses.Choice iv : ivs.of(pairing.cipher())) {
            Keying rule = new Bare.Rule(format.value(), isFitted ? length : 0, iv.iv());
            action.accept(
                Guess.of(
                    pairing,
                    rule,
                    0,
                    iv.unsettled(),
                    isFitted
                        ? new Habit<?>[] {format, FITTED, iv.habit()}
                        : new Habit<?>[] {format, iv.habit()}));
          }
        }
      }
    }
  }
}
