package org.blockzoo.cli.container;

import static java.util.stream.Collectors.joining;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.blockzoo.cli.kdf.Kdf;
import org.blockzoo.cli.kdf.Kdfs;
import org.blockzoo.cli.kdf.Rfc2898;
import org.blockzoo.cli.option.Option;
import org.blockzoo.cli.recipe.Derivation;
import org.blockzoo.cli.recipe.Iv;
import org.blockzoo.cli.recipe.KeyRule;
import org.blockzoo.cli.recipe.Salt;
import org.blockzoo.cli.secret.KeyFormat;
import org.blockzoo.cli.secret.PasswordFormat;
import org.blockzoo.hash.Digest;
import org.blockzoo.password.JdkAes;

/**
 * The keys that programs use for bare ciphertext: the secret itself, a hash of it, or a derivation.
 */
record KeyGuesses(IvGuesses ivs, Clues clues) {
  /** Rarer combinations of habits are too many, and nobody has been seen to use them. */
  private static final int MAX_RARITY_BITS = 14;

  /** What a derivation with a salt that was not given has to pay for being one of so many. */
  private static final int GUESSED_SALT_BITS = 3;

  /**
   * A derivation with a guessed salt is tried if its rarity and the logarithm of its count stay
   * within this.
   */
  private static final int MAX_EFFORT_BITS = 24;

  private static final int MAX_KEY_BYTES = 56;

  private static final List<Habit<KeyFormat>> FORMATS =
      List.of(
          new Habit<>(KeyFormat.HEX, 0, "A key in hex", "openssl enc -K"),
          new Habit<>(
              KeyFormat.TEXT,
              0,
              "The characters themselves as the key",
              "PHP, Perl, Java, pgcrypto"),
          new Habit<>(KeyFormat.LIST, 0, "A key as a list of numbers", "Source code"),
          new Habit<>(KeyFormat.BASE64, 1, "A key in Base64", "ColdFusion, .NET, PHP"),
          new Habit<>(
              KeyFormat.BINARY,
              2,
              "Every byte of a file as the key",
              "Any program that reads a key file"));

  private static final Habit<Boolean> FITTED =
      new Habit<>(
          false,
          2,
          "A key filled with zeros or cut",
          "mcrypt, PHP, pgcrypto, openssl enc -K, CryptoJS");
  private static final Habit<Boolean> FOLDED =
      new Habit<>(true, 2, "A key folded to 16 bytes", "MySQL's AES_ENCRYPT");
  private static final Habit<PasswordFormat> WIDE =
      new Habit<>(PasswordFormat.UTF_16, 2, "The password in UTF-16LE", "Windows, .NET");

  private record Usual(Kdf kdf, Digest digest, List<Integer> counts) {}

  private static final List<Habit<Usual>> DERIVATIONS =
      Kdfs.ALL.stream().flatMap(kdf -> kdf.uses.stream().map(use -> habit(kdf, use))).toList();

  static List<Habit<?>> habits() {
    return Stream.of(FORMATS, List.of(FITTED, FOLDED), DERIVATIONS, List.of(WIDE))
        .<Habit<?>>flatMap(List::stream)
        .toList();
  }

  List<Lead> leads() {
    List<Lead> leads = new ArrayList<>();
    leads.add(new Lead(0, action -> Habits.FAMILIES.forEach(family -> plainKeys(family, action))));
    if (clues.secretAs(PasswordFormat.TEXT).isEmpty()) {
      return leads;
    }
    for (Habit<Usual> habit : DERIVATIONS) {
      Usual usual = habit.value();
      if (!usual.kdf.isIterated()) {
        leads.add(
            lead(
                new Derivation(usual.kdf, usual.digest, 1, PasswordFormat.TEXT),
                Salt.NONE,
                0,
                List.of(habit)));
        leads.add(
            lead(
                new Derivation(usual.kdf, usual.digest, 1, WIDE.value()),
                Salt.NONE,
                0,
                List.of(habit, WIDE)));
        continue;
      }
      List<Integer> counts = clues.iterationsOr(usual.counts);
      for (Habit<Salt> salt : clues.saltsOr(SaltGuesses.USUAL)) {
        for (int count : counts) {
          int countBits = Integer.SIZE - Integer.numberOfLeadingZeros(counts.indexOf(count));
          boolean isGuessed = !clues.given().has(Option.SALT);
          // PBKDF2 is defined to have a salt.
          int saltBits =
              !isGuessed
                  ? 0
                  : GUESSED_SALT_BITS
                      + (usual.kdf.equals(Rfc2898.KDF) && salt.value().equals(Salt.NONE) ? 3 : 0);
          int effortBits =
              habit.rarityBits()
                  + countBits
                  + salt.rarityBits()
                  + saltBits
                  + Integer.SIZE
                  - Integer.numberOfLeadingZeros(count - 1);
          boolean isTooSlow = isGuessed && counts.size() > 1 && effortBits > MAX_EFFORT_BITS;
          if (!isTooSlow) {
            leads.add(
                lead(
                    new Derivation(usual.kdf, usual.digest, count, PasswordFormat.TEXT),
                    salt.value(),
                    countBits + saltBits,
                    List.of(habit, salt)));
          }
        }
      }
    }
    return leads.stream().filter(lead -> lead.rarityBits() < MAX_RARITY_BITS - 1).toList();
  }

