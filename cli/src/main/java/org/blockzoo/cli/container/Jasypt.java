package org.blockzoo.cli.container;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.blockzoo.cli.error.ExitCode;
import org.blockzoo.cli.error.Failure;
import org.blockzoo.cli.error.Messages;
import org.blockzoo.cli.evidence.Blocks;
import org.blockzoo.cli.evidence.Plausibility;
import org.blockzoo.cli.option.Arguments;
import org.blockzoo.cli.option.Option;
import org.blockzoo.cli.recipe.CipherMode;
import org.blockzoo.cli.recipe.Headers;
import org.blockzoo.cli.recipe.Keying;
import org.blockzoo.cli.recipe.MessageCipher;
import org.blockzoo.cli.recipe.Secret;
import org.blockzoo.cli.recipe.Settings;
import org.blockzoo.cli.secret.PasswordFormat;
import org.blockzoo.mode.Padding;
import org.blockzoo.mode.Transformation;
import org.blockzoo.password.PasswordCipher;
import org.blockzoo.password.PasswordEncoding;

/**
 * What Jasypt's encryptors write: a salt, perhaps an IV, and ciphertext under a password.
 *
 * <p>One name gives different bytes on different providers. They encode an accented password in two
 * ways, and only Bouncy Castle since 1.80 uses the IV that Jasypt stores. Nothing records the
 * provider, so the message itself decides: a wrong encoding gives noise, and a wrong IV a garbled
 * start.
 */
final class Jasypt implements Container {
  private static final int USUAL_ITERATIONS = 1000;

  /** What a first block of printable ASCII has over noise, less a little. */
  private static final int CLEAR_BITS = 9;

  /** A random IV decrypts to so much evidence once in millions of values. */
  private static final int NO_IV_BITS = 22;

  private static final Option OPTION =
      Option.of(
          Option.Topic.CONTAINER,
          "--jasypt",
          "ALGORITHM",
          "Jasypt's format, by default with "
              + USUAL_ITERATIONS
              + " iterations. Its usual algorithm is PBEWithMD5AndDES.");

  /** Whether an IV generator put its bytes after the salt. */
  private enum StoredIv {
    NONE(0),
    PREFIX(2),
    STORED(4);

    final int rarityBits;

    StoredIv(int rarityBits) {
      this.rarityBits = rarityBits;
    }

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  private record Rule(PasswordCipher algorithm, int iterations, StoredIv storedIv)
      implements Keying {
    @Override
    public Opened open(byte[] message, CipherMode cipher, Secret secret) throws Failure {
      int blockBytes = cipher.blocks().bytes();
      byte[] salt = Headers.field(message, 0, blockBytes, "salt");
      byte[] stored =
          Headers.field(message, blockBytes, storedIv == StoredIv.NONE ? 0 : blockBytes, "IV");
      List<Opened> forms = new ArrayList<>();
      for (PasswordEncoding encoding : encodings(secret)) {
        byte[] derived = derive(secret, encoding, salt);
        byte[] key = Arrays.copyOf(derived, algorithm.keyBytes());
        if (storedIv != StoredIv.STORED) {
          forms.add(
              new Opened(
                  blockBytes + stored.length,
                  key,
                  Arrays.copyOfRange(derived, key.length, derived.length)));
        }
        if (storedIv != StoredIv.NONE) {
          forms.add(new Opened(blockBytes + stored.length, key, stored));
        }
      }
      if (forms.size() == 1) {
        return forms.get(0);
      }
      Opened chosen = choose(forms, new MessageCipher(new Settings(cipher, this), secret), message);
      if (chosen.iv() == stored) {
        // In CBC, a first block that is taken for the IV would be lost without a trace.
        byte[] first =
            new MessageCipher(new Settings(cipher, this), secret)
                .paddedStart(
                    Arrays.copyOf(message, 2 * blockBytes),
                    new Opened(
                        blockBytes, chosen.key(), forms.get(forms.indexOf(chosen) & -2).iv()));
        if (storedIv == StoredIv.PREFIX
            && Plausibility.bits(first, cipher.blocks()) >= NO_IV_BITS) {
          throw new Failure(
              ExitCode.WRONG_SECRET, "the value has no IV behind its salt; leave out --iv");
        }
      }
      return chosen;
    }

    /** Where a message leaves it open, it has the form of the one before, or else the first. */
    private Opened choose(List<Opened> forms, MessageCipher cipher, byte[] message) throws Failure {
      double[] bits = new double[forms.size()];
      int best = 0;
      for (int form = 0; form < bits.length; form++) {
        bits[form] =
            evidence(
                cipher.paddedStart(message, forms.get(form)), cipher.settings().cipher().blocks());
        best = bits[form] > bits[best] ? form : best;
      }
      int last = cipher.secret().choices().getOrDefault(this, 0);
      int chosen =
          bits[best] - bits[last] >= CLEAR_BITS
                  || !Arrays.equals(forms.get(best).key(), forms.get(last).key())
              ? best
              : last;
      cipher.secret().choices().put(this, chosen);
      return forms.get(chosen);
    }

    /**
     * Stores the IV that is derived, so that it does not matter which of the two a provider uses.
     */
    @Override
    public byte[] newHeader(CipherMode cipher, Secret secret) {
      byte[] salt = Headers.create("", cipher.blocks().bytes());
      byte[] derived = derive(secret, algorithm.encoding(), salt);
      return storedIv == StoredIv.NONE
          ? salt
          : Headers.join(salt, Arrays.copyOfRange(derived, algorithm.keyBytes(), derived.length));
    }

    @Override
    public Arguments arguments(Transformation transformation) {
      return Arguments.of(OPTION, algorithm)
          .andIf(
              transformation.padding() != Padding.PKCS5, Option.PADDING, transformation.padding())
          .andIf(iterations != USUAL_ITERATIONS, Option.ITERATIONS, iterations)
          .andIf(storedIv != StoredIv.NONE, Option.IV, storedIv);
    }

    /** Where the content is random, only the padding tells two keys apart. */
    @Override
    public boolean readsWholeMessage(Secret secret) {
      return encodings(secret).size() > 1;
    }

    @Override
    public String suspects() {
      return "the password, the algorithm, --iter or --iv is wrong, or the data is damaged";
    }

    /** That of the name's own provider comes first. */
    private List<PasswordEncoding> encodings(Secret secret) {
      PasswordEncoding own = algorithm.encoding();
      if (new String(secret.as(PasswordFormat.TEXT), US_ASCII).indexOf('\uFFFD') < 0) {
        return List.of(own);
      }
      return List.of(
          own,
          switch (own) {
            case UTF8 -> PasswordEncoding.LOW_BYTES;
            case LOW_BYTES -> PasswordEncoding.UTF8;
            case UTF16 -> PasswordEncoding.SEVEN_BITS;
            case SEVEN_BITS -> PasswordEncoding.UTF16;
          });
    }

    private byte[] derive(Secret secret, PasswordEncoding encoding, byte[] salt) {
      return secret.derived(
          List.of(algorithm, encoding, iterations),
          salt,
          0,
          iterations,
          () -> {
            String password =
                Normalizer.normalize(
                    new String(secret.as(PasswordFormat.TEXT), UTF_8), Normalizer.Form.NFC);
            return algorithm.derive(encoding.encode(password.toCharArray()), salt, iterations);
          });
    }

    private static double evidence(byte[] plain, Blocks blocks) {
      int padding =
          plain.length == 0 ? -1 : Padding.PKCS5.lengthAt(plain, plain.length, blocks.bytes());
      byte[] start =
          Arrays.copyOf(plain, Math.min(plain.length - Math.max(0, padding), blocks.bytes()));
      double bits = Plausibility.bits(start, blocks);
      return (bits < CLEAR_BITS ? 0 : bits) + (padding < 0 ? 0 : Byte.SIZE * (padding + 2));
    }
  }

