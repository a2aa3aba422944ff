package org.blockzoo.cli.recipe;

import static org.blockzoo.cli.error.Failure.refuseIf;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.blockzoo.cli.error.Failure;
import org.blockzoo.cli.kdf.Kdf;
import org.blockzoo.cli.kdf.Kdfs;
import org.blockzoo.cli.kdf.PlainHash;
import org.blockzoo.cli.option.Arguments;
import org.blockzoo.cli.option.Option;
import org.blockzoo.cli.secret.KeyFormat;
import org.blockzoo.cli.secret.PasswordFormat;
import org.blockzoo.cli.secret.SecretFormat;
import org.blockzoo.core.Algorithm;
import org.blockzoo.hash.Digest;

/**
 * How a secret becomes a cipher's key: it is read, perhaps hashed or derived, and then fitted.
 *
 * @param format is not used with a derivation, which reads a password
 * @param keyBytes 0 leaves the key as long as it is
 * @param folds whether a long key is folded onto itself with XOR, and not cut
 */
public record KeyRule(
    KeyFormat format, Optional<Derivation> derivation, Salt salt, int keyBytes, boolean folds) {
  public static final Option FOLD =
      Option.flag(
          Option.Topic.KEY,
          "--key-fold",
          "Fold a long key to --key-length with XOR, as MySQL's AES_ENCRYPT does.");
  public static final Option UTF_16_PASSWORD =
      Option.flag(
          Option.Topic.PASSWORD,
          "--utf16-password",
          "With --kdf: hash the password as UTF-16LE, as Windows programs do.");

  private static final List<Option> OF_A_PASSWORD =
      List.of(
          Derivation.DIGEST, Option.ITERATIONS, Option.SALT, Option.SALT_LENGTH, UTF_16_PASSWORD);
  private static final int USUAL_SALT_BYTES = 8;

  public static KeyRule of(KeyFormat format, int keyBytes, boolean folds) {
    return new KeyRule(format, Optional.empty(), Salt.NONE, keyBytes, folds);
  }

  public static KeyRule of(Derivation derivation, Salt salt, int keyBytes, boolean folds) {
    return new KeyRule(KeyFormat.TEXT, Optional.of(derivation), salt, keyBytes, folds);
  }

  public static List<Option> options() {
    return Stream.concat(
            Stream.of(KeyFormat.OPTION, Option.KEY_LENGTH, FOLD, Kdfs.OPTION),
            OF_A_PASSWORD.stream())
        .toList();
  }

  public static KeyRule parse(Arguments given, Algorithm algorithm) throws Failure {
    boolean folds = given.has(FOLD);
    refuseIf(folds && !given.has(Option.KEY_LENGTH), "--key-fold needs --key-length");
    if (!given.has(Kdfs.OPTION)) {
      for (Option option : OF_A_PASSWORD) {
        refuseIf(given.has(option), "with --raw, " + option + " needs --kdf");
      }
      return of(
          given.word(KeyFormat.OPTION, List.of(KeyFormat.values()), KeyFormat.HEX),
          parseLength(given, algorithm, 0),
          folds);
    }
    Kdf kdf = given.word(Kdfs.OPTION, Kdfs.ALL, PlainHash.BYTES);
    Digest digest = Derivation.parseDigest(given, kdf.onlyDigest().orElse(Digest.SHA256));
    refuseIf(
        given.has(KeyFormat.OPTION), "--kdf reads a password, so --key-format does not go with it");
    refuseIf(
        digest != kdf.onlyDigest().orElse(digest),
        "--kdf " + kdf + " has its own digest, so leave out --md");
    refuseIf(
        kdf.isIterated() != given.has(Option.ITERATIONS),
        "--kdf " + kdf + (kdf.isIterated() ? " needs --iter" : " takes no --iter"));
    refuseIf(
        !kdf.isIterated() && given.has(Option.SALT),
        "--kdf "
            + kdf
            + " takes no --salt; a hash of a password and a salt is pbkdf1 with --iter 1");
    refuseIf(
        folds && kdf.ownBytes(digest) == 0,
        "--kdf " + kdf + " gives any length, so there is nothing to fold");
    PasswordFormat password =
        given.has(UTF_16_PASSWORD) ? PasswordFormat.UTF_16 : PasswordFormat.TEXT;
    int usualBytes =
        kdf.ownBytes(digest) > 0 ? kdf.ownBytes(digest) : algorithm.keySizes().defaultBytes();
    return of(
        new Derivation(kdf, digest, given.count(Option.ITERATIONS, 1), password),
        Salt.parse(given, Salt.NONE, USUAL_SALT_BYTES),
        parseLength(given, algorithm, usualBytes),
        folds);
  }

  /** Reads {@code --key-length}. */
  public static int parseLength(Arguments given, Algorithm algorithm, int usual) throws Failure {
    int bytes = given.count(Option.KEY_LENGTH, usual);
    refuseIf(
        given.has(Option.KEY_LENGTH) && !algorithm.keySizes().accepts(bytes),
        "--key-length must be " + algorithm.keySizes().inWords() + " for " + algorithm);
    return bytes;
  }

  public Arguments arguments() {
    Arguments source =
        derivation
            .map(
                made ->
                    Arguments.of(Kdfs.OPTION, made.kdf())
                        .andIf(
                            made.kdf().onlyDigest().isEmpty(),
                            Derivation.DIGEST,
                            Derivation.nameOf(made.digest()))
                        .andIf(made.kdf().isIterated(), Option.ITERATIONS, made.iterations())
                        .and(salt.arguments())
                        .andIf(made.password() == PasswordFormat.UTF_16, UTF_16_PASSWORD))
            .orElse(Arguments.NONE.andIf(format != KeyFormat.HEX, KeyFormat.OPTION, format));
    return source.andIf(keyBytes > 0, Option.KEY_LENGTH, keyBytes).andIf(folds, FOLD);
  }

  public SecretFormat secretFormat() {
    return derivation.<SecretFormat>map(Derivation::password).orElse(format);
  }

  /** Whether the derivation has bytes for an IV left after the key. */
  public boolean canDerive(int ivBytes) {
    int ownBytes = derivation.map(made -> made.kdf().ownBytes(made.digest())).orElse(-1);
    return !folds && (ownBytes == 0 || ownBytes >= keyBytes + ivBytes);
  }

  /** What the key is made of, with room for so many bytes behind it. */
  public byte[] material(byte[] message, Secret secret, int moreBytes) throws Failure {
    return derivation.isEmpty()
        ? secret.as(format)
        : derivation.get().derive(secret, salt.in(message), keyBytes + moreBytes);
  }

  public byte[] key(byte[] material, Algorithm algorithm) {
    byte[] key = Arrays.copyOf(material, keyBytes > 0 ? keyBytes : material.length);
    for (int at = key.length; folds && at < material.length; at++) {
      key[at % key.length] ^= material[at];
    }
    derivation.ifPresent(made -> made.kdf().adjust(key, algorithm));
    return key;
  }
}
