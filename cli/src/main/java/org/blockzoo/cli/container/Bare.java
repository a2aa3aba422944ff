package org.blockzoo.cli.container;

import static org.blockzoo.cli.error.Failure.refuseIf;

import java.util.Arrays;
import java.util.List;
import org.blockzoo.cli.error.Failure;
import org.blockzoo.cli.error.Messages;
import org.blockzoo.cli.option.Arguments;
import org.blockzoo.cli.option.Option;
import org.blockzoo.cli.recipe.CipherMode;
import org.blockzoo.cli.recipe.Headers;
import org.blockzoo.cli.recipe.Iv;
import org.blockzoo.cli.recipe.Keying;
import org.blockzoo.cli.recipe.Secret;
import org.blockzoo.cli.recipe.Settings;
import org.blockzoo.cli.secret.KeyFormat;
import org.blockzoo.cli.secret.SecretFormat;
import org.blockzoo.mode.Transformation;

/** Ciphertext with no marks of its own, under the cipher's own key. */
final class Bare implements Container {
  private static final Option OPTION =
      Option.of(
          Option.Topic.CONTAINER,
          "--raw",
          "TRANSFORMATION",
          "Bare ciphertext, such as Blowfish/CBC/PKCS5Padding. --key-file holds the cipher's own key.");

  /** A key length of 0 leaves the key as it is. */
  record Rule(KeyFormat format, int keyBytes, Iv iv) implements Keying {
    @Override
    public Opened open(byte[] message, CipherMode cipher, Secret secret) throws Failure {
      byte[] key = keyBytes == 0 ? secret.as(format) : Arrays.copyOf(secret.as(format), keyBytes);
      if (iv instanceof Iv.Given given) {
        return new Opened(0, key, given.bytes());
      }
      if (iv == Iv.Place.PREFIX) {
        return new Opened(cipher.ivBytes(), key, Headers.field(message, 0, cipher.ivBytes(), "IV"));
      }
      refuseIf(key.length < cipher.ivBytes(), "the key is too short to serve as the IV");
      return new Opened(0, key, Arrays.copyOf(key, cipher.ivBytes()));
    }

    @Override
    public byte[] newHeader(CipherMode cipher, Secret secret) {
      return isFixed() ? new byte[0] : cipher.bare().randomIv(Headers.RANDOM);
    }

    @Override
    public Arguments arguments(Transformation transformation) {
      return Arguments.of(OPTION, transformation)
          .andIf(format != KeyFormat.HEX, KeyFormat.OPTION, format)
          .andIf(keyBytes > 0, Option.KEY_LENGTH, keyBytes)
          .andIf(!iv.equals(Iv.NONE), Option.IV, iv);
    }

    @Override
    public SecretFormat secretFormat() {
      return format;
    }

    @Override
    public boolean isFixed() {
      return iv != Iv.Place.PREFIX;
    }

    @Override
    public String suspects() {
      return "the key, its format, the IV or the transformation is wrong, or the data is damaged";
    }

    @Override
    public boolean hasUsualPadding() {
      return false;
    }
  }

  @Override
  public List<Option> options() {
    return List.of(OPTION, Option.IV, KeyFormat.OPTION, Option.KEY_LENGTH);
  }

  @Override
  public Settings parse(Arguments given, Messages messages) throws Failure {
    Transformation transformation = CipherMode.parse(given.value(OPTION).orElseThrow());
    boolean takesIv = transformation.mode().takesIv();
    refuseIf(takesIv && !given.has(Option.IV), transformation + " needs --iv");
    refuseIf(!takesIv && given.has(Option.IV), transformation.mode() + " takes no IV");
    Rule rule =
        new Rule(
            given.word(KeyFormat.OPTION, KeyFormat.values(), KeyFormat.HEX),
            KeyLength.parse(given, transformation.algorithm(), 0),
            Iv.parse(given.value(Option.IV).orElse("")));
    return Settings.parse(transformation, rule, given);
  }

  @Override
  public List<Lead> leads(byte[] start, Clues clues) {
    return BareGuesses.leads(start, clues);
  }

  @Override
  public List<? extends Habit<?>> habits() {
    return BareGuesses.habits();
  }
}
