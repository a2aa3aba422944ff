package org.blockzoo.cli.container;

import static java.util.stream.Collectors.joining;
import static org.blockzoo.cli.error.Failure.refuseIf;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.blockzoo.cli.error.Failure;
import org.blockzoo.cli.error.Messages;
import org.blockzoo.cli.kdf.BytesToKey;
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
import org.blockzoo.cli.secret.KeyFormat;
import org.blockzoo.cli.secret.PasswordFormat;
import org.blockzoo.cli.secret.SecretFormat;
import org.blockzoo.hash.Digest;
import org.blockzoo.mode.Transformation;

/** The files of {@code openssl enc}: the key and the IV come from a password and a salt. */
final class OpenSsl implements Container {
  private static final String MAGIC = "Salted__";
  private static final int USUAL_SALT_BYTES = 8;
  private static final int MAX_SALT_BYTES = 16;
  private static final int USUAL_ITERATIONS = 10_000;

  /** A longer key would mean running a slow derivation again. */
  private static final int MAX_SLOW_KEY_BYTES = 56;

  private static final Option OPTION =
      Option.of(
          Option.Topic.CONTAINER,
          "--openssl",
          "CIPHER",
          "The format of 'openssl enc', with a name from 'blockzoo list --openssl' or a transformation.");
  private static final Option PBKDF2 =
      Option.flag(
          Option.Topic.PASSWORD,
          "--pbkdf2",
          "With --openssl: PBKDF2, by default with " + USUAL_ITERATIONS + " iterations.");
  private static final Option NO_SALT =
      Option.flag(
          Option.Topic.PASSWORD, "--no-salt", "With --openssl: no salt and no header (-nosalt).");
  private static final Option EXACT_PASSWORD =
      Option.flag(
          Option.Topic.PASSWORD,
          "--exact-password",
          "With --openssl: read --password-file as -pass file: does, with any CR or byte-order mark, up to the first line feed or NUL, and at most 1023 bytes.");

  /**
   * The salt is empty if it follows the magic word, and else in hex. A given IV replaces the
   * derived one.
   */
  private record Rule(
      Derivation derivation, int saltBytes, Optional<String> salt, int keyBytes, Iv iv)
      implements Keying {
    @Override
    public Opened open(byte[] message, CipherMode cipher, Secret secret) throws Failure {
      boolean hasHeader = Headers.begins(message, MAGIC);
      if (!hasHeader && salt.isEmpty()) {
        throw Failure.damaged(
            "the data does not begin with Salted__; it may need --no-salt or --salt");
      }
      // OpenSSL before 3.0 wrote the header even for a given salt.
      byte[] bytes =
          hasHeader
              ? Headers.field(message, MAGIC.length(), saltBytes, "salt")
              : HexFormat.of().parseHex(salt.get());
      refuseIf(
          hasHeader
              && salt.isPresent()
              && (saltBytes == 0 || !salt.get().equals(HexFormat.of().formatHex(bytes))),
          "the file holds a salt of its own; leave out --salt and --no-salt");
      int end = keyBytes + cipher.ivBytes();
      byte[] derived = derivation.derive(secret, bytes, end);
      return new Opened(
          hasHeader ? MAGIC.length() + saltBytes : 0,
          Arrays.copyOf(derived, keyBytes),
          iv instanceof Iv.Given given
              ? given.bytes()
              : Arrays.copyOfRange(derived, keyBytes, end));
    }

    @Override
    public byte[] newHeader(CipherMode cipher, Secret secret) {
      return isFixed() ? new byte[0] : Headers.create(MAGIC, saltBytes);
    }

    @Override
    public Arguments arguments(Transformation transformation) {
      OpenSslCipher cipher = OpenSslCipher.nearest(transformation, keyBytes);
      return Arguments.of(OPTION, cipher.name())
          .andIf(keyBytes != cipher.keyBytes(), Option.KEY_LENGTH, keyBytes)
          .andIf(
              !cipher.transformationName().equals(transformation.toString()),
              Option.PADDING,
              transformation.padding())
          .and(Arguments.of(Derivation.DIGEST, Derivation.nameOf(derivation.digest())))
          .andIf(isPbkdf2() && derivation.iterations() == USUAL_ITERATIONS, PBKDF2)
          .andIf(
              isPbkdf2() && derivation.iterations() != USUAL_ITERATIONS,
              Option.ITERATIONS,
              derivation.iterations())
          .andIf(iv != Iv.Place.DERIVED, Option.IV, iv)
          .andIf(saltBytes == 0, NO_SALT)
          .andIf(saltBytes > 0 && salt.isPresent(), Option.SALT, salt.orElse(""))
          .andIf(saltBytes > 0 && saltBytes != USUAL_SALT_BYTES, Option.SALT_LENGTH, saltBytes)
          .andIf(derivation.password() == PasswordFormat.AS_OPENSSL, EXACT_PASSWORD)
          .andIf(derivation.password() == PasswordFormat.WHOLE_LINE, Option.UNCUT_PASSWORD);
    }

    @Override
    public SecretFormat secretFormat() {
      return derivation.password();
    }

    @Override
    public boolean isFixed() {
      return salt.isPresent();
    }

    @Override
    public boolean isQuickToGuess() {
      return !isPbkdf2();
    }

    /** The file does not record its settings, so this lists the other likely ones. */
    @Override
    public String suspects() {
      String others =
          isPbkdf2()
              ? "another --iter or --md, or no --pbkdf2"
              : derivation.digest() == Digest.SHA256
                  ? "--md md5 (the default before OpenSSL 1.1) or --pbkdf2"
                  : "--md sha256 (the default since OpenSSL 1.1) or --pbkdf2";
      return "the password, the salt or the cipher is wrong, or else try "
          + others
          + ", or --exact-password for a password file from Windows";
    }

    private boolean isPbkdf2() {
      return derivation.kdf().equals(Rfc2898.KDF);
    }
  }

