package org.blockzoo.cli.container;

import static org.blockzoo.cli.error.Failure.refuseIf;

import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.blockzoo.cli.error.Failure;
import org.blockzoo.cli.evidence.Expectation;
import org.blockzoo.cli.option.Arguments;
import org.blockzoo.cli.option.Option;
import org.blockzoo.cli.recipe.Iv;
import org.blockzoo.cli.recipe.Salt;
import org.blockzoo.cli.recipe.Secret;
import org.blockzoo.cli.secret.KeyFormat;
import org.blockzoo.cli.secret.SecretFormat;

/**
 * All that the owner of the data knows.
 *
 * @param given the options that {@code recover} shares with {@code decrypt}, in any notation
 */
public record Clues(Secret secret, Arguments given, Expectation expectation) {
  /** Those options, in the words of {@code recover}'s help. */
  public static final List<Option> OPTIONS =
      List.of(
          Option.of(
              Option.Topic.CLUE,
              Option.IV.name(),
              "IV",
              "The IV as you have it: in hex, as text, in Base64 or as a list of numbers. Or a word of decrypt's --iv, such as 'prefix'."),
          Option.of(
              Option.Topic.CLUE,
              Option.SALT.name(),
              "SALT",
              "A salt from the program's source or settings, in any of those notations."),
          Option.of(
              Option.Topic.CLUE,
              Option.ITERATIONS.name(),
              "N",
              "How often the password was hashed, if it was not a usual count."));

  /** Each way to read a value costs this much more evidence than the likelier one before it. */
  private static final int READING_BITS = 1;

  /** Lets a mistake show before any secret is asked for. */
  public static void check(Arguments given) throws Failure {
    given.count(Option.ITERATIONS, 1);
    for (Option option : given.options()) {
      refuseIf(given.value(option).orElseThrow().isBlank(), option + " is empty");
      refuseIf(
          given.value(option).orElseThrow().contains("\uFFFD"),
          "Java cannot decode " + option + " in the current locale; set LC_ALL=C.UTF-8");
    }
  }

  /** The secret in a format, if it can be read so. */
  public Optional<byte[]> secretAs(SecretFormat format) {
    try {
      return Optional.of(secret.as(format));
    } catch (UncheckedIOException notInThisFormat) {
      return Optional.empty();
    }
  }

  /** The count that was given, or else the usual ones. */
  List<Integer> iterationsOr(List<Integer> usual) {
    return given
        .value(Option.ITERATIONS)
        .map(count -> List.of(Integer.valueOf(count)))
        .orElse(usual);
  }

  /** Each way to read the salt that was given, or else the usual salts. */
  List<Habit<Salt>> saltsOr(List<Habit<Salt>> usual) {
    if (given.value(Option.SALT).filter(word -> !word.equalsIgnoreCase("prefix")).isEmpty()) {
      return usual.stream()
          .filter(salt -> !given.has(Option.SALT) || salt.value().headerBytes() > 0)
          .toList();
    }
    List<Habit<Salt>> salts = new ArrayList<>();
    readingsOf(Option.SALT)
        .forEach(
            salt -> salts.add(new Habit<>(Salt.of(salt), READING_BITS * salts.size(), "", "")));
    return salts;
  }

  /** The readings of a given IV that have this length. */
  List<Iv> ivsOf(int length) {
    return readingsOf(Option.IV).stream().filter(iv -> iv.length == length).map(Iv::of).toList();
  }

  /**
   * Each way to read a value as bytes, the likeliest first. A prefix such as text: leaves only one.
   */
  List<byte[]> readingsOf(Option option) {
    Set<ByteBuffer> readings = new LinkedHashSet<>();
    String word = given.value(option).orElse("");
    for (String prefix :
        word.matches("(hex|text|base64|list):.*")
            ? List.of("")
            : List.of("hex:", "list:", "text:", "base64:")) {
      try {
        readings.add(ByteBuffer.wrap(KeyFormat.parseValue(option, prefix + word)));
      } catch (Failure e) {
        // It is not in this notation.
      }
    }
    return readings.stream().map(ByteBuffer::array).filter(bytes -> bytes.length > 0).toList();
  }
}