  private void plainKeys(Habits.Family family, Consumer<Guess> action) {
    Set<ByteBuffer> seen = new HashSet<>();
    for (Habit<KeyFormat> format : FORMATS) {
      byte[] key = clues.secretAs(format.value()).orElse(new byte[0]);
      // CryptoJS fills a key to whole words.
      for (int length :
          key.length == 0
              ? Set.<Integer>of()
              : lengths(family, key.length, (key.length + 3) & -4)) {
        boolean isFitted = length != key.length;
        if (seen.add(ByteBuffer.wrap(Arrays.copyOf(key, length)))) {
          guess(
              family,
              KeyRule.of(format.value(), isFitted ? length : 0, false),
              key,
              0,
              isFitted ? List.of(format, FITTED) : List.of(format),
              action);
        }
      }
      if (foldsFor(family, key.length)
          && seen.add(ByteBuffer.wrap(Arrays.copyOf(key, key.length + MAX_KEY_BYTES)))) {
        guess(
            family, KeyRule.of(format.value(), 16, true), key, 0, List.of(format, FOLDED), action);
      }
    }
  }

  private Lead lead(Derivation derivation, Salt salt, int rarityBits, List<Habit<?>> habits) {
    int ownBytes = derivation.kdf().ownBytes(derivation.digest());
    return new Lead(
        rarityBits + Habit.rarityBits(habits),
        action -> {
          for (Habits.Family family : Habits.FAMILIES) {
            for (int length : lengths(family, ownBytes)) {
              // A longer key would mean running a slow derivation again.
              if (length <= 32 || derivation.iterations() == 1) {
                int lengthBits = Math.max(0, family.keyBytes().indexOf(length)) / 2;
                guess(
                    family,
                    KeyRule.of(derivation, salt, length, false),
                    new byte[0],
                    rarityBits + lengthBits,
                    habits,
                    action);
              }
            }
            if (foldsFor(family, ownBytes)) {
              guess(
                  family,
                  KeyRule.of(derivation, salt, 16, true),
                  new byte[0],
                  rarityBits,
                  Stream.concat(habits.stream(), Stream.of(FOLDED)).toList(),
                  action);
            }
          }
        });
  }

  private static Set<Integer> lengths(Habits.Family family, Integer... own) {
    Set<Integer> lengths = new LinkedHashSet<>(List.of(own));
    family.keyBytes().stream().filter(length -> length <= MAX_KEY_BYTES).forEach(lengths::add);
    lengths.removeIf(length -> length == 0 || !family.algorithm().keySizes().accepts(length));
    return lengths;
  }

  private static boolean foldsFor(Habits.Family family, int keyBytes) {
    return keyBytes > 16 && family.algorithm().equals(JdkAes.ALGORITHM);
  }

  /** The known key is empty if it has yet to be derived. */
  private void guess(
      Habits.Family family,
      KeyRule key,
      byte[] known,
      int rarityBits,
      List<Habit<?>> habits,
      Consumer<Guess> action) {
    int keyBits = rarityBits + Habit.rarityBits(habits);
    for (Habits.Pairing pairing : family.pairings()) {
      int leftBits =
          MAX_RARITY_BITS - keyBits - pairing.cipherRarityBits() - pairing.mode().rarityBits();
      for (IvGuesses.Choice choice :
          leftBits < 0 ? List.<IvGuesses.Choice>of() : ivs.of(pairing.cipher())) {
        Iv iv = choice.iv();
        if ((iv == Iv.Place.DERIVED && !key.canDerive(pairing.cipher().ivBytes()))
            || (!choice.isGiven() && choice.habit().rarityBits() > leftBits)) {
          continue;
        }
        // The command that is printed must not show the key.
        if (choice.isGiven()
            && known.length > 0
            && !key.folds()
            && !iv.equals(Iv.NONE)
            && iv.equals(Iv.of(Arrays.copyOf(known, pairing.cipher().ivBytes())))) {
          iv = Iv.Place.KEY;
        }
        List<Habit<?>> all = new ArrayList<>(habits);
        all.add(choice.habit());
        action.accept(
            Guess.of(pairing, new Bare.Rule(key, iv), rarityBits, choice.unsettled(), all));
      }
    }
  }

  private static Habit<Usual> habit(Kdf kdf, Kdf.Use use) {
    String rounds =
        !kdf.isIterated()
            ? ""
            : use.counts().stream()
                .sorted()
                .map(String::valueOf)
                .collect(joining(", ", "; without --iter, ", " rounds"));
    return new Habit<>(
        new Usual(kdf, use.digest(), use.counts()),
        use.rarityBits(),
        kdf.title + (kdf.onlyDigest().isPresent() ? "" : ", with " + use.digest()) + rounds,
        use.programs());
  }
}