  /** No iterations stands for OpenSSL's one-pass function. */
  private record Usual(List<Digest> digests, int iterations, int saltBytes) {}

  @Override
  public List<Option> options() {
    return List.of(
        OPTION,
        Derivation.DIGEST,
        PBKDF2,
        Option.ITERATIONS,
        Option.SALT,
        NO_SALT,
        Option.SALT_LENGTH,
        EXACT_PASSWORD,
        Option.UNCUT_PASSWORD,
        Option.KEY_LENGTH,
        Option.IV,
        Option.PADDING);
  }

  @Override
  public Optional<Magic> magic() {
    return Optional.of(
        new Magic(
            MAGIC,
            "an OpenSSL file; decrypt it with --openssl CIPHER; 'blockzoo recover' finds out which"));
  }

  @Override
  public Settings parse(Arguments given, Messages messages) throws Failure {
    OpenSslCipher cipher = OpenSslCipher.named(given.value(OPTION).orElseThrow());
    Transformation transformation = cipher.transformation();
    boolean isPbkdf2 = given.has(PBKDF2) || given.has(Option.ITERATIONS);
    Derivation derivation =
        new Derivation(
            isPbkdf2 ? Rfc2898.KDF : BytesToKey.KDF,
            Derivation.parseDigest(given, Digest.SHA256),
            given.count(Option.ITERATIONS, isPbkdf2 ? USUAL_ITERATIONS : 1),
            given.has(Option.UNCUT_PASSWORD)
                ? PasswordFormat.WHOLE_LINE
                : given.has(EXACT_PASSWORD) ? PasswordFormat.AS_OPENSSL : PasswordFormat.TEXT);
    int keyBytes = KeyRule.parseLength(given, transformation.algorithm(), cipher.keyBytes());
    Iv iv = Iv.parse(given.value(Option.IV).orElse("derived"), Iv.Place.DERIVED);
    refuseIf(
        transformation.mode().isAuthenticated(), "openssl enc has no mode with a tag; use --raw");
    if (given.has(NO_SALT)) {
      refuseIf(
          given.has(Option.SALT) || given.has(Option.SALT_LENGTH),
          "--no-salt does not go with --salt or --salt-length");
      return Settings.parse(
          transformation, new Rule(derivation, 0, Optional.of(""), keyBytes, iv), given);
    }
    Optional<byte[]> salt =
        given.has(Option.SALT)
            ? Optional.of(KeyFormat.parseValue(Option.SALT, given.value(Option.SALT).orElseThrow()))
            : Optional.empty();
    int length =
        given.count(Option.SALT_LENGTH, salt.map(bytes -> bytes.length).orElse(USUAL_SALT_BYTES));
    boolean isStated = given.has(Option.SALT_LENGTH);
    refuseIf(
        isPbkdf2 ? length < 1 || length > MAX_SALT_BYTES : length != USUAL_SALT_BYTES,
        "a salt has 8 bytes, or with PBKDF2 from 1 to "
            + MAX_SALT_BYTES
            + ", not "
            + length
            + (isStated ? "" : "; --salt-length 8 fills or cuts it, as OpenSSL does"));
    if (!isStated && length != USUAL_SALT_BYTES) {
      messages.warnEvenIfQuiet(
          "this salt of %s bytes is used as it is, but OpenSSL fills or cuts -S to 8 bytes; add --salt-length 8 for that, or --salt-length %s to keep it"
              .formatted(length, length));
    }
    Optional<String> fitted =
        salt.map(bytes -> HexFormat.of().formatHex(Arrays.copyOf(bytes, length)));
    return Settings.parse(
        transformation, new Rule(derivation, length, fitted, keyBytes, iv), given);
  }

