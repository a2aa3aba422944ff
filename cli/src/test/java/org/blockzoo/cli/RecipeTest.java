package org.blockzoo.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.blockzoo.cli.container.Clues;
import org.blockzoo.cli.container.Container;
import org.blockzoo.cli.container.Containers;
import org.blockzoo.cli.container.Guess;
import org.blockzoo.cli.container.Habit;
import org.blockzoo.cli.container.Habits;
import org.blockzoo.cli.container.Notations;
import org.blockzoo.cli.error.Failure;
import org.blockzoo.cli.error.Messages;
import org.blockzoo.cli.evidence.Ending;
import org.blockzoo.cli.evidence.Expectation;
import org.blockzoo.cli.layout.Columns;
import org.blockzoo.cli.layout.Delimiter;
import org.blockzoo.cli.layout.Layout;
import org.blockzoo.cli.layout.Lines;
import org.blockzoo.cli.layout.Tokens;
import org.blockzoo.cli.option.Arguments;
import org.blockzoo.cli.option.Option;
import org.blockzoo.cli.recipe.CipherMode;
import org.blockzoo.cli.recipe.Recipe;
import org.blockzoo.cli.recipe.Secret;
import org.blockzoo.cli.recipe.Settings;
import org.blockzoo.cli.secret.SecretFormat;
import org.blockzoo.cli.text.Notation;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What {@code recover} prints is what it ran. */
class RecipeTest {
  private static final Messages SILENCE = new Messages(OutputStream.nullOutputStream());

  private static final List<Habit<Notation>> NOTATIONS = Notations.habits();

  static Stream<Container> containers() {
    return Containers.ALL.stream();
  }

  /** The padding, the notation and the layout take turns, so that each meets many guesses. */
  @ParameterizedTest
  @MethodSource("containers")
  void aGuessParsesBackFromItsOptions(Container container) throws Failure {
    List<Guess> guesses = guessesOf(container);
    assertFalse(guesses.isEmpty());
    Set<Settings> seen = new HashSet<>();
    // Of the many that differ in one part only, a prime step still meets every part.
    for (int at = 0; at < guesses.size(); at += guesses.size() > 10_000 ? 31 : 1) {
      Guess guess = guesses.get(at);
      int turn = seen.size();
      if (!seen.add(guess.settings())) {
        continue;
      }
      Habits.Filling filling = Habits.PADDINGS.get(turn % Habits.PADDINGS.size()).value();
      CipherMode cipher = guess.settings().cipher();
      Ending ending =
          new Ending(filling.padding(), Math.max(cipher.blocks().bytes(), filling.minUnitBytes()));
      Notation notation = NOTATIONS.get(turn % NOTATIONS.size()).value();
      Settings settings =
          cipher.allows(filling.padding()) && !guess.settings().checksItself()
              ? guess.settings().with(ending)
              : guess.settings();
      Recipe recipe =
          switch (turn % 7) {
            case 0 -> new Recipe(Layout.WHOLE, Notation.BINARY, guess.settings());
            case 2 ->
                new Recipe(
                    new Columns(List.of("a", "-b"), turn % 2, Optional.of(Delimiter.COPY)),
                    notation,
                    settings);
            case 3 -> new Recipe(new Tokens(), notation, settings);
            case 1 -> new Recipe(new Lines(turn % 3), notation, settings);
            default -> new Recipe(Layout.WHOLE, notation, settings);
          };
      List<String> words = recipe.arguments().words();
      assertEquals(Optional.of(recipe), Containers.parse(parse(words), SILENCE), words::toString);
    }
  }

  /**
   * The secret is good hex, Base64 and text, and OpenSSL would read it with its carriage return.
   */
  private static List<Guess> guessesOf(Container container) throws Failure {
    byte[] given = "0123456789abcdef01234567\r\n".getBytes(UTF_8);
    Secret secret = new Secret(format -> read(format, given));
    List<Guess> guesses = new ArrayList<>();
    for (Arguments known :
        List.of(
            Arguments.NONE,
            Arguments.of(Option.IV, "0011223344556677")
                .and(Arguments.of(Option.ITERATIONS, 77))
                .and(Arguments.of(Option.SALT, "pepper-1")))) {
      for (String start :
          new LinkedHashSet<>(
              List.of(
                  "\u00ff",
                  container.magic().map(Container.Magic::word).orElse("\u00ff"),
                  container.options().size() == 1 ? "\1\0\0\0" : "\u00ff",
                  container.options().size() == 1 ? "\2\0\0\0" : "\u00ff"))) {
        byte[] message = Arrays.copyOf(start.getBytes(ISO_8859_1), 64);
        container
            .leads(message, new Clues(secret, known, new Expectation("")))
            .forEach(lead -> lead.guesses().forEach(guesses::add));
      }
    }
    return guesses;
  }

  private static byte[] read(SecretFormat format, byte[] given) {
    try {
      return format.read(given);
    } catch (Failure e) {
      throw new UncheckedIOException(e);
    }
  }

  private static final Map<String, Option> OPTIONS =
      Containers.options().stream().collect(Collectors.toMap(Option::name, option -> option));

  private static Arguments parse(List<String> words) {
    Arguments given = Arguments.NONE;
    for (Iterator<String> each = words.iterator(); each.hasNext(); ) {
      String[] word = each.next().split("=", 2);
      Option option = OPTIONS.get(word[0]);
      given =
          given.and(
              Arguments.of(option, option.isFlag() ? "" : word.length > 1 ? word[1] : each.next()));
    }
    return given;
  }
}
