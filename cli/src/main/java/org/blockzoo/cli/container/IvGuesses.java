package org.blockzoo.cli.container;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.blockzoo.cli.error.Failure;
import org.blockzoo.cli.evidence.Blocks;
import org.blockzoo.cli.option.Option;
import org.blockzoo.cli.recipe.CipherMode;
import org.blockzoo.cli.recipe.Iv;

/** The IVs to try: the one that was given, or else those that programs are known for. */
final class IvGuesses {
  record Choice(Iv iv, Habit<?> habit, Guess.Unsettled unsettled) {}

  private static final Habit<IntFunction<Iv>> PREFIX =
      new Habit<>(
          length -> Iv.Place.PREFIX,
          1,
          "The IV in front of the data",
          "The examples of most libraries");

  private static final List<Habit<IntFunction<Iv>>> USUAL =
      List.of(
          new Habit<>(
              length -> Iv.of(new byte[length]),
              1,
              "An IV of zeros",
              "PHP and pgcrypto when given none"),
          PREFIX,
          new Habit<>(length -> Iv.Place.KEY, 2, "The key as the IV", "Examples for .NET and Java"),
          constant("0123456789abcdef", 4, "Oracle's DBMS_OBFUSCATION_TOOLKIT"),
          constant("1234567890abcdef", 7, "Examples for .NET"),
          constant("0102030405060708", 7, "Examples for Java"),
          constant("3132333435363738", 7, "Examples for PHP and Java, as the text 12345678"));

  private static final Habit<String> GIVEN = new Habit<>("", 0, "", "");

  /** More than the margin between rivals, so that what the user gave settles a tie. */
  private static final Habit<String> UNUSED =
      new Habit<>("", 14, "An IV that the mode has no use for", "mcrypt");

  private static final Habit<String> FITTED =
      new Habit<>(
          "",
          1,
          "An IV filled with zeros or cut",
          "PHP, and OpenSSL, which halves it for GOST's CTR");
  private static final Habit<String> AS_TEXT =
      new Habit<>("", 14, "The IV's hex digits taken as characters", "PHP, Perl");

  private final byte[] start;
  private final Clues clues;
  private final IdentityHashMap<CipherMode, List<Choice>> known = new IdentityHashMap<>();

  IvGuesses(byte[] start, Clues clues) {
    this.start = start;
    this.clues = clues;
  }

  static List<Habit<?>> habits() {
    return Stream.<Habit<?>>concat(USUAL.stream(), Stream.of(FITTED, AS_TEXT, UNUSED)).toList();
  }

  List<Choice> of(CipherMode cipher) {
    return known.computeIfAbsent(cipher, this::choose);
  }

  private List<Choice> choose(CipherMode cipher) {
    int length = cipher.ivBytes();
    Optional<String> word = clues.given().value(Option.IV);
    if (length == 0) {
      return List.of(
          new Choice(Iv.NONE, word.isEmpty() ? GIVEN : UNUSED, Guess.Unsettled.ONLY_BLOCK));
    }
    if (word.isEmpty()) {
      return USUAL.stream()
          .map(
              habit ->
                  new Choice(
                      habit.value().apply(length),
                      habit,
                      unsettled(habit.value().apply(length), cipher.blocks())))
          .filter(
              choice -> !(choice.iv instanceof Iv.Given given) || given.bytes().length == length)
          .toList();
    }
    Iv iv;
    try {
      iv = Iv.parse(word.get());
    } catch (Failure e) {
      throw new UncheckedIOException(e);
    }
    if (!(iv instanceof Iv.Given given)) {
      return List.of(settled(iv, GIVEN));
    }
    byte[] fitted = Arrays.copyOf(given.bytes(), length);
    if (Arrays.equals(fitted, Arrays.copyOf(start, length))) {
      return List.of(settled(Iv.Place.PREFIX, PREFIX));
    }
    List<Choice> choices = new ArrayList<>();
    if (cipher.bare().mode().ivLengths().accepts(given.bytes().length)) {
      choices.add(settled(iv, GIVEN));
    }
    if (length != given.bytes().length) {
      choices.add(settled(Iv.of(fitted), FITTED));
    }
    choices.add(settled(Iv.of(Arrays.copyOf(word.get().getBytes(US_ASCII), length)), AS_TEXT));
    return choices;
  }

  private static Choice settled(Iv iv, Habit<?> habit) {
    return new Choice(iv, habit, Guess.Unsettled.NOTHING);
  }

  private static Guess.Unsettled unsettled(Iv iv, Blocks blocks) {
    if (iv == Iv.Place.PREFIX) {
      return blocks.ivSpoilsOnlyTheStart() ? Guess.Unsettled.LOST_BLOCK : Guess.Unsettled.NOTHING;
    }
    // PCBC carries a small error in the IV into every block.
    if (blocks.ivReach() == Blocks.IvReach.FIRST_BITS || blocks.areWhole()) {
      return Guess.Unsettled.FIRST_BITS;
    }
    return blocks.ivSpoilsOnlyTheStart() ? Guess.Unsettled.FIRST_BLOCK : Guess.Unsettled.NOTHING;
  }

  private static Habit<IntFunction<Iv>> constant(String hex, int rarityBits, String programs) {
    return new Habit<>(length -> new Iv.Given(hex), rarityBits, "The IV " + hex, programs);
  }
}