  @Override
  public List<Habit<Usual>> habits() {
    List<Digest> common = List.of(Digest.SHA256, Digest.MD5);
    List<Digest> others =
        Stream.of(Digest.values()).filter(digest -> !common.contains(digest)).toList();
    List<Digest> sha = List.of(Digest.SHA512, Digest.SHA1);
    return List.of(
        habit(common, 0, 8, 0, "openssl enc; with MD5, CryptoJS and Perl's Crypt::CBC"),
        habit(common, 0, 0, 2, "openssl enc -nosalt; with MD5, Node's createCipher"),
        habit(
            List.of(Digest.SHA256),
            USUAL_ITERATIONS,
            8,
            1,
            "openssl enc -pbkdf2, Perl's Crypt::CBC"),
        habit(others, 0, 8, 3, "openssl enc -md"),
        habit(others, 0, 0, 7, "openssl enc -md -nosalt"),
        habit(
            Stream.concat(Stream.of(Digest.MD5), others.stream()).toList(),
            USUAL_ITERATIONS,
            8,
            4,
            "openssl enc -pbkdf2 -md"),
        habit(
            List.of(Digest.SHA256, Digest.SHA512, Digest.SHA1, Digest.MD5),
            USUAL_ITERATIONS,
            0,
            7,
            "openssl enc -pbkdf2 -nosalt"),
        habit(List.of(Digest.SHA256), USUAL_ITERATIONS, 16, 4, "openssl enc -saltlen 16"),
        habit(
            Stream.concat(Stream.of(Digest.SHA256), sha.stream()).toList(),
            1000,
            8,
            3,
            "openssl enc -iter 1000"),
        habit(List.of(Digest.SHA256, Digest.SHA512), 100_000, 8, 5, "openssl enc -iter 100000"));
  }

  @Override
  public List<Lead> leads(byte[] start, Clues clues) {
    boolean isSalted = Headers.begins(start, MAGIC);
    List<Habit<Usual>> habits =
        clues.given().has(Option.ITERATIONS)
            ? List.of(
                habit(
                    List.of(Digest.SHA256, Digest.SHA512, Digest.SHA1, Digest.MD5),
                    clues.iterationsOr(List.of()).get(0),
                    isSalted ? 8 : 0,
                    1,
                    "openssl enc -iter"))
            : habits();
    List<Lead> leads = new ArrayList<>();
    Set<ByteBuffer> passwords = new HashSet<>();
    for (PasswordFormat format : List.of(PasswordFormat.TEXT, PasswordFormat.AS_OPENSSL)) {
      if (clues
          .secretAs(format)
          .filter(password -> passwords.add(ByteBuffer.wrap(password)))
          .isEmpty()) {
        continue;
      }
      for (Habit<Usual> habit : habits) {
        Usual usual = habit.value();
        for (Digest digest : isSalted == usual.saltBytes > 0 ? usual.digests : List.<Digest>of()) {
          Derivation derivation =
              new Derivation(
                  usual.iterations == 0 ? BytesToKey.KDF : Rfc2898.KDF,
                  digest,
                  Math.max(1, usual.iterations),
                  format);
          leads.add(
              new Lead(habit.rarityBits(), action -> guess(derivation, habit, clues, action)));
        }
      }
    }
    return leads;
  }

  private static void guess(
      Derivation derivation, Habit<Usual> habit, Clues clues, Consumer<Guess> action) {
    int saltBytes = habit.value().saltBytes;
    Optional<String> salt = saltBytes > 0 ? Optional.empty() : Optional.of("");
    Map<Integer, List<Iv>> ivs = new HashMap<>();
    for (Habits.Family family : Habits.FAMILIES) {
      for (int keyBytes : family.keyBytes()) {
        for (Habits.Pairing pairing : family.pairings()) {
          CipherMode cipher = pairing.cipher();
          if (cipher.isAuthenticated()
              || (keyBytes > MAX_SLOW_KEY_BYTES
                  && derivation.iterations() > 1
                  && habit.rarityBits() > 1)) {
            continue;
          }
          for (Iv iv :
              ivs.computeIfAbsent(
                  cipher.ivBytes(),
                  length ->
                      Stream.concat(Stream.of(Iv.Place.DERIVED), clues.ivsOf(length).stream())
                          .toList())) {
            // Without the header, the key may be the same where the IV is not.
            Guess.Unsettled unsettled =
                saltBytes > 0 || iv != Iv.Place.DERIVED
                    ? Guess.Unsettled.NOTHING
                    : cipher.ivBytes() == 0
                        ? Guess.Unsettled.ONLY_BLOCK
                        : cipher.blocks().ivSpoilsOnlyTheStart()
                            ? Guess.Unsettled.FIRST_BLOCK
                            : Guess.Unsettled.NOTHING;
            action.accept(
                Guess.of(
                    pairing,
                    new Rule(derivation, saltBytes, salt, keyBytes, iv),
                    family.keyBytes().indexOf(keyBytes) / 2,
                    unsettled,
                    habit));
          }
        }
      }
    }
  }

  private static Habit<Usual> habit(
      List<Digest> digests, int iterations, int saltBytes, int rarityBits, String programs) {
    String function = iterations == 0 ? "EVP_BytesToKey" : "PBKDF2, " + iterations + " rounds";
    String salt = saltBytes == 0 ? "no salt" : saltBytes + " bytes of salt";
    String names =
        digests.size() > 4
            ? "the other digests of --md"
            : digests.stream().map(Derivation::nameOf).collect(joining(" or "));
    return new Habit<>(
        new Usual(digests, iterations, saltBytes),
        rarityBits,
        function + ", " + salt + ", " + names,
        programs);
  }
}
