package org.blockzoo.cli.container;

import static org.blockzoo.cli.error.Failure.refuseIf;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.blockzoo.cli.error.Failure;
import org.blockzoo.cli.error.Messages;
import org.blockzoo.cli.option.Arguments;
import org.blockzoo.cli.option.Option;
import org.blockzoo.cli.recipe.Iv;
import org.blockzoo.cli.recipe.Keying;
import org.blockzoo.cli.recipe.Salt;
import org.blockzoo.cli.recipe.Settings;
import org.blockzoo.cli.secret.PasswordFormat;

/** Jasypt's values, which are also those of any program that calls the JCA's password ciphers. */
final class Jasypt implements Container {
  static final int USUAL_ITERATIONS = 1000;
  static final Option OPTION =
      Option.of(
          Option.Topic.CONTAINER,
          "--jasypt",
          "ALGORITHM",
          "Jasypt's format, by default with "
              + USUAL_ITERATIONS
              + " iterations. Its usual algorithms are PBEWithMD5AndDES and PBEWithHmacSHA512AndAES_256.");

  private static final List<String> COMMON =
      List.of("PBEWithMD5AndDES", "PBEWithHmacSHA512AndAES_256");

  /** Bouncy Castle's names for what SunJCE's give too. */
  private static final List<String> TWINS =
      List.of("PBEWithMD5AndDES-CBC", "PBEWithSHAAnd3-KeyTripleDES-CBC");

  /** The counts in the examples that people copy with a constant salt. */
  private static final List<Integer> COUNTS_WITH_CONSTANT =
      List.of(USUAL_ITERATIONS, 19, 20, 100, 1024);

  @Override
  public List<Option> options() {
    return List.of(OPTION, Option.ITERATIONS, Option.SALT, Option.IV, Option.PADDING);
  }

  @Override
  public Settings parse(Arguments given, Messages messages) throws Failure {
    JasyptCipher algorithm = JasyptCipher.named(given.value(OPTION).orElseThrow());
    int blockBytes = algorithm.transformation().ivBytes();
    Iv iv =
        Iv.parse(
            given.value(Option.IV).orElse(algorithm.derivesIv() ? "" : "prefix"),
            Iv.Place.PREFIX,
            Iv.Place.STORED);
    Salt salt = Salt.parse(given, new Salt.InFront(blockBytes), blockBytes);
    refuseIf(
        algorithm.name().equals("PBEWithMD5AndTripleDES")
            && salt.in(new byte[blockBytes]).length != blockBytes,
        algorithm + " takes a salt of 8 bytes");
    return Settings.parse(
        algorithm.transformation(),
        new JasyptKeying(algorithm, given.count(Option.ITERATIONS, USUAL_ITERATIONS), salt, iv),
        given);
  }

  @Override
  public List<Habit<JasyptCipher>> habits() {
    return JasyptCipher.all().stream()
        .filter(algorithm -> !TWINS.contains(algorithm.name()))
        .map(
            algorithm ->
                new Habit<>(
                    algorithm,
                    COMMON.contains(algorithm.name()) ? 1 : 3,
                    algorithm + ", with or without an IV",
                    "Jasypt, Java"))
        .toList();
  }

  @Override
  public List<Lead> leads(byte[] start, Clues clues) {
    List<Lead> leads = new ArrayList<>();
    for (Habit<JasyptCipher> habit :
        clues.secretAs(PasswordFormat.TEXT).isPresent()
            ? habits()
            : List.<Habit<JasyptCipher>>of()) {
      int blockBytes = habit.value().transformation().ivBytes();
      for (Habit<Salt> salt :
          clues.saltsOr(
              List.of(SaltGuesses.inFront(blockBytes, 0), SaltGuesses.zeros(blockBytes, 2)))) {
        boolean fits =
            !habit.value().name().equals("PBEWithMD5AndTripleDES")
                || !(salt.value() instanceof Salt.Given given)
                || given.hex().length() == 2 * blockBytes;
        List<Integer> counts =
            clues.iterationsOr(
                clues.given().has(Option.SALT) ? COUNTS_WITH_CONSTANT : List.of(USUAL_ITERATIONS));
        for (int count : fits ? counts : List.<Integer>of()) {
          leads.add(
              new Lead(
                  habit.rarityBits() + salt.rarityBits(),
                  action -> guess(habit, salt, count, clues, action)));
        }
      }
    }
    return leads;
  }

  private static void guess(
      Habit<JasyptCipher> habit,
      Habit<Salt> salt,
      int iterations,
      Clues clues,
      Consumer<Guess> action) {
    JasyptCipher algorithm = habit.value();
    List<Iv> ivs = new ArrayList<>(clues.ivsOf(algorithm.transformation().ivBytes()));
    ivs.addAll(
        algorithm.derivesIv()
            ? List.of(Iv.NONE, Iv.Place.PREFIX, Iv.Place.STORED)
            : List.of(Iv.Place.PREFIX));
    for (Iv iv : ivs) {
      Keying keying = new JasyptKeying(algorithm, iterations, salt.value(), iv);
      // A program that is not Jasypt may call the same derivation, and keep its IV elsewhere.
      Guess.Unsettled unsettled =
          iv instanceof Iv.Place && salt.value().headerBytes() == 0
              ? Guess.Unsettled.LOST_BLOCK
              : Guess.Unsettled.NOTHING;
      action.accept(
          Guess.of(
              Habits.cbc(algorithm.transformation()),
              keying,
              2 * ivs.indexOf(iv),
              unsettled,
              habit,
              salt));
    }
  }
}
