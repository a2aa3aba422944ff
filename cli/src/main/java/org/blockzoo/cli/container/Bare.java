package org.blockzoo.cli.container;

import static org.blockzoo.cli.error.Failure.refuseIf;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.blockzoo.cli.error.Failure;
import org.blockzoo.cli.error.Messages;
import org.blockzoo.cli.kdf.Rfc2898;
import org.blockzoo.cli.option.Arguments;
import org.blockzoo.cli.option.Option;
import org.blockzoo.cli.recipe.CipherMode;
import org.blockzoo.cli.recipe.Derivation;
import org.blockzoo.cli.recipe.Headers;
import org.blockzoo.cli.recipe.Iv;
import org.blockzoo.cli.recipe.KeyRule;
import org.blockzoo.cli.recipe.Keying;
import org.blockzoo.cli.recipe.Secret;
import org.blockzoo.cli.recipe.Settings;
import org.blockzoo.cli.secret.SecretFormat;
import org.blockzoo.mode.Transformation;

/** Ciphertext with no marks of its own: perhaps a salt, perhaps an IV, and nothing else. */
final class Bare implements Container {
  private static final Option OPTION =
      Option.of(
          Option.Topic.CONTAINER,
          "--raw",
          "TRANSFORMATION",
          "Bare ciphertext, such as AES/CBC/PKCS5Padding, under the key in --key-file or one that --kdf makes.");

  record Rule(KeyRule key, Iv iv) implements Keying {
    @Override
    public Opened open(byte[] message, CipherMode cipher, Secret secret) throws Failure {
      int ivBytes = cipher.ivBytes();
      int saltBytes = key.salt().headerBytes();
      byte[] material = key.material(message, secret, iv == Iv.Place.DERIVED ? ivBytes : 0);
      byte[] bytes = key.key(material, cipher.algorithm());
      if (iv instanceof Iv.Given given) {
        return new Opened(saltBytes, bytes, given.bytes());
      }
      return switch ((Iv.Place) iv) {
        case PREFIX, STORED ->
            new Opened(
                saltBytes + ivBytes, bytes, Headers.field(message, saltBytes, ivBytes, "IV"));
        case SUFFIX ->
            new Opened(
                saltBytes,
                ivBytes,
                bytes,
                Headers.field(
                    message, Math.max(saltBytes, message.length - ivBytes), ivBytes, "IV"));
        case KEY -> {
          refuseIf(bytes.length < ivBytes, "the key is too short to serve as the IV");
          yield new Opened(saltBytes, bytes, Arrays.copyOf(bytes, ivBytes));
        }
        case DERIVED -> {
          Derivation derivation = key.derivation().orElseThrow();
          yield new Opened(
              saltBytes,
              bytes,
              derivation.kdf().ivAfter(material, bytes.length, ivBytes, derivation.digest()));
        }
        case ENCRYPTED_ZEROS -> {
          byte[] block = new byte[cipher.blocks().bytes()];
          secret.expanded(cipher.algorithm(), bytes).encrypt(block, 0, block, 0, 1);
          yield new Opened(saltBytes, bytes, Arrays.copyOf(block, ivBytes));
        }
      };
    }

    @Override
    public byte[] newHeader(CipherMode cipher, Secret secret) {
      return Headers.join(
          Headers.create("", key.salt().headerBytes()),
          isIvStored() ? cipher.bare().randomIv(Headers.RANDOM) : new byte[0]);
    }

    @Override
    public Arguments arguments(Transformation transformation) {
      return Arguments.of(OPTION, transformation)
          .and(key.arguments())
          .andIf(!iv.equals(Iv.NONE), Option.IV, iv);
    }

    @Override
    public SecretFormat secretFormat() {
      return key.secretFormat();
    }

    @Override
    public boolean isFixed() {
      return !isIvStored() && key.salt().headerBytes() == 0;
    }

    @Override
    public boolean readsWholeMessage(Secret secret) {
      return iv == Iv.Place.SUFFIX;
    }

    @Override
    public boolean isQuickToGuess() {
      return key.derivation()
          .filter(derivation -> !derivation.kdf().equals(Rfc2898.KDF))
          .isPresent();
    }

    @Override
    public String suspects() {
      return (key.derivation().isEmpty()
              ? "the key, its format"
              : "the password, a setting of its derivation")
          + ", the IV or the transformation is wrong, or the data is damaged";
    }

    @Override
    public boolean hasUsualPadding() {
      return false;
    }

    private boolean isIvStored() {
      return iv == Iv.Place.PREFIX || iv == Iv.Place.SUFFIX;
    }
  }

  @Override
  public List<Option> options() {
    return Stream.concat(Stream.of(OPTION, Option.IV), KeyRule.options().stream()).toList();
  }

  @Override
  public Settings parse(Arguments given, Messages messages) throws Failure {
    Transformation transformation = CipherMode.parse(given.value(OPTION).orElseThrow());
    boolean takesIv = transformation.mode().takesIv();
    refuseIf(takesIv && !given.has(Option.IV), transformation + " needs --iv");
    refuseIf(!takesIv && given.has(Option.IV), transformation.mode() + " takes no IV");
    KeyRule key = KeyRule.parse(given, transformation.algorithm());
    Iv iv =
        Iv.parse(
            given.value(Option.IV).orElse(""),
            Iv.Place.PREFIX,
            Iv.Place.SUFFIX,
            Iv.Place.KEY,
            Iv.Place.DERIVED,
            Iv.Place.ENCRYPTED_ZEROS);
    refuseIf(
        iv == Iv.Place.DERIVED && !key.canDerive(transformation.ivBytes()),
        "--iv derived needs a --kdf that has bytes left after the key");
    return Settings.parse(transformation, new Rule(key, iv), given);
  }

  @Override
  public List<Lead> leads(byte[] start, Clues clues) {
    return new KeyGuesses(new IvGuesses(start, clues), clues).leads();
  }

  @Override
  public List<? extends Habit<?>> habits() {
    return Stream.of(KeyGuesses.habits(), SaltGuesses.USUAL, IvGuesses.habits())
        .<Habit<?>>flatMap(List::stream)
        .toList();
  }
}