  @Override
  public List<Option> options() {
    return List.of(OPTION, Option.ITERATIONS, Option.IV, Option.PADDING);
  }

  @Override
  public Settings parse(Arguments given, Messages messages) throws Failure {
    PasswordCipher algorithm =
        PasswordCipher.named(given.value(OPTION).orElseThrow())
            .orElseThrow(
                () -> Failure.usage("--jasypt takes one of " + List.of(PasswordCipher.values())));
    StoredIv storedIv =
        given.word(
            Option.IV.taking(Stream.of(StoredIv.values()).skip(1)),
            StoredIv.values(),
            StoredIv.NONE);
    return Settings.parse(
        algorithm.transformation(),
        new Rule(algorithm, given.count(Option.ITERATIONS, USUAL_ITERATIONS), storedIv),
        given);
  }

  /** Two of Bouncy Castle's names give nothing that SunJCE's do not. */
  @Override
  public List<Habit<PasswordCipher>> habits() {
    return Stream.of(PasswordCipher.values())
        .filter(
            algorithm ->
                algorithm != PasswordCipher.BC_MD5_DES
                    && algorithm != PasswordCipher.BC_SHA1_TRIPLE_DES)
        .map(
            algorithm ->
                new Habit<>(
                    algorithm,
                    algorithm == PasswordCipher.SUN_MD5_DES ? 1 : 3,
                    "A salt, perhaps an IV, then " + algorithm,
                    "Jasypt"))
        .toList();
  }

  @Override
  public List<Lead> leads(byte[] start, Clues clues) {
    int iterations = clues.iterationsOr(List.of(USUAL_ITERATIONS)).get(0);
    return habits().stream()
        .filter(habit -> clues.secretAs(PasswordFormat.TEXT).isPresent())
        .map(habit -> new Lead(habit.rarityBits(), action -> guess(habit, iterations, action)))
        .toList();
  }

  private static void guess(Habit<PasswordCipher> habit, int iterations, Consumer<Guess> action) {
    for (StoredIv storedIv : StoredIv.values()) {
      Keying rule = new Rule(habit.value(), iterations, storedIv);

      action.accept(
          Guess.of(
              Habits.cbc(habit.value().transformation()),
              rule,
              storedIv.rarityBits,
              Guess.Unsettled.NOTHING,
              habit));
    }
  }
}
