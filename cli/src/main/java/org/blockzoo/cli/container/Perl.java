package org.blockzoo.cli.container;

import static org.blockzoo.cli.error.Failure.refuseIf;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.blockzoo.cli.error.Failure;
import org.blockzoo.cli.error.Messages;
import org.blockzoo.cli.option.Arguments;
import org.blockzoo.cli.option.Option;
import org.blockzoo.cli.recipe.CipherMode;
import org.blockzoo.cli.recipe.Headers;
import org.blockzoo.cli.recipe.KeyRule;
import org.blockzoo.cli.recipe.Keying;
import org.blockzoo.cli.recipe.Secret;
import org.blockzoo.cli.recipe.Settings;
import org.blockzoo.cli.secret.PasswordFormat;
import org.blockzoo.core.Algorithm;
import org.blockzoo.hash.Digest;
import org.blockzoo.hash.Hash;
import org.blockzoo.mode.Padding;
import org.blockzoo.mode.Transformation;

/** The older format of Perl's Crypt::CBC: a magic word, an IV, and a key with no salt. */
final class Perl implements Container {
  private static final String MAGIC = "RandomIV";

  /** The format has room for no other length, whatever the cipher. */
  private static final int IV_BYTES = 8;

  private static final int MAX_KEY_BYTES = 56;

  private static final Option OPTION =
      Option.of(
          Option.Topic.CONTAINER,
          "--perl-randomiv",
          "CIPHER",
          "The RandomIV format of Perl's Crypt::CBC, with a cipher such as Blowfish.");
  private static final Habit<Option> HABIT =
      new Habit<>(OPTION, 0, "RandomIV, then the IV, under a key from MD5", "Perl's Crypt::CBC");

  private record Rule(int keyBytes) implements Keying {
    @Override
    public Opened open(byte[] message, CipherMode cipher, Secret secret) throws Failure {
      if (!Headers.begins(message, MAGIC)) {
        throw Failure.damaged(
            "the data does not begin with RandomIV; Crypt::CBC's other format is that of --openssl");
      }
      byte[] iv = Headers.field(message, MAGIC.length(), IV_BYTES, "IV");
      return new Opened(MAGIC.length() + IV_BYTES, key(secret.as(PasswordFormat.TEXT)), iv);
    }

    @Override
    public byte[] newHeader(CipherMode cipher, Secret secret) {
      return Headers.create(MAGIC, IV_BYTES);
    }

    @Override
    public Arguments arguments(Transformation transformation) {
      return Arguments.of(OPTION, transformation.algorithm())
          .andIf(keyBytes != usualKeyBytes(transformation.algorithm()), Option.KEY_LENGTH, keyBytes)
          .andIf(
              transformation.padding() != Padding.PKCS5, Option.PADDING, transformation.padding());
    }

    @Override
    public boolean isQuickToGuess() {
      return true;
    }

    @Override
    public String suspects() {
      return "the password, the cipher or --key-length is wrong, or the data is damaged";
    }

    /** The password's MD5, extended each time by the MD5 of all that there is so far. */
    private byte[] key(byte[] password) {
      Hash md5 = Digest.MD5.newHash();
      ByteBuffer key = ByteBuffer.allocate(keyBytes + md5.digestBytes());
      md5.update(password);
      while (key.put(md5.digest()).position() < keyBytes) {
        md5.update(key.array(), 0, key.position());
      }
      return Arrays.copyOf(key.array(), keyBytes);
    }
  }

  @Override
  public List<Option> options() {
    return List.of(OPTION, Option.KEY_LENGTH, Option.PADDING);
  }

  @Override
  public Optional<Magic> magic() {
    return Optional.of(
        new Magic(MAGIC, "a file of Perl's Crypt::CBC; decrypt it with --perl-randomiv CIPHER"));
  }

  @Override
  public Settings parse(Arguments given, Messages messages) throws Failure {
    String name = given.value(OPTION).orElseThrow();
    refuseIf(name.contains("/"), "--perl-randomiv takes a cipher's name alone");
    Transformation transformation = CipherMode.parse(name + "/CBC/PKCS5Padding");
    Algorithm algorithm = transformation.algorithm();
    refuseIf(
        algorithm.blockBytes() != IV_BYTES,
        "--perl-randomiv takes only ciphers whose blocks have 8 bytes");
    return Settings.parse(
        transformation,
        new Rule(KeyRule.parseLength(given, algorithm, usualKeyBytes(algorithm))),
        given);
  }

  @Override
  public List<Habit<Option>> habits() {
    return List.of(HABIT);
  }

  @Override
  public List<Lead> leads(byte[] start, Clues clues) {
    return Headers.begins(start, MAGIC) && clues.secretAs(PasswordFormat.TEXT).isPresent()
        ? List.of(new Lead(0, Perl::guess))
        : List.of();
  }

  private static void guess(Consumer<Guess> action) {
    for (Habits.Family family : Habits.FAMILIES) {
      for (int keyBytes :
          family.algorithm().blockBytes() == IV_BYTES ? family.keyBytes() : List.<Integer>of()) {
        action.accept(
            Guess.of(
                family.pairings().get(0), new Rule(keyBytes), 0, Guess.Unsettled.NOTHING, HABIT));
      }
    }
  }

  /** Perl takes the longest key that it knows the cipher to have. */
  private static int usualKeyBytes(Algorithm algorithm) {
    return algorithm.keySizes().accepts(MAX_KEY_BYTES)
        ? MAX_KEY_BYTES
        : algorithm.keySizes().defaultBytes();
  }
}
