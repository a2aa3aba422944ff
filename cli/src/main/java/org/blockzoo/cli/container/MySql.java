package org.blockzoo.cli.container;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.blockzoo.cli.error.ExitCode;
import org.blockzoo.cli.error.Failure;
import org.blockzoo.cli.error.Messages;
import org.blockzoo.cli.evidence.Ending;
import org.blockzoo.cli.kdf.BytesToKey;
import org.blockzoo.cli.option.Arguments;
import org.blockzoo.cli.option.Option;
import org.blockzoo.cli.recipe.CipherMode;
import org.blockzoo.cli.recipe.Derivation;
import org.blockzoo.cli.recipe.Envelope;
import org.blockzoo.cli.recipe.Headers;
import org.blockzoo.cli.recipe.Keying;
import org.blockzoo.cli.recipe.Secret;
import org.blockzoo.cli.recipe.Settings;
import org.blockzoo.cli.secret.PasswordFormat;
import org.blockzoo.hash.Digest;
import org.blockzoo.mode.Padding;
import org.blockzoo.mode.Transformation;

/**
 * What {@code DES_ENCRYPT} of MySQL and MariaDB returns: the number of a key, and Triple DES under
 * an IV of zeros.
 */
final class MySql implements Container, Keying, Envelope {
  private static final Option OPTION =
      Option.flag(
          Option.Topic.CONTAINER,
          "--mysql-des",
          "DES_ENCRYPT of MySQL and MariaDB. For AES_ENCRYPT, see --key-fold.");
  private static final Habit<Option> HABIT =
      new Habit<>(
          OPTION,
          1,
          "The byte ff, then Triple DES with asterisks as padding",
          "MySQL's DES_ENCRYPT");

  /**
   * 128 and the number of a key in the server's key file, or this for a key that was given in the
   * call.
   */
  private static final byte GIVEN_KEY = (byte) 0xff;

  private static final int MAX_KEY_NUMBER = 9;
  private static final int BLOCK_BYTES = 8;
  private static final int KEY_BYTES = 24;

  @Override
  public List<Option> options() {
    return List.of(OPTION);
  }

  @Override
  public Settings parse(Arguments given, Messages messages) throws Failure {
    return Settings.parse(transformation(), this, given);
  }

  @Override
  public List<Habit<Option>> habits() {
    return List.of(HABIT);
  }

  @Override
  public List<Lead> leads(byte[] start, Clues clues) {
    return hasKeyNumber(start) && clues.secretAs(PasswordFormat.TEXT).isPresent()
        ? List.of(
            Lead.of(
                Guess.of(Habits.cbc(transformation()), this, 0, Guess.Unsettled.NOTHING, HABIT)))
        : List.of();
  }

  @Override
  public Opened open(byte[] message, CipherMode cipher, Secret secret) throws Failure {
    if (!hasKeyNumber(message)) {
      throw Failure.damaged(
          "the data does not begin with the number of a key, so DES_ENCRYPT did not write it");
    }
    byte[] key =
        new Derivation(BytesToKey.KDF, Digest.MD5, 1, PasswordFormat.TEXT)
            .derive(secret, new byte[0], KEY_BYTES);
    return new Opened(1, Arrays.copyOf(key, KEY_BYTES), new byte[BLOCK_BYTES]);
  }

  @Override
  public byte[] newHeader(CipherMode cipher, Secret secret) {
    return new byte[] {GIVEN_KEY};
  }

  @Override
  public Arguments arguments(Transformation transformation) {
    return Arguments.of(OPTION);
  }

  @Override
  public Optional<Envelope> envelope() {
    return Optional.of(this);
  }

  /** Asterisks, and then the count. */
  @Override
  public byte[] wrap(byte[] content) {
    int count = BLOCK_BYTES - content.length % BLOCK_BYTES;
    return Headers.join(content, ("*".repeat(count - 1) + (char) count).getBytes(US_ASCII));
  }

  @Override
  public byte[] unwrap(byte[] wrapped) throws Failure {
    byte[] content = new Ending(Padding.X923, BLOCK_BYTES).strip(wrapped);
    if (!Arrays.equals(wrap(content), wrapped)) {
      throw new Failure(ExitCode.WRONG_SECRET, "bad padding");
    }
    return content;
  }

  @Override
  public boolean isFixed() {
    return true;
  }

  @Override
  public boolean isQuickToGuess() {
    return true;
  }

  @Override
  public String suspects() {
    return "the password is wrong, or the data is damaged";
  }

  private static boolean hasKeyNumber(byte[] message) {
    return message.length > 0
        && (message[0] == GIVEN_KEY || message[0] <= Byte.MIN_VALUE + MAX_KEY_NUMBER);
  }

  private static Transformation transformation() {
    return CipherMode.named("DESede/CBC/NoPadding");
  }
}
