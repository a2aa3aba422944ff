package org.blockzoo.cli.container;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.blockzoo.cli.evidence.Blocks;
import org.blockzoo.cli.option.Option;
import org.blockzoo.cli.recipe.CipherMode;
import org.blockzoo.cli.recipe.Iv;
import org.blockzoo.core.Lengths;

/** The IVs to try: the one that was given, or else those that programs are known for. */
final class IvGuesses {
  record Choice(Iv iv, Habit<?> habit, boolean isGiven, Guess.Unsettled unsettled) {}

  private static final Habit<IntFunction<Iv>> PREFIX =
      place(Iv.Place.PREFIX, 1, "The IV in front of the data", "The examples of most libraries");

  /** The derived one comes first, so that a derivation runs only once. */
  private static final List<Habit<IntFunction<Iv>>> USUAL =
      List.of(
          place(Iv.Place.DERIVED, 0, "The IV derived after the key", ".NET, Ruby, OpenSSL"),
          new Habit<>(
              length -> Iv.of(new byte[length]),
              1,
              "An IV of zeros",
              "PHP and pgcrypto when given none"),
          PREFIX,
          place(Iv.Place.KEY, 2, "The key as the IV", "Examples for .NET and Java"),
          place(Iv.Place.SUFFIX, 3, "The IV behind the data", "Go, PHP"),
          place(Iv.Place.ENCRYPTED_ZEROS, 4, "Encrypted zeros as the IV", "Delphi's DCPcrypt"),
          constant("0123456789abcdef", 4, "Oracle's DBMS_OBFUSCATION_TOOLKIT"),
          constant("1234567890abcdef", 7, "Examples for .NET"),
          constant("0102030405060708", 7, "Examples for Java"),
          constant("000102030405060708090a0b0c0d0e0f", 7, "Examples for AES"),
          text("12345678", "Examples for PHP and Java"),
          text("1234567890123456", "Examples for AES"),
          text("0102030405060708", "Examples for AES"));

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

  /** The same, where another reading of what was given has the right length. */
  private static final Habit<String> MISREAD =
      new Habit<>("", 14, "An IV in hex or Base64 taken as characters, and cut", "PHP, Perl");

  private final byte[] start;
  private final Clues clues;
  private final IdentityHashMap<CipherMode, List<Choice>> known = new IdentityHashMap<>();

  IvGuesses(byte[] start, Clues clues) {
    this.start = start;
    this.clues = clues;
  }

  static List<Habit<?>> habits() {
    return Stream.<Habit<?>>concat(USUAL.stream(), Stream.of(FITTED, MISREAD, UNUSED)).toList();
  }

  synchronized List<Choice> of(CipherMode cipher) {
    return known.computeIfAbsent(cipher, this::choose);
  }

  private List<Choice> choose(CipherMode cipher) {
    int length = cipher.ivBytes();
    Optional<String> word = clues.given().value(Option.IV);
    if (length == 0) {
      return List.of(
          new Choice(Iv.NONE, word.isEmpty() ? GIVEN : UNUSED, true, Guess.Unsettled.ONLY_BLOCK));
    }
    List<Choice> choices = new ArrayList<>();
    if (word.isEmpty()) {
      for (Habit<IntFunction<Iv>> habit : USUAL) {
        Iv iv = habit.value().apply(length);
        if (!(iv instanceof Iv.Given given) || given.bytes().length == length) {
          choices.add(new Choice(iv, habit, false, unsettled(iv, cipher.blocks())));
        }
      }
      return choices;
    }
    Optional<Iv.Place> place = Iv.Place.named(word.get());
    if (place.isPresent()) {
      return List.of(
          settled(place.get() == Iv.Place.STORED ? Iv.Place.PREFIX : place.get(), GIVEN));
    }
    List<byte[]> readings = clues.readingsOf(Option.IV);
    Lengths valid = cipher.bare().mode().ivLengths();
    Guess.Unsettled unchecked =
        cipher.blocks().ivSpoilsOnlyTheStart()
            ? Guess.Unsettled.UNCHECKED_IV
            : Guess.Unsettled.NOTHING;
    boolean oneFits = readings.stream().anyMatch(iv -> iv.length == length);
    for (byte[] iv : readings) {
      byte[] fitted = Arrays.copyOf(iv, length);
      if (Arrays.equals(fitted, Arrays.copyOf(start, length))) {
        return List.of(settled(Iv.Place.PREFIX, PREFIX));
      }
      if (valid.accepts(iv.length)) {
        choices.add(new Choice(Iv.of(iv), GIVEN, true, unchecked));
      }
      if (iv.length != length) {
        choices.add(
            new Choice(
                Iv.of(fitted),
                oneFits || !Arrays.equals(iv, readings.get(0)) ? MISREAD : FITTED,
                true,
                unchecked));
      }
    }
    return choices;
  }

  private static Choice settled(Iv iv, Habit<?> habit) {
    return new Choice(iv, habit, true, Guess.Unsettled.NOTHING);
  }

  private static Guess.Unsettled unsettled(Iv iv, Blocks blocks) {
    if (iv == Iv.Place.PREFIX) {
      return blocks.ivSpoilsOnlyTheStart() ? Guess.Unsettled.LOST_BLOCK : Guess.Unsettled.NOTHING;
    }
    // Only a constant or a key can be nearly right. PCBC carries such an error into every block.
    boolean mayBeNear = iv instanceof Iv.Given || iv == Iv.Place.KEY;
    if (mayBeNear && (blocks.ivReach() == Blocks.IvReach.FIRST_BITS || blocks.areWhole())) {
      return Guess.Unsettled.FIRST_BITS;
    }
    return blocks.ivSpoilsOnlyTheStart() ? Guess.Unsettled.FIRST_BLOCK : Guess.Unsettled.NOTHING;
  }

  private static Habit<IntFunction<Iv>> place(
      Iv.Place place, int rarityBits, String description, String programs) {
    return new Habit<>(length -> place, rarityBits, description, programs);
  }

  private static Habit<IntFunction<Iv>> constant(String hex, int rarityBits, String programs) {
    return new Habit<>(length -> new Iv.Given(hex), rarityBits, "The IV " + hex, programs);
  }

  private static Habit<IntFunction<Iv>> text(String text, String programs) {
    return new Habit<>(
        length -> Iv.of(text.getBytes(US_ASCII)), 7, "The text " + text + " as the IV", programs);
  }
}
